//! What reaches the log, and that nothing is lost on the way.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{FORMAT_1, PROGRAM, Sandbox, X_WINS, finish, json_lines};

/// Without what differs from run to run.
fn anonymous(mut events: Vec<Value>) -> Vec<Value> {
    let mut ids = Vec::new();
    for event in &mut events {
        let time = event["timestamp"].take();
        assert!(
            time.as_str().unwrap().parse::<jiff::Timestamp>().is_ok()
                && time.as_str().unwrap().ends_with('Z')
        );
        // The fixture is older than this field.
        event.as_object_mut().unwrap().remove("series");
        ids.push(event["game"].clone());
        for key in ["game", "from"] {
            if let Some(id) = event.get_mut(key) {
                *id = ids.iter().position(|known| known == id).unwrap().into();
            }
        }
    }
    events
}

#[test]
fn the_writer_writes_the_format_1_fixture() {
    let sandbox = Sandbox::new();
    sandbox.run("", "b2\nb2\nd1\njunk\nc1\nundo\na2\na1\nb1\nc3\n").ok();
    sandbox.run("--moves b2a3c3a1a2c2b1b3", "c1\nundo\n").ok();
    sandbox
        .run("--size 15 --exact --o easy --seed 18446744073709551615 --moves h8i9", "resign\n")
        .ok();
    sandbox.run("", "").ok();
    assert_eq!(anonymous(sandbox.events()), anonymous(json_lines(FORMAT_1)));
}

#[test]
fn the_option_beats_the_environment_and_rust_log_has_no_say() {
    let sandbox = Sandbox::new();
    for (arguments, path) in [("", "deep/named.jsonl"), ("--log given.jsonl", "given.jsonl")] {
        let command = |prefix: &str| {
            let mut command = sandbox.command(PROGRAM, &format!("{prefix} {arguments}"));
            command.env("TICTACTOE_LOG", "deep/named.jsonl").env("RUST_LOG", "off");
            command
        };
        finish(command(""), "b2\n").ok();
        assert_eq!(fs::read_to_string(sandbox.path(path)).unwrap().lines().count(), 3);
        assert_eq!(finish(command("log path"), "").ok().trim(), path);
    }
    assert!(!sandbox.log().exists());
}

#[test]
fn a_named_log_that_cannot_take_lines_is_refused_before_play_and_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.run("--log nowhere/moves.jsonl", X_WINS).says(1, "folder does not exist");
    for (content, cause) in [
        (&b"\x1f\x8b\x08"[..], "gzip"),
        (b"\xff\xfe{\0", "UTF-16"),
        (b"{\n  \"v\": 1\n}\n", "jq -c ."),
        (b"[\n]\n", "JSON array"),
        (b"My thesis\n", "not UTF-8 JSON Lines"),
    ] {
        fs::write(sandbox.path("file"), content).unwrap();
        let ran = sandbox.run("--log file", X_WINS);
        ran.says(1, cause);
        assert_eq!((&*ran.out, &*fs::read(sandbox.path("file")).unwrap()), ("", content));
    }
}

#[test]
fn a_default_log_that_cannot_be_written_warns_and_hands_the_moves_back() {
    let sandbox = Sandbox::with_log("not a log");
    sandbox.run("", "").says(0, "warning: The log cannot be written");
    let ran = sandbox.run("", format!("{X_WINS}y\nc2\n"));
    ran.says(
        1,
        "Not saved: tictactoe analyze --moves 'b2 a2 a1 b1 c3'\nNot saved: tictactoe --moves c2\n",
    );
}

#[test]
fn eight_writers_at_once_tear_no_line() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| sandbox.run("--x easy --o easy --games 25 --seed 1", "").ok());
        }
    });
    assert!(sandbox.run("log verify", "").ok().contains("200 games"));
}

#[test]
fn a_torn_line_costs_only_itself() {
    let sandbox = Sandbox::with_log(&FORMAT_1[..40]);
    sandbox.run("", X_WINS).ok();
    let ran = sandbox.run("log --json", "");
    ran.says(0, "moves.jsonl:1: damaged line");
    assert_eq!(json_lines(&ran.out)[0]["result"], "X");
}

#[test]
fn after_rotation_the_game_resumes_from_the_new_file_alone() {
    let rename = |sandbox: &Sandbox| fs::rename(sandbox.log(), sandbox.path("old")).unwrap();
    let delete = |sandbox: &Sandbox| fs::remove_dir_all(sandbox.path("tictactoe")).unwrap();
    let truncate = |sandbox: &Sandbox| fs::write(sandbox.log(), "").unwrap();
    let replace = |sandbox: &Sandbox| fs::write(sandbox.log(), FORMAT_1).unwrap();
    for rotate in [rename, delete, truncate, replace] {
        for (input, moves) in [("a1\n", json!(["b2", "a1"])), ("", json!(["b2"]))] {
            let sandbox = Sandbox::new();
            let mut game = sandbox.start("");
            game.until("b2\n", "O to move");
            let first = sandbox.events()[0]["game"].clone();
            rotate(&sandbox);
            assert_eq!(game.until(input, "").end(), Some(0));
            sandbox.run("log verify", "").ok();
            let shown = sandbox.run("show --json", "").json();
            assert_eq!((&shown["from"], &shown["moves"]), (&first, &moves));
        }
    }
}

#[test]
fn resuming_starts_a_new_id_with_the_same_rules_and_seats() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    sandbox.run("resume won", "").says(1, "tictactoe replay won");
    sandbox.run("resume --x hard", "").ok();
    let game = sandbox.run("show --json", "").json();
    assert_eq!(
        json!([game["from"], game["x"], game["o"], game["result"]]),
        json!(["takenback003", "hard", "human", "draw"])
    );
    sandbox.run("resume", "").says(1, "no unfinished game");
    sandbox.run("resume taken", "").says(0, "was already continued as");
}

#[test]
fn a_game_is_hidden_only_if_its_continuation_holds_all_its_moves() {
    for (later, listed) in
        [("", json!([["b2", "c3"]])), ("a1\n", json!([["b2", "a1"], ["b2", "c3"]]))]
    {
        let sandbox = Sandbox::new();
        let mut first = sandbox.start("");
        first.until("b2\n", "O to move");
        sandbox.run("resume", "c3\n").ok();
        assert_eq!(first.until(later, "").end(), Some(0));
        let games = json_lines(&sandbox.run("log --json", "").ok());
        assert_eq!(games.iter().map(|game| game["moves"].clone()).collect::<Value>(), listed);
    }
}
