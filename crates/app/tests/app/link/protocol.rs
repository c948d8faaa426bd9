//! The protocol as it is released, and peers that break it.

use serde_json::{Value, json};

use super::parts;
use super::peer::{Peer, state, step};
use crate::sandbox::Sandbox;

/// Each line is the host's or the guest's. The file is never edited.
const TRANSCRIPT: &str = include_str!("../../fixtures/protocol-1.txt");

/// Plays the part of `role`, and holds the other side to its own. A later release may add keys.
pub(super) fn perform(lines: &str, peer: &mut Peer, role: &str, code: &str) {
    fn has_all(found: &Value, wanted: &Value) -> bool {
        match wanted {
            Value::Object(wanted) => wanted
                .iter()
                .all(|(key, value)| found.get(key).is_some_and(|found| has_all(found, value))),
            _ if wanted == "MS" => found.is_u64(),
            _ => found == wanted || (wanted == "ID" && found.is_string()),
        }
    }
    for (speaker, line) in lines.lines().map(|line| line.split_once(' ').unwrap()) {
        if speaker == role {
            peer.send(line.replace("CODE", code).replace(r#""MS""#, "600000"));
        } else {
            let found = peer.receive().unwrap();
            assert!(has_all(&found, &serde_json::from_str(line).unwrap()), "{found} is not {line}");
        }
    }
}

#[test]
fn a_host_keeps_to_the_transcript() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--name Ann --best-of 3");
    host.types("b2\na1\nn\ny\nresign\ny\n");
    perform(TRANSCRIPT, &mut Peer::connect(&invitation), "guest", parts(&invitation).1);
}

#[test]
fn a_guest_keeps_to_the_transcript() {
    let sandbox = Sandbox::new();
    let (mut peer, mut guest, _) = Peer::host(&sandbox);
    let (game, rematch) =
        TRANSCRIPT.split_at(TRANSCRIPT.find(r#"guest {"type":"ask_rematch""#).unwrap());
    guest.types("a2\nundo\nundo\nc3\n");
    perform(game, &mut peer, "host", "");
    guest.until("", "asks for the next game").types("y\nquit\n");
    perform(rematch, &mut peer, "host", "");
    guest.finish().ok();
    assert_eq!(sandbox.games(), ["b2 c3 O"]);
}

#[test]
fn an_unknown_key_is_passed_over_whatever_its_value() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--as o");
    let mut guest = Peer::guest(&invitation);
    guest.send(r#"{"type":"move","seq":1,"player":"X","cell":"b2","say":"\ud83d","n":1e999,"name":5,"\udce9":0}"#);
    host.until("", "X played b2");

    let (mut host, mut guest, _) = Peer::host(&sandbox);
    let game = state(0, "", json!({"odd": "HALF", "draws": null})).to_string();
    host.send(json!({"type": "welcome", "v": 1})).send(game.replace("HALF", r"\ud83d"));
    guest.until("", "You are O");
}

#[test]
fn a_guest_that_cheats_is_cut_off_and_the_game_is_kept() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--as o --moves 'b2 a1'");
    let mut caught = |message: Value, cause: &str| {
        let mut guest = Peer::guest(&invitation);
        assert!(
            guest.send(message).until("bye")["cause"].as_str().unwrap().contains(cause),
            "{cause}"
        );
        assert_eq!(guest.receive(), None);
        assert!(host.line_with("Link ended").contains(cause));
    };
    caught(step(1, "X", "b2"), "the illegal move b2: the cell is taken");
    caught(step(1, "X", "d1"), "off the board");
    caught(step(1, "O", "c3"), "for the other player");
    caught(step(1, "O", "resign"), "for the other player");
    caught(step(2, "X", "c3"), "a history that differs");
    caught(step(1, "X", "accept"), "no request to answer");
    caught(step(1, "X", "ask_rematch"), "not over");
    caught(state(0, "b2 a1", json!({"result": "X"})), "out of place");
    caught(json!({"type": "won"}), "no message of the protocol");
    caught(json!(["move", 1, "X", "c3"]), "no message of the protocol");
    caught(json!({"type": "ping", "padding": " ".repeat(20_000)}), "too long");
    Peer::guest(&invitation).send(step(1, "X", "c3")).send(step(2, "X", "c1")).until("bye");
    host.until("", "a move out of turn");

    assert_eq!(sandbox.games(), ["b2 a1 c3"]);
    assert_eq!(sandbox.events()[0]["x_name"], "B ]0;o");
    let hello = json!({"type": "hello", "v": 2, "code": parts(&invitation).1});
    assert_eq!(
        Peer::connect(&invitation).send(hello).until("bye"),
        json!({"type": "bye", "v": 1, "reason": "version"})
    );
}

#[test]
fn a_host_that_cheats_is_cut_off_and_the_game_is_kept() {
    let none = Value::Null;
    for (messages, cause) in [
        (vec![step(1, "X", "b2")], "the illegal move b2"),
        (vec![step(1, "O", "resign")], "for the other player"),
        (vec![step(2, "X", "c3")], "a history that differs"),
        (vec![state(0, "b2 a1", json!({"exact": null}))], "missing field `exact`"),
        (vec![json!({"type": "\u{1b}[2J"})], "unknown variant `?[2J`"),
        (vec![step(1, "X", "c3"), step(2, "X", "c1")], "out of turn"),
        (
            vec![step(1, "X", "c3"), state(1, "b2 a1 c3", json!({"result": "X", "to_move": null}))],
            "a result",
        ),
        (vec![step(1, "X", "c3"), state(1, "b2 a2 c3", none.clone())], "a history that differs"),
        (vec![state(0, "b2 a1", json!({"x_wins": 1}))], "a history that differs"),
        (
            vec![step(1, "X", "ask_take_back"), step(2, "O", "accept"), state(2, "", none.clone())],
            "other player",
        ),
        (vec![json!({"type": "bye", "reason": "fault", "cause": "\u{1b}[2J"})], "over ?[2J"),
        (vec![json!({"type": "bye", "reason": "version", "v": 7})], "protocol version 7"),
    ] {
        let sandbox = Sandbox::new();
        let (mut host, mut guest, _) = Peer::host(&sandbox);
        host.send(json!({"type": "welcome", "v": 1})).send(state(0, "b2 a1", none.clone()));
        messages.into_iter().for_each(|message| _ = host.send(message));
        guest.finish().says(1, cause);
        assert_eq!(sandbox.games(), ["b2 a1"]);
    }
}

#[test]
fn a_guest_that_turns_down_the_first_message_says_why() {
    for (first, reason, cause) in [
        (json!({"type": "welcome", "v": 7}), "version", "protocol version 7"),
        (step(1, "X", "b2"), "fault", "out of place"),
    ] {
        let sandbox = Sandbox::new();
        let (mut host, mut guest, _) = Peer::host(&sandbox);
        assert_eq!(host.send(json!({"type": "ping"})).send(first).until("bye")["reason"], reason);
        guest.finish().says(1, cause);
    }
}

#[test]
fn acts_that_cross_leave_both_sides_the_same() {
    let (sandbox, none) = (Sandbox::new(), Value::Null);
    let (mut host, mut guest, port) = Peer::host(&sandbox);
    host.send(json!({"type": "welcome", "v": 1})).send(state(0, "b2", none.clone()));
    host.send(step(1, "X", "ask_take_back")).send(state(
        1,
        "b2",
        json!({"asker": "X", "asks": "take_back"}),
    ));
    guest.until("", "asks for a take-back").types("n\nresign\ny\n");
    // The answer is lost with the connection, and so is sent again.
    host.until("decline");
    drop(host);
    let mut host = Peer::accept(&port);
    assert_eq!(host.until("hello")["seq"], 1);
    host.send(json!({"type": "welcome", "v": 1})).send(state(
        1,
        "b2",
        json!({"asker": "X", "asks": "take_back"}),
    ));
    assert_eq!(host.until("decline"), step(2, "O", "decline"));
    host.send(step(2, "O", "decline")).send(state(2, "b2", none));
    // Both resign at once, and the host's comes first. Then both ask for a rematch at once.
    host.until("resign");
    let mut over = json!({"resigned": "X", "result": "O", "to_move": null});
    host.send(step(3, "X", "resign")).send(state(3, "b2", over.clone()));
    assert_eq!(host.until("ask_rematch")["seq"], 4);
    (over["asker"], over["asks"]) = ("X".into(), "rematch".into());
    host.send(step(4, "X", "ask_rematch")).send(state(4, "b2", over));
    assert_eq!(host.until("ask_rematch"), step(5, "O", "ask_rematch"));
    host.send(step(5, "O", "ask_rematch")).send(state(
        5,
        "",
        json!({"you": "X", "x_wins": 1, "swapped": true}),
    ));
    let printed = guest.finish().ok();
    assert!(printed.contains("resignation did not get through") && printed.contains("You are X"));
    assert_eq!(sandbox.games(), ["b2 O"]);
}

#[test]
fn a_move_that_crosses_is_sent_again_or_is_said_to_have_lapsed() {
    let sandbox = Sandbox::new();
    let (mut host, mut guest, _) = Peer::host(&sandbox);
    host.send(json!({"type": "welcome", "v": 1})).send(state(0, "b2", Value::Null));
    guest.types("a1\n");
    assert_eq!(host.until("move"), step(1, "O", "a1"));
    let asking = json!({"asker": "X", "asks": "take_back"});
    host.send(step(1, "X", "ask_take_back")).send(state(1, "b2", asking));
    assert_eq!(host.until("move"), step(2, "O", "a1"));
    let over = json!({"resigned": "X", "result": "O", "to_move": null});
    host.send(step(2, "X", "resign")).send(state(2, "b2", over));
    guest.until("", "Your move a1 did not get through");
}

#[test]
fn a_request_that_crosses_the_hosts_resignation_does_not_ask_to_undo_that() {
    let sandbox = Sandbox::new();
    let (mut host, mut guest, _) = Peer::host(&sandbox);
    host.send(json!({"type": "welcome", "v": 1})).send(state(0, "b2 a1 c3", Value::Null));
    guest.types("undo\n");
    host.until("ask_take_back");
    let over = json!({"resigned": "X", "result": "O", "to_move": null});
    host.send(step(1, "X", "resign")).send(state(1, "b2 a1 c3", over));
    guest.until("", "Your request did not get through");
}

#[test]
fn a_result_that_a_guest_has_only_the_hosts_word_for_is_not_logged() {
    let over = json!({"resigned": "O", "result": "X", "to_move": null});
    for (game, code) in
        [(state(0, "", over), 0), (state(0, "", json!({"best_of": 3, "x_wins": 9})), 1)]
    {
        let sandbox = Sandbox::new();
        let (mut host, mut guest, _) = Peer::host(&sandbox);
        host.send(json!({"type": "welcome", "v": 1})).send(game);
        assert_eq!((guest.finish().code, sandbox.log().exists()), (code, false));
    }
}

#[test]
fn a_bot_without_an_id_comes_back_and_gets_what_it_missed() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("");
    drop(Peer::guest(&invitation));
    host.until("", "The link is lost").until("b2\n", "O) to move");
    let missed = Peer::connect(&invitation).hello(&invitation, json!({"seq": 0})).until("move");
    assert_eq!(missed, step(1, "X", "b2"));
}
