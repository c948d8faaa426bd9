//! The record names who played, once, and says what happened to the link.

use serde_json::{Value, json};

use super::peer::{Peer, state, step};
use crate::sandbox::{Sandbox, json_lines};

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
        for words in
            ["O is remote", "O asked for a take-back", "Link lost", "X said no to a take-back"]
        {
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

/// The listed games, as their players and result.
fn players(sandbox: &Sandbox) -> Vec<String> {
    sandbox.run("log verify", "").ok();
    let brief = |game: &Value| {
        ["x_name", "o_name", "result"].map(|key| game[key].as_str().unwrap_or("-")).join(" ")
    };
    json_lines(&sandbox.run("log --json", "").ok()).iter().map(brief).collect()
}

#[test]
fn a_game_that_another_guest_takes_over_is_theirs_and_so_is_the_rematch() {
    let (here, bo, cy) = (Sandbox::new(), Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--name Ann --as o --moves a1,b1");
    host.types("b2\ny\nresign\n");
    let mut first = bo.join(&invitation);
    first.until("a2\n", "O played b2");
    let mut second = cy.start(&format!("join {invitation} --name Cy"));
    second.until("a3\n", "Cy (X) wins").until("y\n", "Cy (O) wins");
    host.until("", "Bo is replaced").until("", "Cy (X) wins").until("", "Cy (O) wins");
    assert_eq!([players(&here), players(&cy)], [["Cy Ann X", "Ann Cy O"]; 2]);
    assert!(story(&here).contains(&"INFO link_changed replaced".into()));
    first.until("", "has replaced this one").finish().ok();
    assert_eq!(story(&bo).last_chunk().unwrap(), &["INFO link_changed replaced", "INFO game_left"]);
}

#[test]
fn a_finished_game_stays_with_its_player_until_its_ending_is_taken_back() {
    let (here, bo, cy) = (Sandbox::new(), Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--name Ann --as o --moves a1,b1,a2,b2");
    bo.join(&invitation).until("a3\n", "Bo (X) wins");
    let mut second = cy.start(&format!("join {invitation} --name Cy"));
    second.until("", "Bo (X) wins").types("undo\nresign\n");
    host.until("", "asks for a take-back").until("y\n", "Cy (X) resigned");
    second.until("", "wins by resignation");
    assert_eq!(players(&here), ["Bo Ann X", "Cy Ann O"]);
    assert_eq!(players(&cy), ["Cy Ann O"]);
    assert!(cy.events().iter().all(|event| event["x_name"] != "Bo"));
}

#[test]
fn a_guest_logs_the_name_that_it_gave_whatever_the_host_says() {
    let sandbox = Sandbox::new();
    let (mut host, mut guest, _) = Peer::host(&sandbox);
    host.send(json!({"type": "welcome", "v": 1})).send(state(0, "b2", json!({"o_name": "Eve"})));
    guest.until("", "Bo (O) to move");
    assert_eq!(players(&sandbox), ["- Bo -"]);
}

#[test]
fn host_and_guest_on_one_log_count_each_game_once() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--moves a1,b1,a2,b2");
    // The same win comes twice, as the first is taken back.
    host.types("a3\nundo\na3\ny\nb1\n");
    sandbox.join(&invitation).until("", "asks for a take-back").until("y\ny\nb2\n", "O played b1");
    host.until("", "The link is lost");
    sandbox.join(&invitation).until("c3\n", "O to move");
    let won = "a1 b1 a2 b2 a3 X";
    assert_eq!(sandbox.games(), [won, won, "b2 b1 c3"]);
    assert_eq!(sandbox.run("log stats --json", "").json()["games"], 3);
}

#[test]
fn joined_logs_count_a_game_once_however_far_each_side_got() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let joined = || {
        let [ours, theirs] = [&here, &there].map(|side| std::fs::read(side.log()).unwrap());
        let [one, other] = [[&ours[..], &theirs], [&theirs, &ours]]
            .map(|logs| Sandbox::with_log(logs.concat()).games());
        assert_eq!(one, other);
        one
    };
    let (mut host, invitation) = here.host("--moves a1,b1");
    there.join(&invitation).until("", "X to move");
    assert_eq!(joined(), ["a1 b1"]);
    host.until("", "The link is lost").until("a2\n", "(O) to move");
    assert_eq!(joined(), ["a1 b1 a2"]);
    drop(host);
    here.run("resume", "b2\n");
    assert_eq!(joined(), ["a1 b1 a2 b2"]);
}

#[test]
fn a_result_that_only_one_side_has_hides_the_others_unfinished_copy() {
    for series in ["", "--best-of 1"] {
        let sandbox = Sandbox::new();
        let (mut host, invitation) = sandbox.host(&format!("--moves a1,b1,a2,b2 {series}"));
        sandbox.join(&invitation).until("", "X to move");
        host.until("", "The link is lost").until("a3\n", "X wins");
        assert_eq!(sandbox.games(), ["a1 b1 a2 b2 a3 X"]);
        assert_eq!(json_lines(&sandbox.run("log --json --all", "").ok()).len(), 2);
        sandbox.run("resume", "").says(1, "no unfinished game");
    }
}

#[test]
fn a_guest_without_a_name_does_not_get_that_of_the_game_that_it_goes_on_with() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--name Ann --as o --moves a1,b1,a2,b2");
    here.join(&invitation).until("", "X) to move");
    host.until("", "The link is lost");
    drop(host);
    let (mut host, invitation) = here.host(here.events()[0]["game"].as_str().unwrap());
    there.start(&format!("join {invitation}")).until("a3\n", "X wins");
    host.until("", "X wins");
    assert_eq!([players(&here), players(&there)], [["- Ann X"]; 2]);
}
