//! Questions to the log: its filters, and each player's record.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines};

/// A game that X opens in a corner. Then the loser resigns, or without one it is left.
fn game(id: &str, time: &str, side: usize, [x, o]: [&str; 2], winner: &str) -> String {
    let seat = |who: &str| {
        if who.starts_with(char::is_uppercase) { "human".into() } else { who.to_owned() }
    };
    let name = |who: &str| who.starts_with(char::is_uppercase).then(|| who.to_owned());
    let mut rows = vec![".".repeat(side); side];
    rows[side - 1].replace_range(..1, "X");
    let events = [
        json!({"event": "game_started", "columns": side, "rows": side, "in_a_row": 3, "exact": false,
            "x": seat(x), "o": seat(o), "x_name": name(x), "o_name": name(o)}),
        json!({"event": "move_played", "ply": 1, "player": "X", "cell": "a1"}),
        match winner {
            "" => json!({"event": "game_left"}),
            _ => {
                json!({"event": "game_ended", "result": winner, "by": "resignation", "board": rows.join("/")})
            }
        },
    ];
    let line = |(seq, mut event): (u32, Value)| {
        (event["timestamp"], event["v"]) = (format!("2026-{time}Z").into(), 1.into());
        (event["game"], event["seq"]) = (id.into(), seq.into());
        format!("{event}\n")
    };
    (1..).zip(events).map(line).collect()
}

/// The sandbox is nine hours ahead of UTC.
fn five_games() -> String {
    [
        game("a", "03-01T14:59:59.999999", 3, ["Zoë", "best"], "O"),
        game("b", "03-01T15:00:00", 15, ["best", "Zoë"], "X"),
        game("c", "03-02T14:59:59.999999", 15, ["ZOË", "Bo"], "X"),
        game("d", "03-02T15:00:00", 15, ["human", "easy"], ""),
        game("e", "03-03T00:00:00", 3, ["Bo", "Zoë"], "X"),
    ]
    .concat()
}

fn ids(sandbox: &Sandbox, filters: &str) -> String {
    let games = json_lines(&sandbox.run(&format!("log --json {filters}"), "").ok());
    games.iter().map(|game| game["game"].as_str().unwrap()).collect()
}

#[test]
fn the_filters_choose_the_same_games_for_the_table_the_json_and_the_stats() {
    let sandbox = Sandbox::with_log(five_games());
    for (filters, wanted) in [
        ("--since 2026-03-02 --until 2026-03-02", "bc"),
        ("--until '2026-03-01 15:00Z'", "ab"),
        ("--size 15 -n 2", "cd"),
        ("--last 99999999999", "abcde"),
        ("--result O", "a"),
        ("--result unfinished", "d"),
        ("--player zoë", "abce"),
        ("--player bo --player ZOË", "ce"),
        ("--player human --player human", "ce"),
        ("--loser human --winner BEST", "ab"),
        ("--loser zoë --size 3", "ae"),
    ] {
        assert_eq!(ids(&sandbox, filters), wanted, "{filters}");
        let table = sandbox.run(&format!("log list {filters}"), "").ok();
        assert_eq!(table.lines().skip(1).map(|row| &row[..1]).collect::<String>(), wanted);
        let stats = sandbox.run(&format!("log stats --json {filters}"), "").json();
        assert_eq!(stats["games"], wanted.len(), "{filters}");
    }
}

#[test]
fn no_match_is_no_failure_and_a_bad_filter_is_wrong_usage() {
    let sandbox = Sandbox::with_log(five_games());
    for command in ["log", "log --json", "log stats", "log stats --json"] {
        let ran = sandbox.run(&format!("{command} --result draw"), "");
        ran.says(0, "No game in");
        assert_eq!(ran.out.is_empty(), command != "log stats --json");
    }
    sandbox
        .run("log --since 03/04/2026", "")
        .says(2, "could be 2026-04-03 or 2026-03-04; write 2026-12-25");
    sandbox.run("log stats --until soon", "").says(2, "yesterday");
    sandbox.run("log --player a --player b --player c", "").says(2, "only two");
}

#[test]
fn the_newest_games_are_read_from_the_end_and_agree_with_the_whole_list() {
    let filler = |from: usize| {
        (from..from + 200)
            .map(|n| game(&format!("f{n}"), "01-01T00:00:00", 3, ["easy"; 2], "X"))
            .collect::<String>()
    };
    let sandbox = Sandbox::with_log(five_games() + "damaged\n" + &filler(0));
    sandbox.run("", "b2\nhint\n").ok();
    let log = std::fs::read_to_string(sandbox.log()).unwrap() + &filler(200);
    std::fs::write(sandbox.log(), log).unwrap();
    // No warning, so the damaged line was not read.
    assert_eq!(ids(&sandbox, "-n 2"), "f398f399");

    sandbox.run("resume", "a1\n");
    for filters in ["", "--size 15", "--player human", "--all"] {
        let all = sandbox.run(&format!("log --json {filters}"), "").out;
        let last = sandbox.run(&format!("log --json -n 2 {filters}"), "").out;
        assert!(all.ends_with(&last) && last.lines().count() == 2, "{filters}: {last}");
    }
}

#[test]
fn each_player_has_a_record_and_a_form_against_everyone_and_each_level() {
    let sandbox = Sandbox::with_log(five_games());
    let best = json!([{"level": "best", "wins": 0, "losses": 2, "draws": 0, "form": "LL"}]);
    let players = json!([
        {"player": "Zoë", "wins": 1, "losses": 3, "draws": 0, "form": "LLWL", "against": best},
        {"player": "Bo", "wins": 1, "losses": 1, "draws": 0, "form": "LW", "against": []},
        {"player": "best", "wins": 2, "losses": 0, "draws": 0, "form": "WW", "against": []},
    ]);
    assert_eq!(sandbox.run("log stats --json", "").json()["players"], players);
    let table = sandbox.run("log stats", "").ok();
    assert!(
        table.contains(
            "Zoë     all          4     1       3      0    25%  LLWL\n        best         2"
        ),
        "{table}"
    );

    sandbox.run("--x hard --o hard --games 11", "").ok();
    let hard = &sandbox.run("log stats --json -n 11", "").json()["players"][0];
    assert_eq!((&hard["draws"], &hard["form"]), (&22.into(), &"DDDDDDDDDD".into()));
}

#[test]
fn openings_get_a_line_then_a_table_and_only_then_a_map() {
    let sandbox = Sandbox::new();
    let after = |openings: &[&str]| {
        openings
            .iter()
            .for_each(|cell| drop(sandbox.run(&format!("--size 15 --moves {cell}"), "")));
        let stats = sandbox.run("log stats", "").ok();
        ["only opening move on 15x15, 5 in a row: h8", "Opening  Games", "a b c d"]
            .map(|part| stats.contains(part))
    };
    assert_eq!(after(&["h8", "h8"]), [true, false, false]);
    assert_eq!(after(&["h9"]), [false, true, false]);
    assert_eq!(after(&["g7", "i9", "a1"]), [false, true, true]);
}
