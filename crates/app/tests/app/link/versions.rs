//! Games that need version 2 of the protocol, and peers that speak only version 1.

use serde_json::json;

use super::peer::{Peer, state};
use crate::sandbox::Sandbox;

#[test]
fn renju_from_a_set_up_is_played_to_its_end_and_again_in_a_rematch() {
    let (ann, bo) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = ann.host("--as o --rule renju --board XXX.XX.. --to-move x");
    let mut guest = bo.join(&invitation);
    host.types("h1\ny\ng1\n");
    guest.until("d1\ng1\n", "d1 is forbidden: overline").until("", "Draw by lack of a legal move");
    guest.until("y\n", "X played g1");
    for side in [&ann, &bo] {
        assert_eq!(side.games(), ["g1 h1 draw", "g1"]);
        assert_eq!(side.run("show --json", "").json()["setup"], "XXX.XX..");
    }
}

#[test]
fn a_guest_of_version_1_is_turned_away_only_from_a_game_that_needs_more() {
    for options in
        ["--rule renju", "--rule caro", "--board X../.../...", "--size 15 --swap2", "--clock 5"]
    {
        let sandbox = Sandbox::new();
        let (mut host, invitation) = sandbox.host(options);
        let answer =
            Peer::connect(&invitation).hello(&invitation, json!({"max_v": "own"})).receive();
        assert_eq!(answer, Some(json!({"type": "bye", "v": 2, "reason": "version"})));
        host.until("", "ask them to upgrade");
        assert!(sandbox.run("log --all --json", "").ok().is_empty());

        let answer = Peer::connect(&invitation).hello(&invitation, json!({"max_v": 7})).receive();
        assert_eq!(answer, Some(json!({"type": "welcome", "v": 2})));
    }
    let sandbox = Sandbox::new();
    let (_host, invitation) = sandbox.host("--rule standard");
    let answer = Peer::connect(&invitation).hello(&invitation, json!({})).receive();
    assert_eq!(answer, Some(json!({"type": "welcome", "v": 1})));
}

#[test]
fn the_new_keys_of_a_state_count_only_after_a_welcome_of_version_2() {
    let keys = json!({"setup": "O../.../...", "first": "X", "rule": 5, "clock_ms": [], "by": 0});
    for (version, said) in [(1, "3x3, 3 in a row. X"), (2, "invalid type")] {
        let sandbox = Sandbox::new();
        let (mut host, mut guest, _) = Peer::host(&sandbox);
        let hello = host.until("hello");
        assert_eq!([&hello["v"], &hello["max_v"]], [1, 2]);
        host.send(json!({"type": "welcome", "v": version})).send(state(0, "", keys.clone()));
        match version {
            1 => _ = guest.until("", said),
            _ => guest.finish().says(1, said),
        }
    }
}

#[test]
fn a_guest_refuses_a_set_up_that_nobody_can_play_from() {
    for (setup, result) in [("XXX/OO./...", "X"), ("XOX/XOO/OXX", "draw")] {
        let sandbox = Sandbox::new();
        let (mut host, mut guest, _) = Peer::host(&sandbox);
        let keys = json!({"setup": setup, "first": "O", "to_move": null, "result": result});
        host.send(json!({"type": "welcome", "v": 2})).send(state(0, "", keys));
        assert_eq!(host.until("bye")["cause"], "a game that cannot be played");
        guest.finish().says(1, "a game that cannot be played");
    }
}
