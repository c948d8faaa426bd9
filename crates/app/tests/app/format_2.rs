//! A log with games of both formats. The file is never edited.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines};

const LOG: &str = include_str!("../fixtures/format-2.jsonl");
const SEAL: &str =
    "seal1-40-10550992aead2014412ba7abfc8986177e54d27d7a692b2efea906f1fcf8a0de-493cf1d0";

fn listed(log: &str, filters: &str) -> Vec<Value> {
    let games = json_lines(&Sandbox::with_log(log).run(&format!("log --json {filters}"), "").ok());
    games
        .iter()
        .map(|game| json!(["rule", "setup", "to_move", "by"].map(|key| &game[key])))
        .collect()
}

#[test]
fn it_passes_the_audit_and_keeps_its_seal() {
    let report = Sandbox::with_log(LOG).run(&format!("log verify --json --seal {SEAL}"), "").json();
    assert_eq!([&report["games"], &report["faults"]], [&json!(9), &json!([])]);
    let other_first = LOG.replacen(r#""to_move":"X""#, r#""to_move":"x""#, 1);
    Sandbox::with_log(other_first).run(&format!("log verify --seal {SEAL}"), "").says(1, "1 fault");
}

#[test]
fn its_games_keep_their_rules_and_set_ups_and_are_found_by_rule() {
    let games = [
        json!(["freestyle", null, null, "resignation"]),
        json!(["renju", null, null, null]),
        json!(["caro", "OXXXX.O", "X", "full_board"]),
        json!(["caro", ".XXXX.O", "X", "line"]),
        json!(["renju", "XXX.XX..", "X", "no_move"]),
        json!(["freestyle", ".../.../...", "O", null]),
        json!(["renju", "......./X.X.X.X", "X", "resignation"]),
    ];
    assert_eq!(listed(LOG, ""), games);
    assert_eq!(listed(LOG, "--rule caro"), games[2..4]);
    assert_eq!(Sandbox::with_log(LOG).run("log stats --json --rule renju", "").json()["games"], 3);
}

#[test]
fn the_audit_holds_a_game_to_its_rule_and_its_set_up() {
    for (old, new, fault) in [
        (r#""cell":"g8""#, r#""cell":"j8""#, "illegal move j8: renju forbids X a double three"),
        ("double_four", "double_three", "wrong refusal: d1 is not double_three"),
        (r#""by":"no_move""#, r#""by":"full_board""#, "wrong result"),
        (r#""to_move":"O""#, r#""to_move":"X""#, "out of turn"),
        (r#""setup":".XXXX.O""#, r#""setup":".XXXXXO""#, "X has already won in the set-up"),
        (r#""setup":".XXXX.O""#, r#""setup":".XXXX.""#, "the set-up is 6x1, but the board is 7x1"),
        (r#""rule":"caro""#, r#""rule":"pente""#, "is not a rule"),
        (r#""rule":"caro""#, r#""rule":8"#, "rule is missing, or is not text"),
    ] {
        let audit = Sandbox::with_log(LOG.replacen(old, new, 1)).run("log verify --json", "");
        assert!(audit.out.contains(fault), "{new}: {audit:?}");
    }
}

#[test]
fn in_format_1_the_new_keys_are_anybodys() {
    let added = LOG.replace(r#""v":1,"#, r#""v":1,"rule":"renju","setup":5,"to_move":"O","#);
    Sandbox::with_log(&added).run("log verify", "").ok();
    assert_eq!(listed(&added, ""), listed(LOG, ""));
}
