//! Clocks, draws, swap2 and other terms between two terminals.

use std::sync::atomic::Ordering;

use serde_json::{Value, json};

use super::parts;
use super::peer::{Peer, state, step};
use super::protocol::perform;
use super::relay::relay;
use crate::sandbox::Sandbox;

/// As that of version 1, and never edited. `MS` stands for any time.
const TRANSCRIPT: &str = include_str!("../../fixtures/protocol-2.txt");

fn with(mut message: Value, keys: Value) -> Value {
    keys.as_object().unwrap().iter().for_each(|(key, value)| message[key] = value.clone());
    message
}

fn times(sandbox: &Sandbox) -> Vec<Value> {
    let is_step =
        |event: &Value| event["event"] == "move_played" || event["event"] == "side_chosen";
    sandbox.events().into_iter().filter(is_step).map(|event| event["left_ms"].clone()).collect()
}

#[test]
fn a_host_keeps_to_the_transcript() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--name Ann --as o");
    host.types("n\ndraw\npropose --size 5 --swap2 --clock 10\nb1\nb2\nb3\ntake o\nc1\n");
    perform(TRANSCRIPT, &mut Peer::connect(&invitation), "guest", parts(&invitation).1);
}

#[test]
fn a_guest_keeps_to_the_transcript() {
    let sandbox = Sandbox::new();
    let (mut peer, mut guest, _) = Peer::host(&sandbox);
    guest.types("draw\nb2\ny\n");
    let (game, next) =
        TRANSCRIPT.split_at(TRANSCRIPT.find(r#"guest {"type":"accept","seq":7"#).unwrap());
    perform(game, &mut peer, "host", "");
    guest
        .until("", "Ann proposes 5x5, 5 in a row, swap2, clock 10+0")
        .types("y\nadd two\nd1\nd2\nresign\n");
    perform(next, &mut peer, "host", "");
    guest.until("", "wins by resignation");
    assert_eq!(sandbox.games(), ["b2 draw", "b1 b2 b3 d1 d2 c1 O"]);
}

#[test]
fn every_new_step_counts_once_however_the_stream_is_cut() {
    for seed in 0..4 {
        let (here, there) = (Sandbox::new(), Sandbox::new());
        let (mut host, invitation) = here.host("--name Ann --size 5 --swap2 --clock 10+1");
        let (through, connections) = relay(&invitation, seed);
        let mut guest = there.join(&through);
        host.types("a1\na2\na3\ntake o\nc1\nc3\ny\nn\ny\n");
        guest.until("add two\nb1\nb2\nc2\nundo\ndraw\ndraw\n", "Draw by agreement");
        host.until("propose --size 3 --clock 0.01\n", "You have proposed");
        guest.until("", "Ann proposes").until("y\nb2\n", "Bo (X) wins on time");
        host.until("", "Bo (X) wins on time");
        assert_eq!([here.games(), there.games()], [["a1 a2 a3 b1 b2 c1 draw", "b2 X"]; 2]);
        // The guest may have come in after the first stones.
        assert!(times(&here).ends_with(&times(&there)) && times(&there).len() > 7);
        assert!(connections.load(Ordering::Relaxed) > 2, "seed {seed} cut too little");
    }
}

#[test]
fn the_clock_runs_on_while_the_guest_is_away() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--moves b2 --clock 0.02");
    there.join(&invitation).until("", "You are O");
    host.until("", "Bo (O) ran out of time");
    there.join(&invitation).until("", "X wins on time");
    assert_eq!([here.games(), there.games()], [["b2 X"]; 2]);
}

#[test]
fn a_guest_that_is_killed_on_either_side_of_a_swap_comes_back_and_the_game_is_listed_once() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--name Ann --size 5 --swap2 --clock 10+1");
    host.types("a1\na2\na3\n");
    there.join(&invitation).until("", "Bo to choose");
    there.join(&invitation).until("add two\nb1\nb2\n", "Ann to choose");
    host.until("", "Ann to choose").until("take o\nc1\n", "Bo (X) to move");
    there.join(&invitation).until("", "You are X").until("resign\n", "Ann (O) wins");
    let both = Sandbox::with_log(
        [here.log(), there.log()].map(|log| std::fs::read(log).unwrap()).concat(),
    );
    assert_eq!([here.games(), there.games(), both.games()], [["a1 a2 a3 b1 b2 c1 O"]; 3]);
}

#[test]
fn a_guest_that_came_late_follows_take_backs_to_turns_that_it_never_saw() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--size 9 --moves i9,i8 --clock 10+100");
    host.types("a1\nb2\nc4\nd7\ne1\n");
    there.join(&invitation).until("a2\nb3\nc5\nd8\n", "X played e1");
    let mut guest = there.join(&invitation);
    guest.types("resign\nundo\n");
    host.until("", "asks for a take-back").types("y\ny\ny\ny\ny\n");
    guest.until("undo\nundo\nundo\nundo\n", "X 11:40, O 10:00");
    guest.until("h1\n", "X to move");
    assert_eq!(
        [here.games().pop(), there.games().pop()],
        [Some("i9 i8 a1 h1".to_owned()), Some("i9 i8 a1 h1".to_owned())]
    );
}

#[test]
fn a_host_cannot_restore_other_times_than_the_guest_has_seen() {
    let sandbox = Sandbox::new();
    let (mut host, mut guest, _) = Peer::host(&sandbox);
    let timed = |seq, moves, keys| {
        state(
            seq,
            moves,
            with(
                json!({"clock_ms": 600_000, "increment_ms": 0, "x_left_ms": 600_000, "o_left_ms": 600_000}),
                keys,
            ),
        )
    };
    host.send(json!({"type": "welcome", "v": 2})).send(timed(0, "", json!({})));
    host.send(step(1, "X", "b2")).send(timed(1, "b2", json!({})));
    guest.until("resign\nundo\n", "X played b2");
    let over = json!({"resigned": "O", "result": "X", "to_move": null});
    host.until("resign");
    host.send(with(step(2, "O", "resign"), json!({"left_ms": 600_000})))
        .send(timed(2, "b2", over.clone()))
        .until("ask_take_back");
    host.send(step(3, "O", "ask_take_back")).send(timed(
        3,
        "b2",
        with(over, json!({"asker": "O", "asks": "take_back"})),
    ));
    host.send(with(step(4, "X", "accept"), json!({"x_left_ms": 600_000, "o_left_ms": 599_999})));
    guest.finish().says(1, "own clock contradicts");
}

#[test]
fn a_peer_of_version_1_is_sent_nothing_new_and_the_player_is_told_why() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("");
    let mut guest = Peer::guest(&invitation);
    host.until("draw\n", "too old")
        .types("resign\n")
        .until("propose --size 4\n", "too old")
        .types("y\n");
    let sent = [(); 3].map(|()| guest.receive().unwrap()["type"].clone());
    assert_eq!(sent, ["resign", "state", "ask_rematch"]);
    assert!(
        guest.send(step(3, "O", "ask_draw")).until("bye")["cause"]
            .to_string()
            .contains("later version")
    );

    let (mut host, mut guest, _) = Peer::host(&sandbox);
    host.send(json!({"type": "welcome", "v": 1})).send(state(1, "b2", json!({}))).until("hello");
    guest.until("draw\n", "too old").types("a1\n");
    assert_eq!(host.receive(), Some(step(2, "O", "a1")));
}

#[test]
fn an_older_guest_is_not_told_of_an_open_offer() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--as o");
    Peer::new_guest(&invitation).send(step(1, "X", "ask_draw")).until("state");
    host.until("", "offers a draw");
    let state = Peer::connect(&invitation).hello(&invitation, json!({})).until("state");
    assert_eq!(state["game"]["asks"], Value::Null);
}

#[test]
fn a_guest_that_cheats_in_a_new_step_is_cut_off() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--size 5 --swap2 --clock 10");
    let mut first = Peer::new_guest(&invitation);
    host.types("a1\na2\na3\n");
    while first.until("state")["seq"] != 3 {}
    let terms = |keys| json!({"terms": with(json!({"columns": 3, "rows": 3, "in_a_row": 3, "exact": false}), keys)});
    for (message, cause) in [
        (step(4, "O", "b1"), "swap2 calls for a choice first"),
        (with(step(4, "X", "choose"), json!({"choice": "X"})), "for the other player"),
        (with(step(4, "O", "choose"), json!({"choice": "both"})), "is not a choice"),
        (step(4, "O", "flag"), "out of place"),
        (step(4, "X", "flag"), "for the other player"),
        (step(4, "O", "ask_draw"), "until the sides are chosen"),
        (step(4, "O", "ask_take_back"), "no move to take back"),
        (with(step(4, "O", "ask_terms"), terms(json!({}))), "not over"),
        (
            with(step(4, "O", "ask_terms"), terms(json!({"opening": "swap2"}))),
            "needs five in a row",
        ),
        (with(step(4, "O", "ask_terms"), terms(json!({"clock_ms": u64::MAX}))), "at most a day"),
    ] {
        let said = Peer::new_guest(&invitation).send(message).until("bye")["cause"].to_string();
        assert!(said.contains(cause), "{said}");
    }
    // The time that a guest gives for its own step is not read.
    let claim = with(step(4, "O", "choose"), json!({"choice": "O", "left_ms": 900_000}));
    assert!(
        Peer::new_guest(&invitation).send(claim).until("choose")["left_ms"].as_u64()
            <= Some(600_000)
    );
    assert_eq!(sandbox.games(), ["a1 a2 a3"]);
}

#[test]
fn a_host_that_lies_about_the_time_or_a_draw_is_cut_off_and_no_result_is_logged() {
    let timed = |seq, moves, [x, o]: [u64; 2], keys| {
        let clocks =
            json!({"clock_ms": 600_000, "increment_ms": 0, "x_left_ms": x, "o_left_ms": o});
        state(seq, moves, with(clocks, keys))
    };
    let at = |message, left: u64| with(message, json!({"left_ms": left}));
    let (whole, drawn) =
        ([600_000; 2], json!({"result": "draw", "by": "agreement", "to_move": null}));
    for (moves, message, cause) in [
        ("b2", at(step(1, "O", "flag"), 0), "own clock contradicts"),
        ("b2", timed(0, "b2", [600_000, 5], json!({})), "own clock contradicts"),
        ("b2", at(step(1, "X", "ask_draw"), 5), "own clock contradicts"),
        ("b2 a1", timed(0, "b2 a1", [600_000, 5], json!({})), "own clock contradicts"),
        ("b2 a1", at(step(1, "X", "c3"), 600_001), "own clock contradicts"),
        ("b2 a1", step(1, "X", "c3"), "own clock contradicts"),
        ("b2 a1", at(step(1, "O", "flag"), 0), "a clock that has not run out"),
        ("b2 a1", at(step(1, "O", "accept"), 9), "for the other player"),
        ("b2 a1", at(with(step(1, "X", "choose"), json!({"choice": "O"})), 9), "not open"),
        ("b2 a1", timed(0, "b2 a1", whole, drawn), "a history that differs"),
    ] {
        let sandbox = Sandbox::new();
        let (mut host, mut guest, _) = Peer::host(&sandbox);
        host.send(json!({"type": "welcome", "v": 2})).send(timed(0, moves, whole, json!({})));
        let said = host.send(message).until("bye")["cause"].to_string();
        assert!(said.contains(cause), "{moves}: {said}");
        guest.end();
        assert_eq!(sandbox.games(), [moves]);

        // Nor is a flag believed by a guest that is started again.
        for (left, cause) in [(0, "own clock contradicts"), (600_000, "cannot be played")] {
            let (mut host, mut guest, _) = Peer::host(&sandbox);
            let lost = json!({"result": "X", "by": "time", "to_move": null});
            let moves = if moves == "b2" { moves } else { "b2 a1 c3" };
            host.send(json!({"type": "welcome", "v": 2})).send(timed(
                0,
                moves,
                [600_000, left],
                lost,
            ));
            guest.finish().says(1, cause);
        }
    }
}
