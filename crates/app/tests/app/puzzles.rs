//! Puzzles in line mode, and what the log keeps of them.

use std::fs;

use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, X_WINS, json_lines};

impl Sandbox {
    pub(crate) fn puzzles(&self, options: &str) -> Vec<Value> {
        json_lines(&self.run(&format!("puzzle list --json {options}"), "").ok())
    }

    pub(crate) fn values(&self, event: &str, key: &str) -> Vec<Value> {
        self.events().iter().filter(|it| it["event"] == event).map(|it| it[key].clone()).collect()
    }

    /// Moves the whole log into the past.
    pub(crate) fn wait_days(&self, days: i64) {
        let earlier = |mut event: Value| {
            let time: Timestamp = event["timestamp"].as_str().unwrap().parse().unwrap();
            event["timestamp"] = (time - (24 * days).hours()).to_string().into();
            event.to_string() + "\n"
        };
        fs::write(self.log(), self.events().into_iter().map(earlier).collect::<String>()).unwrap();
    }
}

/// The command that opens `puzzle`, and the solver's moves.
pub(crate) fn solving(puzzle: &Value) -> (String, String) {
    let moves = puzzle["solution"].as_array().unwrap().iter().step_by(2);
    let moves = moves.map(|cell| format!("{}\n", cell.as_str().unwrap())).collect();
    (format!("puzzle {}", puzzle["id"].as_str().unwrap()), moves)
}

#[test]
fn the_list_has_the_promised_keys_and_filters() {
    let sandbox = Sandbox::new();
    let small = sandbox.puzzles("--size 3 --kind DEFEND");
    let mut puzzle = small.iter().find(|it| it["id"] == "defend-98g5b1").unwrap().clone();
    assert!(puzzle["rating"].take().is_u64());
    let expected = json!({"id": "defend-98g5b1", "columns": 3, "rows": 3, "in_a_row": 3, "exact": false,
        "rule": "freestyle", "board": ".../..X/.XO", "to_move": "O", "kind": "defend", "rating": null,
        "solution": ["b2"], "from": null});
    assert_eq!(puzzle, expected);
    assert!(small.iter().all(|it| it["rows"] == 3 && it["kind"] == "defend"));
    sandbox.run("puzzle list --size 9", "").says(0, "no such puzzle");
    sandbox.run("puzzle list --kind trap", "").says(2, "possible values");
    sandbox.run("puzzle nonesuch", "").says(1, "no puzzle's id");
    assert!(!sandbox.log().exists());
}

#[test]
fn each_kind_is_solved_by_its_solution_and_judged_once_before_any_win() {
    let sandbox = Sandbox::new();
    for kind in ["win", "block", "fork", "fours", "threats", "defend"] {
        let (command, moves) = solving(sandbox.puzzles(&format!("--kind {kind}")).last().unwrap());
        assert!(sandbox.run(&command, moves).ok().contains("Solved!"), "{kind}");
    }
    assert_eq!(sandbox.values("puzzle_judged", "solved"), [true; 6]);
    let events = sandbox.events();
    let names: Vec<&Value> = events[..4].iter().map(|event| &event["event"]).collect();
    assert_eq!(names, ["game_started", "puzzle_judged", "move_played", "game_ended"]);
    assert!(events.iter().all(|event| event["v"] == 2));
    sandbox.run("log verify", "").ok();
}

#[test]
fn only_a_first_try_without_help_is_solved_and_trying_again_is_no_new_attempt() {
    let fork = "puzzle --board X../OX./..O";
    for (input, verdicts) in [
        ("b3\nb1\nc3\n", &[true][..]),
        ("a3\nz9\nwhat\nc3\nb3\na1\n", &[true]),
        ("c2\na1\nb3\nb1\nc3\n", &[false]),
        ("hint\nb3\nb1\nc3\n", &[false]),
        ("solution\n", &[false]),
        ("b3\n", &[false]),
        ("a3\nhelp\n", &[]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(fork, input).ok();
        assert_eq!(sandbox.values("puzzle_judged", "solved"), verdicts, "{input}");
        assert_eq!(sandbox.values("game_started", "puzzle").len(), 1);
        sandbox.run("log verify", "").ok();
    }
}

#[test]
fn the_audit_finds_a_verdict_that_cannot_be() {
    let sandbox = Sandbox::new();
    sandbox.run("puzzle defend-98g5b1", "hint\nb2\n").ok();
    let log = fs::read_to_string(sandbox.log()).unwrap();
    let twice = log.replace(r#""event":"game_left""#, r#""event":"puzzle_judged","solved":false"#);
    for (forged, fault) in
        [(log.replace(r#""solved":false"#, r#""solved":true"#), "with a hint"), (twice, "already")]
    {
        let ran = Sandbox::with_log(forged).run("log verify", "");
        assert!(ran.code == 1 && ran.out.contains(fault), "{ran:?}");
    }
}

#[test]
fn lists_and_the_last_game_pass_over_attempts() {
    let sandbox = Sandbox::new();
    sandbox.run("", "b2\n").ok();
    sandbox.run("puzzle --board X../OX./..O", "b3\nb1\nc3\nnext\nhint\n").ok();
    assert_eq!(json_lines(&sandbox.run("log --json", "").ok()).len(), 1);
    assert_eq!(sandbox.run("log stats --all --json", "").json()["games"], 1);
    assert_eq!(sandbox.run("show --json", "").json()["moves"], json!(["b2"]));
    let all = json_lines(&sandbox.run("log --all --json", "").ok());
    assert_eq!(
        Vec::from_iter(all.iter().map(|it| it["solved"].as_bool())),
        [None, Some(true), Some(false)]
    );
    // To go on from an attempt makes an ordinary game.
    sandbox.run(&format!("resume {}", all[2]["game"].as_str().unwrap()), "").ok();
    sandbox.run("resume", "").ok();
    assert_eq!(sandbox.values("game_started", "puzzle")[3..], [Value::Null, Value::Null]);
}

#[test]
fn a_lost_game_gives_its_loser_a_puzzle_that_names_it() {
    let sandbox = Sandbox::new();
    sandbox.run("puzzle --mine", "").says(0, "new or due");
    sandbox.run("--x-name Ann --o-name Bo", X_WINS).ok();
    let game = sandbox.values("game_started", "game").remove(0);
    sandbox.run("puzzle list --mine --name Ann", "").says(0, "no such puzzle");
    let own = sandbox.puzzles("--mine --name bo");
    assert_eq!((own.len(), &own[0]["from"], &own[0]["board"]), (1, &game, &json!(".../.X./...")));
    let told = format!("From your game {}", game.as_str().unwrap());
    assert!(sandbox.run("puzzle --name Bo", "").ok().contains("at move 2 you played a2"));
    let out = sandbox.run("puzzle --mine --name Bo", "a2\nnext\n").ok();
    assert!(
        out.contains(&told) && out.contains("Not a2") && out.contains("no other puzzle"),
        "{out}"
    );
    sandbox.run("puzzle --mine --name Bo", "").says(0, "new or due");
    assert!(sandbox.run(&solving(&own[0]).0, "c1\n").ok().contains("Solved!"));
    sandbox.wait_days(1);
    assert!(sandbox.run("puzzle --name Bo", "").ok().contains(&told));
}

#[test]
fn a_beginner_gets_a_hard_puzzle_of_their_own_only_by_asking() {
    let sandbox = Sandbox::new();
    // i7 loses to a long attack.
    let moves = "h8 f8 i9 g9 g7 f6 j10 k11 i7 e7 h7";
    sandbox.run("--size 15 --x-name Ann", moves.replace(' ', "\n")).ok();
    assert!(sandbox.run("puzzle --name Ann --mine", "").ok().contains("at move 9 you played i7"));
    assert!(!sandbox.run("puzzle --name Ann", "").ok().contains("From your game"));
}

#[test]
fn a_files_positions_are_puzzles_and_one_without_a_task_is_passed_over() {
    let sandbox = Sandbox::new();
    let games = "(;GM[4]SZ[15];B[hh])\n(;GM[4]SZ[15]AB[hh][ih][kh]AW[aa][ao][oa];B[jh];W[gh])\n\
                 (;GM[4]SZ[15];B[hh];B[hh];W[hh])\n(;GM[4]SZ[15]AB[hh][ih][jh][kh]AW[gh][ao][oa])";
    fs::write(sandbox.path("book.sgf"), games).unwrap();
    let ran = sandbox.run("puzzle book.sgf", "solution\nnext\nl8\nnext\n");
    ran.says(0, "Position 1 is passed over: it has no proved task");
    for words in [
        "X to play and make two threats",
        "Position 3 is passed over",
        "O to play and stop X",
        "no more",
    ] {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
    assert!(sandbox.run("puzzle book.sgf --nth 4", "").ok().contains("O to play and stop X"));
    // The log has its position, so the file is not needed for it to come back.
    fs::remove_file(sandbox.path("book.sgf")).unwrap();
    sandbox.wait_days(1);
    let out = sandbox.run("puzzle", "").ok();
    assert!(out.contains("missed this one before") && out.contains("make two threats"), "{out}");
}

#[test]
fn the_daily_puzzle_is_the_same_for_everybody() {
    let first_line = |sandbox: &Sandbox, options| {
        sandbox
            .run(&format!("puzzle --daily {options}"), "hint\n")
            .ok()
            .lines()
            .next()
            .map(String::from)
    };
    let (one, other) = (Sandbox::new(), Sandbox::new());
    let [first, second, third] = [(&one, "--seed 1"), (&other, "--name Bo"), (&one, "")]
        .map(|(it, options)| first_line(it, options));
    // Midnight may come once in between.
    assert!(first.is_some() && (first == second || second == third));
}

#[test]
fn without_a_log_puzzles_work_and_nothing_is_remembered() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("puzzle --no-log --seed 1", "solution\nnext\nsolution\nnext\n").ok();
    assert_eq!(out.matches("Puzzle ").count(), 3);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn a_block_that_fills_the_board_is_judged() {
    let sandbox = Sandbox::new();
    sandbox.run("puzzle --board OXO/XXO/XO.", "c1\n").ok();
    assert_eq!(sandbox.values("puzzle_judged", "solved"), [true]);
}

#[test]
fn a_position_that_was_solved_is_not_new_in_another_game() {
    let sandbox = Sandbox::new();
    sandbox.run("", X_WINS).ok();
    sandbox.run("puzzle --mine", "a1\n").ok();
    sandbox.run("", X_WINS).ok();
    sandbox.run("puzzle --mine", "").says(0, "new or due");
}

#[test]
fn a_hint_tells_of_a_four_that_must_be_blocked_first() {
    let out = Sandbox::new().run("puzzle --board O.X/X../..O", "hint\n").ok();
    assert!(out.contains("O has two in a row, which you must block: a3 c1"), "{out}");
}
