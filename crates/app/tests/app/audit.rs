//! `log verify`, on the format-1 fixture with one thing changed.

use crate::sandbox::{FORMAT_1, Sandbox, json_lines};

fn edited(edit: impl FnOnce(&mut Vec<String>)) -> String {
    let mut lines = FORMAT_1.lines().map(String::from).collect();
    edit(&mut lines);
    lines.join("\n") + "\n"
}

/// Lines count from 1.
fn replaced(line: usize, old: &str, new: &str) -> String {
    edited(|lines| {
        assert!(lines[line - 1].contains(old), "{old}");
        lines[line - 1] = lines[line - 1].replace(old, new);
    })
}

#[test]
fn each_fault_is_reported_with_its_line_and_cause() {
    let padding = format!("\"note\":\"{}\",\"v\"", "x".repeat(70_000));
    for (log, expected) in [
        (replaced(8, "\"a1\"", "\"b2\""), &["8: illegal move b2: the cell is taken"][..]),
        (replaced(8, "\"a1\"", "\"d1\""), &["8: illegal move d1: the cell is off"]),
        (replaced(8, "\"X\"", "\"O\""), &["8: out of turn"]),
        (replaced(8, "\"ply\":3", "\"ply\":4"), &["8: wrong ply"]),
        (replaced(3, "\"b2\"", "\"c3\""), &["3: wrong refusal"]),
        (replaced(6, "\"c1\"", "\"b2\""), &["6: wrong take-back"]),
        (replaced(11, "\"X\"", "\"O\""), &["11: wrong result"]),
        (replaced(10, "\"c3\"", "\"c2\""), &["11: wrong result"]),
        (replaced(11, "..X/", ".XX/"), &["11: wrong board"]),
        (replaced(11, "c3 b2 a1", "c3 b2"), &["11: wrong line"]),
        (replaced(11, "game_ended", "game_left"), &["11: the game is over"]),
        (replaced(12, "b1 b3", "b1 b1"), &["12: in the starting moves, move 8"]),
        (replaced(12, "\"rows\":3", "\"rows\":99"), &["12: damaged event: a board cannot be"]),
        (replaced(8, "\"cell\"", "\"sell\""), &["8: damaged event: cell is missing"]),
        (replaced(1, "human", "wizard"), &["1: \"wizard\" is not a seat"]),
        (replaced(8, "2026-12", "2026-13"), &["8: timestamp"]),
        (replaced(8, "}", ""), &["8: damaged line", "9: missing"]),
        (replaced(8, "\"v\"", &padding), &["8: damaged line: it is over 64 KiB", "9: missing"]),
        (edited(|lines| drop(lines.remove(0))), &["1: missing event"]),
        (edited(|lines| drop(lines.remove(2))), &["3: missing"]),
        (edited(|lines| lines.insert(2, lines[1].clone())), &["3: repeated event"]),
        (edited(|lines| lines.swap(2, 3)), &["3: missing or reordered", "4: reordered"]),
        (
            edited(|lines| lines.insert(11, lines[9].replace("\"seq\":10", "\"seq\":12"))),
            &["12: event after the last"],
        ),
        (edited(|lines| lines[7].insert_str(0, "{\"timestamp\":\"20")), &["8: damaged line"]),
    ] {
        let ran = Sandbox::new().run("log verify --log -", &log);
        ran.says(1, "fault");
        let faults: Vec<&str> = ran.out.lines().collect();
        let agree = faults
            .iter()
            .zip(expected)
            .all(|(fault, start)| fault.starts_with(&format!("-:{start}")));
        assert!(agree && faults.len() == expected.len(), "{faults:?} for {expected:?}");
    }
}

#[test]
fn a_game_that_just_stops_and_an_unknown_event_are_no_faults() {
    for log in [
        edited(|lines| lines.truncate(10)),
        edited(|lines| lines.truncate(5)),
        replaced(3, "move_refused", "chat"),
        replaced(3, ":\"taken", ":\"forbidden"),
    ] {
        Sandbox::with_log(log).run("log verify", "").ok();
    }
}

#[test]
fn results_come_from_the_replay() {
    for log in [edited(|lines| lines.truncate(10)), replaced(11, "\"X\"", "\"O\"")] {
        assert_eq!(
            json_lines(&Sandbox::with_log(log).run("show won --json", "").out)[0]["result"],
            "X"
        );
    }
}

#[test]
fn a_game_with_a_hole_is_never_passed_off_as_whole() {
    let sandbox = Sandbox::with_log(edited(|lines| drop(lines.remove(7))));
    for command in ["resume won", "export won --format sgf", "analyze won"] {
        sandbox.run(command, "").says(1, "is damaged, and known only up to move 2");
    }
    for command in ["log", "show won", "log stats", "replay won"] {
        let ran = sandbox.run(command, "");
        ran.says(0, "moves.jsonl:8: missing");
        assert!((ran.out + &ran.err).contains("damaged"), "{command}");
    }
    let game = &json_lines(&sandbox.run("log --json", "").out)[0];
    assert_eq!((&game["damaged"], &game["result"]), (&true.into(), &serde_json::Value::Null));
}
