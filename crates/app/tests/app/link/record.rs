//! The record names who played, once, and says what happened to the link.

use serde_json::{Value, json};

use super::peer::{Peer, step};
use crate::sandbox::Sandbox;

/// Each event's level, its name, and what it says of a request or the link.
fn story(sandbox: &Sandbox) -> Vec<String> {
    let brief = |event: &Value| {
        let words = ["level", "event", "player", "request", "state"].map(|key| event[key].as_str());
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    sandbox.events().iter().map(brief).collect()
}

#[test]
fn requests_and_changes_of_the_link_are_logged_during_play() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--moves b2,a1");
    Peer::guest(&invitation).send(step(1, "O", "ask_take_back")).until("state");
    host.until("", "The link is lost");
    let mut guest = Peer::guest(&invitation);
    host.until("n\n", "Allow it?");
    guest.until("decline");
    guest.send(json!({"type": "bye", "reason": "left"}));
    host.until("", "has left");
    Peer::guest(&invitation).send("nonsense").until("bye");
    host.until("", "Link ended").until("resign\n", "wins");
    // None of this may follow the ending.
    Peer::guest(&invitation).send(step(4, "O", "ask_rematch")).until("state");
    host.until("", "The link is lost");

    let expected = [
        "INFO game_started",
        "INFO link_changed connected",
        "INFO request_made O take_back",
        "WARN link_changed lost",
        "INFO link_changed connected",
        "INFO request_declined O take_back",
        "INFO link_changed left",
        "INFO link_changed connected",
        "WARN link_changed failed",
        "INFO game_ended",
    ];
    assert_eq!(story(&sandbox), expected);
    assert_eq!(sandbox.games(), ["b2 a1 O"]);
    let log = std::fs::read(sandbox.log()).unwrap();
    for told in [sandbox.run("show", "").ok(), sandbox.run("log follow --log -", log).ok()] {
        for words in ["O asked for a take-back", "Link lost", "X said no to a take-back"] {
            assert!(told.contains(words), "no {words} in {told}");
        }
    }
}

#[test]
fn such_an_event_that_makes_no_sense_is_passed_over_as_it_always_was() {
    let start = crate::sandbox::FORMAT_1.lines().next().unwrap();
    let odd = |seq, event| {
        let (time, game) = ("2026-12-25T09:30:02Z", "won000000001");
        json!({"timestamp": time, "v": 1, "game": game, "seq": seq, "event": event, "state": 5})
    };
    let log = format!("{start}\n{}\n{}\n", odd(2, "link_changed"), odd(3, "request_made"));
    Sandbox::with_log(log).run("log verify", "").ok();
}
