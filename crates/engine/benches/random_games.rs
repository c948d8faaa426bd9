//! Random games a second through the public API, beside OpenSpiel's C++.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_domain::{Engine, Game, Record, Rules, Turn};
use tictactoe_engine::StandardEngine;

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/open_spiel_rate.py");
const ROUNDS: usize = 9;

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this argument.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    for (size, peers_name) in [("3x3", "tic_tac_toe"), ("15x15", "gomoku")] {
        let empty = Record::new(Rules::for_size(size.parse().unwrap()));
        // In turns, so that a machine whose speed drifts treats both alike.
        let round = |_| (rate(&empty), peer(peers_name).unwrap_or(f64::NAN));
        let mut rounds: Vec<(f64, f64)> = (0..ROUNDS).map(round).collect();
        let ratio = |&(ours, theirs): &(f64, f64)| ours / theirs;
        rounds.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
        let (ours, theirs) = rounds[ROUNDS / 2];
        if theirs.is_nan() {
            println!("{size}: {ours:.0} games a second; python3 has no open_spiel");
        } else {
            let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|n| ratio(&rounds[n]));
            println!(
                "{size}: {ours:.0} games a second, OpenSpiel {theirs:.0}: {median:.2} times ({least:.2} to {most:.2})"
            );
        }
    }
}

fn rate(empty: &Record) -> f64 {
    let (mut rng, began, mut games) = (Rng::with_seed(1), Instant::now(), 0);
    let mut legal = Vec::new();
    while games % 100 != 0 || began.elapsed() < Duration::from_secs(1) {
        let mut game = StandardEngine.start(black_box(empty)).unwrap();
        while game.view().status().to_move().is_some() {
            legal.clear();
            legal.extend(game.view().legal_cells().iter());
            let cell = legal[rng.usize(..legal.len())];
            game.turn().unwrap().play(cell).unwrap();
        }
        black_box(game.view());
        games += 1;
    }
    f64::from(games) / began.elapsed().as_secs_f64()
}

fn peer(game: &str) -> Option<f64> {
    let output = Command::new("python3").args([PEER, game]).output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}
