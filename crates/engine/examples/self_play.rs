//! Prints games that the computer plays against itself, one a line, for the `train` example. With
//! `openings` in place of `games`, it prints even openings for matches; and with `wins`, positions in
//! which the search finds a forced win of 9 to 23 plies.
//!
//! `cargo run --release -p tictactoe-engine --features tuning --example self_play -- games COUNT NODES SEED`

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::{Cell, Engine, Question, Record, Rules, Size};
use tictactoe_engine::{StandardEngine, tuning};

/// The side of the board and the length that wins. One is drawn for each game.
const RULES: [(usize, usize); 16] = {
    let mut rules = [(15, 5); 16];
    (rules[0], rules[1], rules[2]) = ((20, 5), (6, 4), (15, 6));
    rules
};
/// Scores within these are even, and still open.
const EVEN: i32 = 60;
const OPEN: i32 = 350;
const DECIDED: i32 = 20_000;
/// The search mostly meets positions that follow poor moves, so one move in so many is a random one.
const STRAY_MOVES: u32 = 7;
/// The score of a win, less a point for each ply.
const WIN: i32 = 30_000;
/// The search for each move of the games that forced wins are taken from.
const GAME_NODES: u64 = 15_000;
const LONGEST: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [task, count, nodes, seed] = &words[..] else {
        return Err("give games, openings or wins, COUNT, NODES and SEED".into());
    };
    let (nodes, mut rng) = (nodes.parse()?, Rng::with_seed(seed.parse()?));
    for _ in 0..count.parse::<usize>()? {
        let line = if task == "games" {
            let (side, in_a_row) = RULES[rng.usize(..RULES.len())];
            let rules = Rules::new(Size::new(side, side)?, in_a_row)?;
            format!(
                "{side} {in_a_row} {}",
                game(opening(rules, 9, OPEN, nodes / 8, &mut rng), nodes, &mut rng)
            )
        } else if task == "wins" {
            forced_win(Rules::for_size(Size::new(15, 15)?), nodes, &mut rng)
        } else {
            Cell::spell_list(
                opening(Rules::for_size(Size::new(15, 15)?), 6, EVEN, nodes, &mut rng).moves(),
            )
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

fn question(record: &Record, rng: &mut Rng) -> Option<Question> {
    let mut question = Question::about(&StandardEngine.review(record).ok()?, Duration::MAX)?;
    question.seed = rng.u64(..);
    Some(question)
}

/// From three to `most` random marks in a patch of 6x6, which the search scores within `limit`.
fn opening(rules: Rules, most: usize, limit: i32, nodes: u64, rng: &mut Rng) -> Record {
    loop {
        let [column, row] = [(); 2].map(|()| rng.usize(..=rules.size().rows() - 6));
        let mut patch: Vec<Cell> =
            (0..36).filter_map(|i| Cell::new(column + i % 6, row + i / 6)).collect();
        rng.shuffle(&mut patch);
        let record = Record::new(rules).with_moves(patch.into_iter().take(rng.usize(3..=most)));
        let mut is_within = |nodes, limit: i32| {
            let found =
                question(&record, rng).and_then(|question| tuning::search(&question, nodes));
            found.is_some_and(|(_, score)| score.abs() <= limit)
        };
        if is_within(nodes / 20, limit + 100) && is_within(nodes, limit) {
            return record;
        }
    }
}

/// The moves, each as `BEST:SCORE`, or as `BEST:SCORE:CELL` where another was played.
fn game(mut record: Record, nodes: u64, rng: &mut Rng) -> String {
    let mut line = Cell::spell_list(record.moves());
    while let Some(question) = question(&record, rng).filter(|_| record.moves().len() < LONGEST) {
        let Some((best, score)) = tuning::search(&question, nodes) else { break };
        line += &format!(" {best}:{score}");
        // Only the side that is ahead strays, which keeps the game open.
        let strays = (0..DECIDED).contains(&score) && rng.u32(..STRAY_MOVES) == 0;
        let stray = || {
            let (moves, breadth) = (tuning::likeliest(&question), rng.usize(2..16));
            moves.get(rng.usize(..breadth)).copied()
        };
        let stray = strays.then(stray).flatten().filter(|&cell| cell != best);
        line.extend(stray.map(|cell| format!(":{cell}")));
        record = record.then(stray.unwrap_or(best));
    }
    line
}

/// The plies of the win, and the moves up to it: one of the winner's turns late in a new game.
fn forced_win(rules: Rules, nodes: u64, rng: &mut Rng) -> String {
    loop {
        let mut record = opening(rules, 6, OPEN, GAME_NODES, rng);
        while let Some((best, _)) =
            question(&record, rng).and_then(|question| tuning::search(&question, GAME_NODES))
        {
            record = record.then(best);
        }
        let Some(keep) = record.moves().len().checked_sub(9 + 2 * rng.usize(..8)) else { continue };
        let record = record.truncated(keep);
        let found = question(&record, rng).and_then(|question| tuning::search(&question, nodes));
        if let Some(plies @ 9..=23) = found.map(|(_, score)| WIN - score) {
            return format!("{plies} {}", Cell::spell_list(record.moves()));
        }
    }
}
