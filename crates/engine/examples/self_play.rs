//! Prints games that the computer plays against itself, one a line, for the `train` example. With
//! `openings` in place of `games`, it prints even openings for matches; and with `wins`, positions in
//! which the search finds a forced win of 9 to 23 plies.
//!
//! `cargo run --release -p tictactoe-engine --features tuning --example self_play -- games COUNT NODES SEED`

use std::error::Error;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::{Cell, Engine, Game, Question, Record, Rules, Size, Turn, Variant};
use tictactoe_engine::StandardEngine;
use tictactoe_engine::tuning::{self, Searches};

/// The rules of the games: how often each is drawn, the side of the board, and the length that wins.
const RULES: [(usize, usize, usize, Variant); 7] = [
    (36, 15, 5, Variant::Freestyle),
    (5, 15, 5, Variant::Renju),
    (3, 15, 5, Variant::Caro),
    (3, 15, 5, Variant::Standard),
    (2, 20, 5, Variant::Freestyle),
    (1, 6, 4, Variant::Freestyle),
    (1, 15, 6, Variant::Freestyle),
];
/// One game in so many starts from marks all over the board, as composed problems do.
const STREWN_GAMES: u32 = 10;
/// The side of the square in which any other game starts.
const PATCH: usize = 6;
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
const LONGEST: usize = 80;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [task, count, nodes, seed] = &words[..] else {
        return Err("give games, openings or wins, COUNT, NODES and SEED".into());
    };
    let (nodes, mut rng) = (nodes.parse()?, Rng::with_seed(seed.parse()?));
    for _ in 0..count.parse::<usize>()? {
        let line = if task == "games" {
            let mut weighted = RULES.iter().flat_map(|rules| std::iter::repeat_n(rules, rules.0));
            let drawn = weighted.nth(rng.usize(..RULES.iter().map(|rules| rules.0).sum::<usize>()));
            let &(_, side, in_a_row, variant) = drawn.ok_or("no rules")?;
            let rules = Rules::new(Size::new(side, side)?, in_a_row)?.with_variant(variant)?;
            let (patch, marks) = if side > PATCH && rng.u32(..STREWN_GAMES) == 0 {
                (side, 12..=45)
            } else {
                (PATCH, 3..=9)
            };
            let opening = opening(rules, (patch, marks), OPEN, nodes / 4, &mut rng);
            format!("{variant} {side} {in_a_row} {}", game(&opening, nodes, &mut rng)?)
        } else if task == "wins" {
            forced_win(Rules::for_size(Size::new(15, 15)?), nodes, &mut rng)
        } else {
            Cell::spell_list(
                opening(Rules::for_size(Size::new(15, 15)?), (PATCH, 3..=6), EVEN, nodes, &mut rng)
                    .moves(),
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

/// So many random marks in a square with the side `patch`, which the search scores within `limit`.
fn opening(
    rules: Rules,
    (patch, marks): (usize, RangeInclusive<usize>),
    limit: i32,
    nodes: u64,
    rng: &mut Rng,
) -> Record {
    loop {
        let [column, row] = [(); 2].map(|()| rng.usize(..=rules.size().rows() - patch));
        let mut cells: Vec<Cell> = (0..patch * patch)
            .filter_map(|i| Cell::new(column + i % patch, row + i / patch))
            .collect();
        rng.shuffle(&mut cells);
        let record =
            Record::new(rules).with_moves(cells.into_iter().take(rng.usize(marks.clone())));
        let mut is_within = |nodes, limit: i32| {
            let found =
                question(&record, rng).and_then(|question| Searches::of(nodes).best(&question));
            found.is_some_and(|(_, score)| score.abs() <= limit)
        };
        if is_within(nodes / 20, limit + 100) && is_within(nodes, limit) {
            return record;
        }
    }
}

/// The moves, each as `BEST:SCORE`, or as `BEST:SCORE:CELL` where another was played.
fn game(opening: &Record, nodes: u64, rng: &mut Rng) -> Result<String, Box<dyn Error>> {
    let (mut game, mut searches) = (StandardEngine.start(opening)?, Searches::of(nodes));
    let mut line = Cell::spell_list(opening.moves());
    for _ in 0..LONGEST {
        let Some(mut question) = Question::about(game.view(), Duration::MAX) else { break };
        question.seed = rng.u64(..);
        let (best, score) = searches.best(&question).ok_or("no move")?;
        line += &format!(" {best}:{score}");
        // Only the side that is ahead strays, which keeps the game open.
        let strays = (0..DECIDED).contains(&score) && rng.u32(..STRAY_MOVES) == 0;
        let stray = || {
            let (moves, breadth) = (tuning::likeliest(&question), rng.usize(2..16));
            moves.get(rng.usize(..breadth)).copied()
        };
        let stray = strays.then(stray).flatten().filter(|&cell| cell != best);
        line.extend(stray.map(|cell| format!(":{cell}")));
        game.turn().ok_or("no turn")?.play(stray.unwrap_or(best))?;
    }
    Ok(line)
}

/// The plies of the win, and the moves up to it: one of the winner's turns late in a new game.
fn forced_win(rules: Rules, nodes: u64, rng: &mut Rng) -> String {
    loop {
        let mut record = opening(rules, (PATCH, 3..=6), OPEN, GAME_NODES, rng);
        while let Some((best, _)) =
            question(&record, rng).and_then(|question| Searches::of(GAME_NODES).best(&question))
        {
            record = record.then(best);
        }
        let Some(keep) = record.moves().len().checked_sub(9 + 2 * rng.usize(..8)) else { continue };
        let record = record.truncated(keep);
        let found = question(&record, rng).and_then(|question| Searches::of(nodes).best(&question));
        if let Some(plies @ 9..=23) = found.map(|(_, score)| WIN - score) {
            return format!("{plies} {}", Cell::spell_list(record.moves()));
        }
    }
}
