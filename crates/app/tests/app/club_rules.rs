//! Renju, caro and set-ups on the command line.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines};

/// j8 would be a double three.
const THREES: &str = "--rule renju --moves 'h8 a1 i8 a3 j9 a5 j10 a7'";

fn brief(game: &Value) -> Value {
    json!(
        ["columns", "in_a_row", "exact", "rule", "setup", "to_move", "moves"].map(|key| &game[key])
    )
}

#[test]
fn the_options_give_the_rules_and_the_set_up() {
    for (options, game) in [
        ("", json!([3, 3, false, "freestyle", null, null, []])),
        ("--rule Standard", json!([15, 5, true, "standard", null, null, []])),
        ("--rule renju --size 9 --in-a-row 5", json!([9, 5, false, "renju", null, null, []])),
        ("--rule caro", json!([15, 5, false, "caro", null, null, []])),
        ("--rule caro --exact", json!([15, 5, true, "caro", null, null, []])),
        (
            "--board x.../.... --moves b1",
            json!([4, 3, false, "freestyle", "X.../....", "O", ["b1"]]),
        ),
        ("--board .../... --to-move o", json!([3, 3, false, "freestyle", ".../...", "O", []])),
        ("--board .../...", json!([3, 3, false, "freestyle", null, null, []])),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(options, "").ok();
        assert_eq!(brief(&sandbox.run("log --all --json", "").json()), game, "{options}");
        let is_ordinary =
            game[4].is_null() && !["renju", "caro"].contains(&game[3].as_str().unwrap());
        assert!(sandbox.events().iter().all(|event| event["v"] == if is_ordinary { 1 } else { 2 }));
    }
}

#[test]
fn options_that_contradict_each_other_are_wrong_usage_with_a_file_too() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("rows.txt"), "X../.O./...").unwrap();
    for (options, cause) in [
        ("--rule renju --in-a-row 4", "is five in a row, but --in-a-row is 4"),
        ("--rule standard --in-a-row 6", "is five in a row"),
        ("--rule freestyle --exact", "--exact does not go with --rule freestyle"),
        ("--rule renju --exact", "--exact does not go with --rule renju"),
        ("--rule caro --size 4", "is five in a row, so 4x4 is too small"),
        ("--rule caro --board X../.../...", "is five in a row, so 3x3 is too small"),
        ("--rule pente", "freestyle, standard, renju, caro"),
        ("--board XXX/OO./... --to-move o", "X has already won"),
        ("--board XX./.../...", "do not say who is to move; give --to-move"),
        ("--board 'h8 i9'", "is not X, O or a dot; give every row from the top"),
        ("--board rows.txt", "give a file's rows as"),
        ("--board X../..", "row 2 from the top has 2 cells"),
        ("--board X../.../... --size 4", "the set-up is 3x3, but the board is 4x4"),
        ("--to-move o", "--board"),
    ] {
        for command in ["", "host", "analyze", "show -"] {
            sandbox.run(&format!("{command} {options}"), "b2").says(2, cause);
        }
    }
    sandbox.run("--board XOX/XOO/OXX", "").says(2, "--board: the game is already over: Draw");
    sandbox
        .run(&THREES.replace("a7", "a7 j8"), "")
        .says(2, "move 9 (j8) is illegal: renju forbids");
}

#[test]
fn line_mode_marks_a_forbidden_cell_and_refuses_it_on_record() {
    let sandbox = Sandbox::new();
    let out = sandbox.run(THREES, "j8\ng8\nj8\n").ok();
    assert!(out.contains("\n 8 . . . . . . . X X ! . . . . .\n"), "{out}");
    assert!(
        out.contains("X> \nj8 is forbidden: double three (h8 i8 j8 and j10 j9 j8).\n"),
        "{out}"
    );
    let events = sandbox.events();
    assert_eq!([&events[1]["reason"], &events[3]["cell"]], ["double_three", "j8"]);
    sandbox.run("log verify", "").ok();
}

#[test]
fn an_analysis_lists_the_forbidden_cells_of_the_player_to_move() {
    let forbidden = |options: &str| {
        Sandbox::new().run(&format!("analyze --json --think-ms 0 {options}"), "").json()["forbidden"].take()
    };
    assert_eq!(forbidden(THREES), json!({"j8": "double_three"}));
    assert_eq!(forbidden(&THREES.replace(" a7", "")), json!({}));
    assert_eq!(forbidden("--rule renju --board XXX.XX --to-move x"), Value::Null);
}

#[test]
fn a_set_up_is_resumed_replayed_and_exported_and_a_take_back_stops_at_it() {
    let sandbox = Sandbox::new();
    sandbox.run("--board XX./.../... --to-move o", "c3\nb2\n").ok();
    assert!(
        sandbox.run("resume", "undo\nundo\nundo\nc1\nc3\n").ok().contains("no move to take back")
    );
    let game = sandbox.run("show --json", "").json();
    assert_eq!(brief(&game), json!([3, 3, false, "freestyle", "XX./.../...", "O", ["c1", "c3"]]));
    assert!(sandbox.run("show", "").ok().contains("Set-up: X at a3 b3; O moves first."));
    assert!(sandbox.run("replay", "").ok().contains("Move 1: O played c1"));
    assert_eq!(sandbox.run("review --json", "").json()["moves"][0]["player"], "O");

    let sgf = sandbox.run("export --format sgf", "").ok();
    assert_eq!(brief(&sandbox.run("show - --json", sgf).json()), brief(&game));
    let moves = sandbox.run("export --format moves", "");
    let options = "--board XX./.../... --to-move O";
    moves.says(0, &format!("does not carry the set-up; read it back with {options}"));
    assert_eq!(
        brief(&sandbox.run(&format!("show - --json {options}"), moves.out).json()),
        brief(&game)
    );
}

#[test]
fn the_command_that_stands_in_for_a_log_keeps_the_rule_and_the_set_up() {
    let sandbox = Sandbox::new();
    let out =
        sandbox.run("--no-log --rule caro --exact --board OO..../...... --to-move o", "a1\n").ok();
    sandbox.run(out.split_once("Resume with: tictactoe").unwrap().1, "").ok();
    let games = json_lines(&sandbox.run("log --json", "").ok());
    assert_eq!(brief(&games[0]), json!([6, 5, true, "caro", "OO..../......", "O", ["a1"]]));
}

#[test]
fn a_set_up_is_listed_and_resumed_without_a_move_unless_a_rematch_repeats_it() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("--board XX./OO./...", "a1\nundo\nquit\n").ok();
    assert!(out.contains("No move was made. Resume with: tictactoe resume "), "{out}");
    assert_eq!(sandbox.run("show --json", "").json()["setup"], "XX./OO./...");
    assert!(!sandbox.run("resume", "c3\nnew\nquit\n").ok().contains("Resume with"));
    assert_eq!(sandbox.run("log --json", "").json()["moves"], json!(["c3"]));
    sandbox.run("resume", "").says(1, "no unfinished game");
    let out = sandbox.run("--no-log --board XX./OO./...", "").ok();
    assert!(out.ends_with("--board XX./OO./... --to-move X\n"), "{out}");
}

#[test]
fn line_mode_says_why_a_blocked_five_has_not_won() {
    let out = Sandbox::new().run("--rule caro --board OXXX.XO/....... --to-move x", "e2\n").ok();
    assert!(out.contains("O to move. X's 5 in a row does not win: it is blocked at both"), "{out}");
}
