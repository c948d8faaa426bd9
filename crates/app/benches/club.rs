//! `best` against itself, through the program: under a short clock, and with swap2.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::collections::HashSet;
use std::process::{Command, Stdio};

use serde_json::Value;

const GAMES: usize = 200;

fn main() {
    if !support::is_wanted() {
        return;
    }
    // From an empty board X wins quickly. After swap2, many games go on until the board is full.
    let events = play("--rule standard --swap2 --clock 0.05");
    let flags = events.iter().filter(|event| event["by"] == "time").count();
    let least = events.iter().filter_map(|event| event["left_ms"].as_u64()).min().unwrap();
    println!(
        "3 seconds each: {flags} of {GAMES} games lost on time; the least time left was {least} ms"
    );

    let events = play("--rule standard --swap2 --think-ms 100");
    let (mut points, mut openings, mut added) = (0.0, HashSet::new(), 0);
    for game in events.chunk_by(|one, next| one["game"] == next["game"]) {
        let choices: Vec<_> = game.iter().filter(|event| event["event"] == "side_chosen").collect();
        let (last, result) = (choices[choices.len() - 1], &game[game.len() - 1]["result"]);
        let is_openers_choice = last["player"] == "X";
        points += match result {
            _ if result == "draw" => 0.5,
            _ => f64::from((*result == last["choice"]) == is_openers_choice),
        };
        openings.insert([1, 2, 3].map(|ply| game[ply]["cell"].to_string()));
        added += choices.len() - 1;
    }
    let (score, openings) = (100.0 * points / GAMES as f64, openings.len());
    println!(
        "swap2: the opener scores {score:.1}%, with {openings} openings; two stones were added {added} times"
    );
}

/// The events of all the games.
fn play(options: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("moves.jsonl");
    let arguments = format!("--x best --o best --threads 1 --games {GAMES} {options} --log");
    let mut program = Command::new(support::PROGRAM);
    assert!(
        program
            .args(arguments.split(' '))
            .arg(&log)
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    std::fs::read_to_string(log)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
