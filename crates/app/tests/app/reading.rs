//! Reading logs, as they are written and as people keep them.

use std::fs::{self, OpenOptions};
use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::sandbox::{FORMAT_1, Sandbox, X_WINS, json_lines};

#[test]
fn format_1_reads_as_it_always_must() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    sandbox.run("log verify", "").ok();
    let games = json_lines(&sandbox.run("log list --json --all", "").ok());
    let brief = |game: &Value| {
        json!([
            game["game"],
            game["from"],
            game["moves"].as_array().unwrap().len(),
            game["result"],
            game["by"]
        ])
    };
    let expected = json!([
        ["won000000001", null, 5, "X", "line"],
        ["drawn0000002", null, 9, "draw", "full_board"],
        ["takenback003", "drawn0000002", 8, null, null],
        ["resigned0004", null, 2, "O", "resignation"],
        ["empty0000005", null, 0, null, null],
    ]);
    assert_eq!(games.iter().map(brief).collect::<Value>(), expected);
    assert_eq!(
        sandbox.run("show --json", "").json(),
        json!({
            "game": "resigned0004", "from": null, "started": "2026-12-25T09:30:17.204518Z", "columns": 15,
            "rows": 15, "in_a_row": 5, "exact": true, "x": "human", "o": "easy", "moves": ["h8", "i9"],
            "result": "O", "by": "resignation", "opening": null, "clock_ms": null, "increment_ms": null, "damaged": false, "x_name": null, "o_name": null, "series": null, "hints": 0, "take_backs": 0,
            "rule": "standard", "setup": null, "to_move": null
        })
    );
    let stats = sandbox.run("log stats --json", "").json();
    assert_eq!(
        ["games", "x_wins", "o_wins", "draws", "unfinished"].map(|key| &stats[key]),
        [4, 1, 1, 1, 1]
    );
}

#[test]
fn reports_read_well_in_local_time() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    let report =
        |arguments| format!("$ tictactoe {arguments}\n{}\n", sandbox.run(arguments, "").ok());
    insta::assert_snapshot!(["log", "show won", "show taken", "log stats"].map(report).concat());
}

#[test]
fn an_empty_log_gets_a_friendly_line() {
    for sandbox in [Sandbox::new(), Sandbox::with_log("\n")] {
        for command in ["log", "log stats", "log verify"] {
            assert!(sandbox.run(command, "").ok().starts_with("No games yet"));
        }
        assert_eq!(sandbox.run("log --json", "").ok(), "");
        sandbox.run("show", "").says(1, "no game");
        sandbox.run("log --log typo", "").says(1, "cannot read typo");
    }
}

#[test]
fn logs_as_people_keep_them_read_the_same() {
    let events = json_lines(FORMAT_1);
    let each = |change: &dyn Fn(&Value) -> String| events.iter().map(change).collect::<String>();
    let (first, second) =
        FORMAT_1.split_at(FORMAT_1.find("\n{\"timestamp\":\"2026-12-25T09:30:12").unwrap());
    let foreign = "{\"v\":0,\"event\":{\"a\":[1]},\"seq\":-1.5,\"seq\":2}\n[1,\"two\"]\nnull\n";
    let texts = [
        FORMAT_1.replace('\n', "\r\n"),
        format!("\u{feff}{FORMAT_1}"),
        FORMAT_1.replace('\n', "\n\n \n"),
        FORMAT_1.trim_end().into(),
        each(&|event| format!("{event}\n")),
        FORMAT_1.replace("\"v\":1", "\"host\":{\"game\":[\"\\u001b\"]},\"v\":1.0"),
        FORMAT_1.replace(
            "\"v\":1",
            "\"series\":[1],\"best_of\":\"all\",\"x_name\":7,\"draws\":-1,\"v\":1",
        ),
        each(&|event| format!("{event:#}\n")),
        format!("{:#}\n", Value::from(events.clone())),
        Value::from(events.clone()).to_string(),
        format!("{first}\u{feff}{}", second.trim_start()),
        each(&|event| format!("{foreign}{event}\n")),
    ];
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", texts[0]).encode_utf16().flat_map(bytes).collect()
    };
    let read = |log: &[u8]| {
        ["log --json --all", "log verify", "show won"]
            .map(|c| Sandbox::new().run(&format!("{c} --log -"), log).ok())
    };
    let clean = read(FORMAT_1.as_bytes());
    for log in texts
        .clone()
        .map(String::into_bytes)
        .into_iter()
        .chain([utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)])
    {
        assert_eq!(read(&log), clean, "{}", String::from_utf8_lossy(&log));
    }
}

#[test]
fn a_file_that_is_no_log_gets_one_message() {
    let newer = FORMAT_1.replace("\"v\":1", "\"v\":3");
    for (content, cause) in [
        (&b"\x1f\x8b\x08\0\n\n"[..], "zcat"),
        (b"Dear diary,\n\x1b[2J\ntoday\n", "is not a move log"),
        (b"{\"name\": \"a package\"}", "no game events"),
        (newer.as_bytes(), "upgrade"),
    ] {
        for command in ["log", "log stats", "log verify", "show"] {
            let ran = Sandbox::with_log(content).run(command, "");
            ran.says(1, cause);
            assert_eq!((ran.err.lines().count(), &*ran.out), (1, ""));
        }
    }
}

#[test]
fn an_id_may_be_any_unique_prefix() {
    let sandbox = Sandbox::with_log(FORMAT_1.replace("drawn", "woven"));
    assert_eq!(sandbox.run("show --json wov", "").json()["result"], "draw");
    sandbox.run("show wo", "").says(1, "2 ids start with wo");
    sandbox.run("show zzz", "").says(1, "no game's id");
}

#[test]
fn the_end_of_a_long_log_gives_the_same_answers_as_the_whole() {
    let game: String = FORMAT_1.lines().take(11).map(|line| format!("{line}\n")).collect();
    let filler: String =
        (0..400).map(|n| game.replace("won000000001", &format!("filler{n:06}"))).collect();
    let sandbox = Sandbox::with_log(format!(
        "{FORMAT_1}junk\n{filler}junk\n{}",
        game.replace("won0", "wo00")
    ));
    let shown = sandbox.run("show --json", "");
    assert_eq!(json_lines(&shown.out)[0]["game"], "wo0000000001");
    shown.says(0, &format!("moves.jsonl:{}: damaged", FORMAT_1.lines().count() + 4402));
    assert_eq!(shown.err.lines().count(), 1, "the first junk line was read: {shown:?}");

    sandbox.run("show wo", "").says(1, "2 ids");
    assert!(sandbox.run("show won", "").out.contains("won000000001"));
    assert!(sandbox.run("resume", "").out.contains("Available: c1\n"));
}

#[test]
fn follow_survives_half_lines_and_rotation() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    let mut follower = sandbox.start("log follow");
    follower.until("", "empty0000005       Game left");
    let mut log = OpenOptions::new().append(true).open(sandbox.log()).unwrap();
    let line = FORMAT_1.lines().nth(1).unwrap();
    let (start, end) = line.split_at(60);
    write!(log, "{}\n{start}", line.replace("b2", "a3")).unwrap();
    follower.until("", "X played a3");
    writeln!(log, "{end}").unwrap();
    follower.until("", "X played b2");

    // Half a line that is taken back, as on a full disk, is no rotation.
    let whole = format!("{}\n", line.replace("b2", "c2"));
    let length = log.metadata().unwrap().len() + whole.len() as u64;
    write!(log, "{whole}{start}").unwrap();
    follower.until("", "X played c2");
    OpenOptions::new().write(true).open(sandbox.log()).unwrap().set_len(length).unwrap();
    writeln!(log, "{}", line.replace("b2", "c1")).unwrap();
    assert!(follower.insist("").unwrap().contains("X played c1"));

    fs::rename(sandbox.log(), sandbox.path("old")).unwrap();
    sandbox.run("", X_WINS).ok();
    follower.until("", "Game started: 3x3").until("", "X wins");
    fs::write(sandbox.log(), "").unwrap();
    sandbox.run("--size 9", "").ok();
    follower.until("", "Game started: 9x9");
}

#[cfg(unix)]
#[test]
fn follow_reads_a_pipe_that_is_named_by_a_path() {
    let followed = |log| Sandbox::new().run(&format!("log follow --log {log}"), FORMAT_1).out;
    assert_eq!(followed("/dev/stdin").lines().count(), FORMAT_1.lines().count());
    assert_eq!(followed("/dev/stdin"), followed("-"));
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_damage_crashes_a_reader_or_reaches_the_terminal(
        edits in proptest::collection::vec((any::<prop::sample::Index>(), 0..300_usize, r#"([0-9]{1,22}|\\u001b|\x1b|\\u009b|[\n"{}\[\],XO])"#), 1..6),
    ) {
        let mut log = FORMAT_1.as_bytes().to_vec();
        for (place, length, new) in edits {
            let start = place.index(log.len());
            log.splice(start..log.len().min(start + length.saturating_sub(200)), new.into_bytes());
        }
        for command in ["log --all", "log verify", "log follow", "show"] {
            let ran = Sandbox::new().run(&format!("{command} --log -"), &log);
            prop_assert!(ran.code <= 1 && !(ran.out + &ran.err).contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
