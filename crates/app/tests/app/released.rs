//! A log that the second release wrote, with what that build made of it. Neither is ever edited.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines};

/// It has names, series, a remote side, the computer's thoughts and hints.
const LOG: &str = include_str!("../fixtures/format-1-series.jsonl");
const SEAL: &str =
    "seal1-58-6596d18de28bd540dd2e91bb430d1a93e1a4e2de95d1a1963ec4c18164785877-86aec8c7";

#[test]
fn it_passes_the_audit_and_keeps_its_seal() {
    let report = Sandbox::with_log(LOG).run(&format!("log verify --json --seal {SEAL}"), "").json();
    assert_eq!([&report["games"], &report["faults"]], [&json!(8), &json!([])]);
}

#[test]
fn its_games_keep_their_names_series_and_help() {
    let games = json_lines(&Sandbox::with_log(LOG).run("log --json --all", "").ok());
    let keys = ["from", "x", "o", "x_name", "o_name", "series", "result", "hints", "take_backs"];
    let brief = |game: &Value| json!(keys.map(|key| &game[key]));
    let expected = json!([
        [null, "human", "level5", "Zoë", "Deep", "4850ars73zj7", "O", 1, 1],
        [null, "level5", "human", "Deep", "Zoë", "4850ars73zj7", null, 1, 0],
        ["arz5tb54vzk6", "level5", "human", "Deep", "Zoë", "4850ars73zj7", null, 1, 0],
        [null, "human", "human", "Ann", "李", "hwrdkm354r9x", "X", 0, 0],
        [null, "human", "human", "李", "Ann", "hwrdkm354r9x", "X", 0, 0],
        [null, "human", "best", null, null, "ya0hj8nyftsa", null, 0, 0],
        [null, "human", "human", "Ann", "Bo", "44pn473ja9hw", "draw", 0, 0],
        [null, "human", "human", "Bo", "Ann", "44pn473ja9hw", null, 0, 0],
    ]);
    assert_eq!(games.iter().map(brief).collect::<Value>(), expected);
}

#[test]
fn its_thoughts_and_hints_are_shown() {
    let show = |id| Sandbox::with_log(LOG).run(&format!("show {id}"), "").ok();
    assert!(show("mapj").contains("201 ms  depth 10, 105056 nodes, chance 27%"));
    assert!(show("t25d").contains("X got a hint: i8"));
}

#[test]
fn its_series_go_on_with_their_scores_and_the_remote_side_is_known() {
    let resume = |id| Sandbox::with_log(LOG).run(&format!("resume {id}"), "");
    assert!(resume("t25d").ok().contains("Score: X (Deep) 1, O (Zoë) 0, draws 0."));
    assert!(resume("py22").ok().contains("Score: X (Bo) 0, O (Ann) 0, draws 1."));
    let linked = resume("12c2");
    linked.says(0, "with your friend again: tictactoe host 59k3785dgtvt");
    assert!(linked.out.contains("Game 3 of 3"), "{linked:?}");
}
