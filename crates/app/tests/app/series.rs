//! Names and series, from one process to the next.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{PROGRAM, Sandbox, X_WINS, finish, json_lines};

const PLAYERS: &str = "--x-name Ann --o-name 李明";

fn listed(sandbox: &Sandbox, key: &str) -> Vec<Value> {
    json_lines(&sandbox.run("log --json", "").ok()).iter().map(|game| game[key].clone()).collect()
}

#[test]
fn a_best_of_goes_on_wherever_it_was_left() {
    // Between two games, in a game without moves, and in one with a move.
    for (input, rest) in [("", X_WINS), ("y\n", X_WINS), ("y\nb2\n", &X_WINS[3..])] {
        let sandbox = Sandbox::new();
        let left = sandbox.run(&format!("--best-of 3 {PLAYERS}"), format!("{X_WINS}{input}")).ok();
        assert!(
            left.lines().last().unwrap().contains("Ann leads 1-0. Resume with: tictactoe resume ")
        );
        let out = sandbox.run("resume", format!("{rest}y\n{X_WINS}")).ok();
        assert!(out.starts_with("3x3, 3 in a row. X: 李明. O: Ann.\nGame 2 of 3"), "{out}");
        assert!(out.ends_with("Ann wins the series 2-1.\n"), "{out}");
        assert_eq!(listed(&sandbox, "x_name"), ["Ann", "李明", "Ann"]);
        let series = listed(&sandbox, "series");
        assert!(series[0].is_string() && series.iter().all(|id| *id == series[0]));
        sandbox.run("resume", "").says(1, "no unfinished game");
        sandbox
            .run(left.rsplit_once("tictactoe").unwrap().1, "")
            .says(if input.is_empty() { 1 } else { 0 }, "");
        sandbox.run("log verify", "").ok();
    }
}

#[test]
fn a_killed_series_goes_on_unless_a_newer_game_is_unfinished() {
    let sandbox = Sandbox::new();
    sandbox.start("--best-of 5 --o easy").until("resign\n", "leads 1-0");
    sandbox.run("--size 4", "a1\n").ok();
    sandbox.run("--best-of 9", "").ok();
    assert!(sandbox.run("resume", "resign\n").ok().starts_with("4x4"));
    let out = sandbox.run("resume", "").ok();
    assert!(
        out.contains("Game 2 of 5") && out.contains("Score: X (CPU easy) 1, O (You) 0"),
        "{out}"
    );
}

#[test]
fn the_score_of_plain_rematches_comes_back_and_a_result_taken_back_counts_once() {
    let sandbox = Sandbox::new();
    sandbox.run("", format!("{X_WINS}undo\nresign\ny\nb2\n")).ok();
    let out = sandbox.run("resume", "").ok();
    assert!(out.contains("Score: X (Player 2) 1, O (Player 1) 0, draws 0."), "{out}");
}

#[test]
fn an_abandoned_game_does_not_reopen_its_series() {
    let sandbox = Sandbox::new();
    sandbox.run("--best-of 1", format!("c1\nnew\n{X_WINS}")).ok();
    let abandoned = listed(&sandbox, "game").remove(0);
    sandbox.run(&format!("resume {abandoned}"), "resign\n").says(0, "a score of its own");
    let series = listed(&sandbox, "series");
    assert!(series.len() == 2 && series[0] != series[1]);
}

#[test]
fn computers_play_a_best_of_to_its_end() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run("--x best --o hard --best-of 4", "")
            .ok()
            .ends_with("The series is tied 0-0.\n")
    );
    assert_eq!(listed(&sandbox, "x"), ["best", "hard", "best", "hard"]);
}

#[test]
fn the_variable_names_the_person_only_against_the_computer() {
    for (name, arguments, expected) in [
        ("Ann", "--x easy", json!([null, "Ann"])),
        ("Ann", "--o easy --x-name Bo", json!(["Bo", null])),
        ("Ann", "", json!([null, null])),
        ("A\tB", "", json!([null, null])),
        ("A\tB", "--o easy", Value::Null),
    ] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(PROGRAM, arguments);
        command.env("TICTACTOE_NAME", name);
        let ran = finish(command, "");
        if expected.is_null() {
            ran.says(2, "TICTACTOE_NAME");
        } else {
            assert_eq!(
                json!([sandbox.events()[0]["x_name"], sandbox.events()[0]["o_name"]]),
                expected
            );
        }
    }
}

#[test]
fn a_name_stays_text_in_every_file_and_command() {
    let (sandbox, name) = (Sandbox::new(), r#"-é ]\'"$(x);W[aa]"#);
    let play = format!("--size 15 --x-name={}", shlex::try_quote(name).unwrap());
    let printed = sandbox.run(&format!("{play} --no-log"), "h8\n").ok();
    sandbox.run(printed.rsplit_once("Resume with: tictactoe").unwrap().1, "").ok();
    assert_eq!(listed(&sandbox, "x_name"), [name]);
    for format in ["sgf", "psq"] {
        fs::write(sandbox.path("file"), sandbox.run(&format!("export --format {format}"), "").ok())
            .unwrap();
        assert_eq!(sandbox.run("show file --json", "").json()["x_name"], name);
        assert!(sandbox.run("replay file --think-ms 0", "").ok().contains(name));
    }
    for command in ["show --ascii", "replay --ascii --think-ms 0", "resume --ascii --no-log"] {
        let out = sandbox.run(command, "").ok();
        assert!(out.is_ascii() && out.contains("-? ]"), "{out}");
    }
    assert_eq!(sandbox.run("show --json --ascii", "").json()["x_name"], name);
}

#[test]
fn the_list_shows_which_games_belong_together_and_how_a_series_ended() {
    let sandbox = Sandbox::new();
    sandbox.run("", X_WINS).ok();
    sandbox
        .run(&format!("--best-of 3 {PLAYERS}"), format!("resign\nundo\n{X_WINS}y\nresign\n"))
        .ok();
    sandbox.run("", format!("{X_WINS}y\nb2\n")).ok();
    let (list, ids) = (sandbox.run("log", "").ok(), listed(&sandbox, "series"));
    let id = |game: usize| &ids[game].as_str().unwrap()[..6];
    let endings = [
        "Series".into(),
        "X wins".into(),
        format!("{} 1/3: taken back", id(1)),
        format!("{} 1/3: Ann leads 1-0", id(1)),
        format!("{} 2/3: Ann wins the series 2-0", id(1)),
        format!("{} 1: Player 1 leads 1-0", id(4)),
        format!("{} 2", id(4)),
    ];
    assert!(
        list.lines().count() == 7
            && list.lines().zip(&endings).all(|(line, end)| line.ends_with(end)),
        "{list}"
    );
    assert!(list.contains("  Ann    李明 ") && list.contains("  李明   Ann  "), "{list}");
}

#[test]
fn quitting_on_a_rematchs_empty_board_gives_the_score() {
    let printed = Sandbox::new().run("--x-name Ann", "b2\nresign\ny\nquit\n").ok();
    assert!(printed.ends_with("No move was made. Ann leads 1-0.\n"), "{printed}");
}
