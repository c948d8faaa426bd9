//! Clocks, in the program and in its log.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines};

/// The file is never edited.
const LOG: &str = include_str!("../fixtures/format-2-clocks.jsonl");

#[test]
fn a_flag_falls_while_the_program_waits_for_a_move() {
    let sandbox = Sandbox::new();
    sandbox.start("--clock 0.002 --best-of 1").until("b2\n", "O ran out of time").finish().ok();
    let game = sandbox.run("show --json", "").json();
    assert_eq!(
        json!(["result", "by", "clock_ms", "increment_ms"].map(|key| &game[key])),
        json!(["X", "time", 120, 0])
    );
    assert!(sandbox.events().iter().all(|event| event["v"] == 2));
    assert!(sandbox.run("review", "").ok().contains("O lost on time"));
    assert!(sandbox.run("export --format sgf", "").ok().contains("RE[B+T]"));
    assert_eq!(sandbox.run("log stats --json", "").json()["x_wins"], 1);
    sandbox.run("log verify", "").ok();
}

#[test]
fn a_game_resumes_with_the_times_that_it_had_and_may_go_back_past_them() {
    let sandbox = Sandbox::new();
    sandbox.run("--clock 10+100", "a1\na2\nb1\n").ok();
    sandbox.run("resume", "undo\nundo\nc1\n").ok();
    let events = sandbox.events();
    assert_eq!(events[1]["left_ms"], 700_000);
    assert_eq!(
        [&events[5]["x_left_ms"], &events[5]["o_left_ms"]],
        [&events[3]["left_ms"], &events[4]["left_ms"]]
    );
    assert_eq!([&events[7]["x_left_ms"], &events[7]["o_left_ms"]], [700_000, 600_000]);
    sandbox.run("log verify", "").ok();
}

#[test]
fn a_loss_on_time_is_rated_unless_it_is_the_computers() {
    let sandbox = Sandbox::new();
    sandbox.start("--size 15 --x 1 --clock 0.002").until("", "O ran out of time").finish().ok();
    let lost = std::fs::read_to_string(sandbox.log()).unwrap();
    let won = lost.replace(r#""x":"easy","o":"human""#, r#""x":"human","o":"easy""#);
    let rated =
        |log| Sandbox::with_log(log).run("progress --json", "").json()["rated_games"].clone();
    assert_eq!([rated(lost), rated(won)], [1, 0]);
}

#[test]
fn a_clock_that_cannot_be_is_a_usage_error() {
    for clock in ["0", "-1", "5+", "five", "5:00", "9999"] {
        Sandbox::new().run(&format!("--clock {clock}"), "").says(2, "--clock");
    }
}

#[test]
fn a_log_with_clocks_swap2_and_draws_reads_as_it_always_must() {
    let sandbox = Sandbox::with_log(LOG);
    sandbox.run("log verify", "").ok();
    let brief = |game: &Value| {
        json!(["opening", "clock_ms", "x_name", "result", "by"].map(|key| &game[key]))
    };
    assert_eq!(
        json_lines(&sandbox.run("log --json", "").ok()).iter().map(brief).collect::<Value>(),
        json!([
            ["swap2", 300_000, "Bo", "draw", "agreement"],
            [null, 3000, null, "X", "time"],
            [null, null, null, "draw", "agreement"],
        ])
    );
}

#[test]
fn the_audit_finds_times_and_choices_that_are_not_possible() {
    for (line, key, value, fault) in [
        (1, "left_ms", json!(303_001), "X's clock has gained"),
        (1, "left_ms", json!(302_000), "no clock runs before the first move"),
        (2, "left_ms", json!(3000), "X had none left"),
        (2, "left_ms", json!(100_000), "X's clock has lost 206.0s"),
        (2, "left_ms", json!(null), "left_ms is missing"),
        (4, "player", json!("X"), "X cannot choose add_two"),
        (4, "event", json!("other"), "swap2 calls for a choice first"),
        (7, "choice", json!("add_two"), "X cannot choose add_two"),
        (9, "x_left_ms", json!(400_000), "X has more than the clock gives"),
        (9, "choices", json!("X O"), "an order of choices"),
        (12, "o_left_ms", json!(5), "a take-back restores"),
        (17, "result", json!("O"), "no clock of X's was running"),
        (15, "clock_ms", json!(null), "wrong result"),
    ] {
        let mut events = json_lines(LOG);
        events[line][key] = value;
        let log: String = events.iter().map(|event| format!("{event}\n")).collect();
        let audit = Sandbox::with_log(log).run("log verify --json", "");
        assert!(audit.out.contains(fault), "{line} {key}: {audit:?}");
    }
}
