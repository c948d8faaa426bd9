//! Ratings, the suggested level, and what is due.

use serde_json::{Value, json};

use crate::puzzles::solving;
use crate::sandbox::Sandbox;

impl Sandbox {
    fn progress(&self, options: &str) -> Value {
        self.run(&format!("progress --json {options}"), "").json()
    }

    fn counts(&self, options: &str) -> [Value; 3] {
        let progress = self.progress(options);
        ["puzzles_tried", "puzzles_solved", "puzzles_due"].map(|key| progress[key].clone())
    }
}

#[test]
fn a_newcomer_has_no_rating() {
    let expected = json!({"rating": null, "puzzle_rating": null, "rated_games": 0, "level": 4,
        "puzzles_tried": 0, "puzzles_solved": 0, "puzzles_due": 0});
    assert_eq!(Sandbox::new().progress(""), expected);
    assert!(Sandbox::new().run("progress", "").ok().contains("this game's own"));
}

#[test]
fn only_a_clean_game_on_15x15_from_an_empty_board_is_rated() {
    let five = "--size 15 --o 3 --think-ms 10";
    for (runs, rated) in [
        (&[(five, "h8\nresign\n")][..], 1),
        (&[("--rule renju --x 3", "resign\n")], 1),
        (&[(five, "h8\n")], 0),
        (&[(five, "h8\nhint\nresign\n")], 0),
        (&[(five, "h8\nundo\nh8\nresign\n")], 0),
        (&[("--size 15 --o 3 --moves h8i9", "resign\n")], 0),
        (&[("--size 15 --in-a-row 4 --o 3", "resign\n")], 0),
        (&[("--size 14 --o 3", "resign\n")], 0),
        (&[("--size 15", "h8\nresign\n")], 0),
        (&[("--size 15 --o 3 --x-name Ann", "resign\n")], 0),
        // To take a loss back does not undo it.
        (&[(five, "h8\nresign\nundo\nresign\n")], 1),
        (&[(five, "h8\n"), ("resume", "a1\n"), ("resume", "resign\n")], 1),
        (&[(five, "h8\nhint\n"), ("resume", "resign\n")], 0),
        (&[(five, "h8\n"), ("resume --o 9", "resign\n")], 0),
        (&[("--size 15 --o 3 --moves h8i9", "a1\n"), ("resume", "resign\n")], 0),
    ] {
        let sandbox = Sandbox::new();
        runs.iter().for_each(|(options, input)| drop(sandbox.run(options, input).ok()));
        let progress = sandbox.progress("");
        assert_eq!(progress["rated_games"], rated, "{runs:?}");
        assert_eq!(progress["rating"].is_u64(), rated > 0);
    }
}

#[test]
fn each_name_has_its_own_progress() {
    let sandbox = Sandbox::new();
    sandbox.run("--size 15 --o 3 --x-name Ann", "resign\n").ok();
    sandbox.run("puzzle --name Bo", "solution\n").ok();
    let counts = |options| {
        ["rated_games", "puzzles_tried"].map(|key| sandbox.progress(options)[key].clone())
    };
    assert_eq!(["--name ANN", "--name Bo", ""].map(counts), [[1, 0], [0, 1], [0, 0]]);
}

#[test]
fn the_suggested_level_survives_a_restart() {
    let sandbox = Sandbox::new();
    sandbox.run("--o 6", "resign\ny\nresign\n").ok();
    assert_eq!(sandbox.progress("")["level"], 6);
    sandbox.run("--o 6", "resign\n").ok();
    assert_eq!(sandbox.progress("")["level"], 5);
    #[cfg(unix)]
    sandbox.screen("").shows("another game: 3x3, level 5").send("a").shows("CPU level5");
}

#[test]
fn a_failed_puzzle_is_due_the_next_day_and_later_once_it_is_solved() {
    let sandbox = Sandbox::new();
    let (command, moves) = solving(&sandbox.puzzles("--kind fours")[0]);

    sandbox.run(&command, "solution\n").ok();
    let rating = sandbox.progress("")["puzzle_rating"].as_u64().unwrap();
    sandbox.wait_days(1);
    assert_eq!(sandbox.counts(""), [1, 0, 1]);
    #[cfg(unix)]
    assert_eq!(
        sandbox.screen("").shows("1 puzzle due").send("p").shows("missed this one").send("q").end(),
        0
    );
    sandbox.run("puzzle", moves).ok();
    assert_eq!(sandbox.counts(""), [1, 1, 0]);
    assert_eq!(sandbox.progress("")["puzzle_rating"], rating);
    sandbox.wait_days(3);
    assert_eq!(sandbox.counts(""), [1, 1, 1]);
}

#[test]
fn to_resume_a_game_a_second_time_is_to_take_moves_back() {
    let sandbox = Sandbox::new();
    sandbox.run("--size 15 --o 3", "h8\n").ok();
    let resume = format!("resume {}", sandbox.values("game_started", "game")[0].as_str().unwrap());
    sandbox.run(&resume, "a1\n").ok();
    sandbox.run(&resume, "resign\n").says(0, "branches off");
    assert_eq!(sandbox.progress("")["rated_games"], 0);
}

#[test]
fn a_game_from_a_set_up_suggests_no_level() {
    let sandbox = Sandbox::new();
    sandbox.run("--board XX./OO./... --o best", "c3\n").ok();
    assert_eq!(sandbox.progress("")["level"], 4);
}

/// The file is never edited.
#[test]
fn a_log_of_attempts_keeps_its_seal_and_its_meaning() {
    let sandbox = Sandbox::with_log(include_str!("../fixtures/format-2-puzzles.jsonl"));
    let seal = "seal1-26-5544cdf6e4b97a124348da0fe726d6fd6223d5212380bef876100cd1dc3084d4-65674ea3";
    sandbox.run(&format!("log verify --seal {seal}"), "").ok();
    assert_eq!([sandbox.counts(""), sandbox.counts("--name Bo")], [[2, 2, 0], [1, 0, 1]]);
    assert!(sandbox.run("puzzle --name Bo", "c3\n").ok().contains("missed this one before"));
    assert_eq!(sandbox.counts("--name Bo"), [1, 1, 0]);
}
