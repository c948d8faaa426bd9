use std::fs;

use serde_json::json;

use crate::sandbox::{FORMAT_1, Sandbox};

#[test]
fn every_command_takes_a_game_file_by_its_content() {
    let sandbox = Sandbox::new();
    for (text, options) in [
        ("(;SZ[15];B[hh];W[ii])", ""),
        ("Piskvorky 15x15, 0:0, 0\n8,8\n9,9\n", ""),
        ("h8i7", "--size 15"),
    ] {
        fs::write(sandbox.path("game"), text).unwrap();
        let run = |command: &str, input| sandbox.run(&format!("{command} game {options}"), input);
        let shown = run("show --json", "").json();
        assert_eq!(
            json!([shown["game"], shown["started"], shown["moves"]]),
            json!([null, null, ["h8", "i7"]])
        );
        assert!(run("replay --think-ms 0", "").ok().contains("Move 2: O played i7"));
        assert_eq!(run("analyze --json --think-ms 0", "").json()["to_move"], "X");
        assert!(run("export --format psq", "").ok().contains("\n8,8,0\n9,9,0\n"));
        run("resume", "a1\n").ok();
        assert_eq!(sandbox.run("show --json", "").json()["moves"], json!(["h8", "i7", "a1"]));
    }
}

#[test]
fn an_unreadable_file_exits_1_with_the_file_the_place_and_the_cause() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("bad.sgf"), "(;B[hh]\n;W[hh])").unwrap();
    sandbox.run("show bad.sgf", "").says(1, "bad.sgf:2: move 2 (h8) is illegal: the cell is taken");
    sandbox.run("show missing.sgf", "").says(1, "missing.sgf is no game file");
    sandbox.run("show -", "h8").says(1, "has no size: give --size");
    sandbox.run("show -", FORMAT_1).says(1, "--log");
}

#[test]
fn a_logged_game_is_exported_and_a_loss_is_told() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    let back =
        sandbox.run("show --json -", sandbox.run("export resigned --format sgf", "").ok()).json();
    let logged = sandbox.run("show --json resigned", "").json();
    for key in ["columns", "rows", "in_a_row", "exact", "x", "o", "moves", "result", "by"] {
        assert_eq!(back[key], logged[key], "{key}");
    }
    sandbox.run("export resigned --format moves", "").says(0, "--size 15x15 --exact");
}

#[test]
fn every_command_takes_the_nth_game_of_a_file() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    fs::write(sandbox.path("two.sgf"), "(;B[hh];W[ig])\n(;B[aa];W[bb];B[cc])").unwrap();
    sandbox.run("show two.sgf", "").says(0, "only the first is read; --nth picks one of the 2");
    for (command, expected) in [
        ("show", "Moves: a15 b14 c13"),
        ("replay --think-ms 0", "Move 3: X played c13"),
        ("analyze --think-ms 0", "O to move"),
        ("review --think-ms 0", "after 3 moves"),
        ("export --format moves --size 15", "a15b14c13"),
        ("resume", "after 3 moves"),
    ] {
        assert!(
            sandbox.run(&format!("{command} two.sgf --nth 2"), "").out.contains(expected),
            "{command}"
        );
    }
    sandbox
        .run("host two.sgf --nth 3", "")
        .says(1, "two.sgf: there is no game 3: the file holds 2");
    sandbox.run("show two.sgf --nth 0", "").says(2, "from 1");
    sandbox.run("show won --nth 1", "").says(2, "--nth is for a game file");
}

#[test]
fn show_says_what_a_file_holds_beside_its_game() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run("show -", "(;C[Win.\nNow \x1b!];B[hh]C[a](;W[aa])(;W[bb]))").ok();
    let end = "Comment: Win.\n  Now ?!\nThe file has 1 variation and 2 comments, which `tictactoe study` shows.\n";
    assert!(shown.ends_with(end), "{shown}");
    assert!(sandbox.run("show -", "(;B[hh]XY[z])").ok().ends_with("O to move.\n"));
}
