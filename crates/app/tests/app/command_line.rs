use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{PROGRAM, Sandbox, X_WINS, finish, wait_until};

#[test]
fn wrong_usage_exits_2_with_the_cause_and_logs_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("--size 27", "1 to 26"),
        ("--size -3", "1 to 26"),
        ("--size 4x", "COLUMNSxROWS"),
        ("--in-a-row 4", "choose 1 to 3"),
        ("--in-a-row 0", "from 1 to the longer side"),
        ("--moves 'b2 b2'", "move 2 (b2) is illegal: the cell is taken"),
        ("--moves b2d4", "move 2 (d4) is illegal: the cell is off the board"),
        ("--moves 'b2 ?'", "move 2: \"?\" is not a cell"),
        ("--moves a1b1a2b2a3", "already over"),
        ("--x wizard", "easy, medium"),
        ("--best-of 0", "1 to 99"),
        ("--best-of 100", "1 to 99"),
        ("--best-of 3 --games 3", "cannot be used with"),
        ("--x-name ''", "empty"),
        ("--o-name 'a\x1b[2J'", "control character"),
        ("--x-name abcdefghijklmnopqrstuvwxyz1234567", "at most 32"),
        ("--games 0", "--games"),
        ("--log -", "standard input"),
        ("--size 5 log", "log"),
        ("analyze game --moves b2", "cannot be used with"),
        ("export", "--format"),
    ] {
        sandbox.run(arguments, "").says(2, cause);
    }
    assert!(!sandbox.log().exists());
}

#[test]
fn line_mode_plays_five_in_a_row_on_19x19() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("--size 19", "s19\n1,1\nr18\n1,2\nq17\n1,3\np16\n1,4\n91\nn\n").ok();
    assert!(out.contains("X wins with s19 r18 q17 p16 o15."), "{out}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(PROGRAM, "--x easy --o easy --games 1000000 --no-log");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout = None;
    wait_until(|| child.try_wait().unwrap().is_some());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn without_a_log_the_parting_line_is_a_command_that_resumes() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("--no-log --size 6x4 --in-a-row 3 --exact --moves a1", "b2\n").ok();
    let (_, command) = out.rsplit_once("Resume with: tictactoe").unwrap();
    assert!(!sandbox.log().exists());
    sandbox.run(command, "").ok();
    let game = sandbox.run("show --json", "").json();
    assert_eq!(
        json!([game["columns"], game["in_a_row"], game["exact"], game["moves"]]),
        json!([6, 3, true, ["a1", "b2"]])
    );
}

#[test]
fn a_seed_repeats_a_series_whose_games_differ() {
    let sandbox = Sandbox::new();
    let series = || sandbox.run("--x hard --o best --games 8 --seed 5", "").ok();
    let out = series();
    assert_eq!(out, series());
    assert!(out.contains("X (CPU hard) 0, O (CPU best) 0, draws 8"));
    let games = crate::sandbox::json_lines(&sandbox.run("log --json", "").ok());
    assert!(games[1..8].iter().any(|game| game["moves"] != games[0]["moves"]));
    assert_ne!(games[0]["game"], games[8]["game"]);
}

#[test]
fn analysis_as_json() {
    let analyze =
        |arguments: &str| Sandbox::new().run(&format!("analyze --json {arguments}"), "").json();
    let blocked = analyze("--moves a1b2b1");
    let keys = ["to_move", "value", "best", "result", "chance"];
    assert_eq!(json!(keys.map(|key| &blocked[key])), json!(["O", "draw", "c1", null, 50]));
    assert_eq!(
        (&blocked["line"][0], &blocked["line"]),
        (&json!("c1"), &blocked["candidates"][0]["line"])
    );
    assert_eq!(blocked["proof"], json!(null));
    let fours = analyze("--size 15 --threads 3 --moves h8g8i8a1j8a15k9o1k10o15");
    assert_eq!((&fours["value"], &fours["proof"][0]), (&json!("win"), &json!("k8")));
    assert_eq!(fours["proof"].as_array().unwrap().len(), 5);
    let third = &analyze("--moves b2")["candidates"][2];
    assert_eq!(json!([third["value"], third["chance"]]), json!(["draw", 50]));
    assert!(blocked["depth"].as_u64() > Some(0) && blocked["nodes"].as_u64() > Some(0));
    let cells = json!({"a3": "loss", "b3": "loss", "c3": "loss", "c2": "draw", "c1": "win"});
    assert_eq!(analyze("--each --moves a1a2b1b2")["cells"], cells);
    assert_eq!(
        analyze("--each --moves a1b1a2b2a3"),
        json!({"to_move": null, "value": null, "best": null, "result": "X", "cells": null,
            "chance": null, "line": null, "depth": null, "nodes": null, "candidates": null,
            "forbidden": null, "proof": null})
    );
    assert_eq!(analyze("--size 19 --think-ms 0")["value"], "unknown");
}

#[test]
fn a_win_that_is_longer_than_a_candidates_line_is_printed_whole() {
    let (sandbox, moves) = (
        Sandbox::new(),
        "a12i4a8f15h1e14a11f5i8d1g2j1j14e4b1f9n4o2d13i10n13l14d6k14e9j9h4m14d12k13o11m2n2a13n8e2g15l10c9e5n10f13f3k3",
    );
    let text = sandbox.run(&format!("analyze --size 15 --moves {moves}"), "").ok();
    let (_, rest) = text.split_once("defence that was found:\n").unwrap();
    let line: String = rest.lines().take_while(|row| row.starts_with("  ")).collect();
    let end = format!("analyze --json --size 15 --moves {moves}{}", line.replace(' ', ""));
    assert_eq!(sandbox.run(&end, "").json()["result"], "X");
    assert!(!sandbox.run("analyze --moves b2b1", "").ok().contains("whole line"));
}

#[test]
fn analysis_and_replay_name_the_move_that_threw_the_game_away() {
    let sandbox = Sandbox::new();
    sandbox.run("", X_WINS).ok();
    let id = sandbox.events()[0]["game"].as_str().unwrap().to_owned();
    for arguments in [format!("analyze {id} --think-ms 60000"), "replay --think-ms 60000".into()] {
        assert!(
            sandbox.run(&arguments, "").ok().contains("Move 2, O a2, turned a draw into a loss")
        );
    }
}

#[test]
fn the_brain_speaks_by_command_or_by_file_name_and_logs_nothing() {
    let sandbox = Sandbox::new();
    let script = [
        &b"INFO timeout_turn 0\r\nSTART 15\r\n\xff\r\n"[..],
        &[b'9'; 100_000],
        b"\nBEGIN\r\nEND\r\nABOUT\r\n",
    ]
    .concat();
    let replies = "OK\nUNKNOWN command\nUNKNOWN command\n7,7\n";
    assert_eq!(sandbox.run("brain", &script).ok(), replies);

    let name = format!("PBrain-TEST{}", std::env::consts::EXE_SUFFIX);
    let link = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_file(&link);
    std::fs::hard_link(PROGRAM, &link).unwrap();
    assert_eq!(finish(sandbox.command(link.to_str().unwrap(), ""), &script).ok(), replies);
    assert!(!sandbox.log().exists());
}

#[test]
fn the_manual_and_completions_cover_the_commands() {
    let sandbox = Sandbox::new();
    let (manual, completions) =
        (sandbox.run("man", "").ok(), sandbox.run("completions bash", "").ok());
    for word in ["resume", "verify", "each", "think"] {
        assert!(manual.contains(word) && completions.contains(word), "{word}");
    }
    assert!(
        manual.contains(".TH tictactoe 1") && sandbox.run("--help", "").ok().contains("Examples:")
    );
}

#[cfg(unix)]
#[test]
fn every_printed_command_runs_as_printed() {
    for name in ["-x", "it\\047s a $log", "a\\033[2J\\nb", "\\377%%s"] {
        let sandbox = Sandbox::new();
        let shell = |line: &str, input| {
            let mut command = sandbox.command("sh", "-c");
            command
                .arg(format!("tictactoe() {{ \"$0\" \"$@\"; }}; log=$(printf -- '{name}'); {line}"))
                .arg(PROGRAM);
            finish(command, input)
        };
        let left = shell(r#"tictactoe --log="$log""#, "b2\na2\na1\nb1\n").ok();
        let resume = left.rsplit_once("Resume with: ").unwrap().1;
        assert!(shell(resume, "c3\n").ok().contains("X wins"), "{resume}");
        std::fs::write(sandbox.path("-won game"), "d4 a1 d3 a2 d2 a3 d1").unwrap();
        for refused in
            [r#"tictactoe resume --log="$log""#, "tictactoe resume --size 4 -- '-won game'"]
        {
            let advice = shell(refused, "").err;
            assert!(
                shell(advice.split('`').nth(1).unwrap(), "").ok().contains("X wins"),
                "{advice}"
            );
        }
    }
}

#[test]
fn the_brain_obeys_its_manager_while_it_thinks() {
    let (sandbox, for_an_hour) =
        (Sandbox::new(), "INFO timeout_turn 3600000\nSTART 20\nTURN 9,9\n");
    for order in ["INFO timeout_turn 0\n", "info timeout_turn 100\n", "INFO time_left 300\n"] {
        let mut brain = sandbox.start("brain");
        assert!(brain.until(for_an_hour, "OK").insist(order).unwrap().contains(','));
        assert_eq!(brain.until("ABOUT\n", "tictactoe").end(), Some(0));
    }
    let mut brain = sandbox.start("brain");
    // With no time left, the move could rightly come before END is read.
    assert_eq!(brain.until(for_an_hour, "OK").insist("INFO time_left 3600000\nEND\n"), None);
    assert_eq!(brain.end(), Some(0));
}
