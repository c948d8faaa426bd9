//! Makes the built-in puzzles from games between the levels, and prints them as the lines of
//! `src/puzzles/built_in.txt`. The same seed gives the same lines, on any number of threads.
//!
//! `puzzles SEED`

mod rating;
mod wanted;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;
use std::{env, thread};

use fastrand::Rng;
use tictactoe_domain::{
    Cancel, Cell, Computer, Effect, Engine, Level, Puzzle, PuzzleKind, Question, Record, Rules,
    Tactic,
};
use tictactoe_engine::tuning::{likely_task, right_moves, symmetric_key};
use tictactoe_engine::{StandardComputer, StandardEngine, puzzle_at};
use wanted::Wanted;

/// So many games are searched before the counts are brought up to date.
const BATCH: usize = 32;
/// The moves before a puzzle on 15x15. More make a board that is tiring to read.
const MOVES: RangeInclusive<usize> = 8..=60;

/// Those in which the `puzzles` benchmark has proved a win that the judge does not find.
const UNFAIR: [&str; 1] = ["win-sygwvp"];

struct Found {
    /// Which of the wanted sorts it is.
    sort: usize,
    key: u64,
    line: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(env::args().nth(1).ok_or("give a seed")?.parse()?);
    let (mut wanted, mut keys) = (wanted::all()?, HashSet::new());
    let share = BATCH.div_ceil(thread::available_parallelism()?.get());
    loop {
        let open: Vec<Rules> = wanted.iter().filter(|it| it.count > 0).map(|it| it.rules).collect();
        if open.is_empty() {
            return Ok(());
        }
        let games: Vec<(Rules, u64)> = (0..BATCH)
            .map(|_| (open[rng.u32(..open.len() as u32) as usize], rng.u64(..)))
            .collect();
        let search = |games: &[(Rules, u64)]| -> Vec<Found> {
            games
                .iter()
                .filter_map(|&(rules, seed)| best_in(&game(rules, seed)?, &wanted, &keys))
                .collect()
        };
        let found: Result<Vec<_>, _> = thread::scope(|scope| {
            let threads: Vec<_> =
                games.chunks(share).map(|games| scope.spawn(|| search(games))).collect();
            threads.into_iter().map(|thread| thread.join()).collect()
        });
        for Found { sort, key, line } in found.map_err(|_| "a thread failed")?.into_iter().flatten()
        {
            if wanted[sort].count > 0 && keys.insert(key) {
                wanted[sort].count -= 1;
                if !UNFAIR.iter().any(|id| line.starts_with(id)) {
                    writeln!(io::stdout(), "{line}")?;
                }
            }
        }
    }
}

/// Two levels that are close, from an empty board.
fn game(rules: Rules, seed: u64) -> Option<Record> {
    let (mut rng, mut record) = (Rng::with_seed(seed), Record::new(rules));
    let weaker = rng.u8(if rules == Rules::default() { 1..=3 } else { 2..=7 });
    let levels = [(); 2].map(|()| usize::from(weaker + rng.u8(..=1)));
    while record.moves().len() <= *MOVES.end()
        && let Some(mut question) =
            Question::about(&StandardEngine.review(&record).ok()?, Duration::MAX)
    {
        question.seed = seed;
        let level = Level::from_number(levels[record.moves().len() % 2])?;
        record = record.then(StandardComputer.choose(&question, level)?);
    }
    Some(record)
}

/// One puzzle of a game, as two would look alike. The sort that is furthest from its count comes first.
fn best_in(game: &Record, wanted: &[Wanted], keys: &HashSet<u64>) -> Option<Found> {
    let first = if game.rules() == Rules::default() { 1 } else { *MOVES.start() };
    let open = wanted.iter().filter(|it| it.rules == game.rules() && it.count > 0);
    let kinds: Vec<PuzzleKind> = open.map(|it| it.kind).collect();
    let candidate = |moves| {
        let record = game.clone().truncated(moves);
        let view = StandardEngine.review(&record).ok()?;
        let (kind, length) = likely_task(&view, &kinds)?;
        let sort = wanted.iter().position(|it| it.takes(game.rules(), kind, length))?;
        let key = symmetric_key(view.board(), view.status().to_move()?)?;
        (!keys.contains(&key)).then_some((sort, key, record, view))
    };
    let mut candidates: Vec<_> = (first..game.moves().len()).filter_map(candidate).collect();
    candidates.sort_by_key(|&(sort, ..)| Reverse(wanted[sort].share_left()));
    candidates.into_iter().find_map(|(sort, key, record, view)| {
        let kind = wanted[sort].kind;
        let right = right_moves(&view, kind)?;
        let puzzle = puzzle_at(&view, Some(kind), &Cancel::default())?;
        let length = puzzle.solution.len().div_ceil(2);
        let is_wanted = kind.is_defence() || wanted[sort].takes(game.rules(), kind, length);
        (is_wanted && right.contains(&puzzle.solution[0]) && is_clear(&puzzle)).then_some(())?;
        let [moves, solution] =
            [record.moves(), &puzzle.solution].map(|it| Cell::spell_list(it).replace(' ', ""));
        let (rules, rating) = (game.rules(), rating::measure(&puzzle, &right)?);
        let line = format!(
            "{} {rating} {} {} {moves} {solution}",
            puzzle.id,
            rules.size().rows(),
            rules.variant()
        );
        Some(Found { sort, key, line })
    })
}

/// Whether the solution does what the task says, so that each of its moves has a shape for a hint.
fn is_clear(puzzle: &Puzzle) -> bool {
    let threatens = |effect: &Effect| {
        effect.makes.as_ref().is_some_and(|it| {
            it.at.is_none() && !matches!(it.tactic, Tactic::Three | Tactic::OpenTwo)
        })
    };
    let is_forced = |effect: &Effect| effect.blocks.iter().any(|it| it.tactic == Tactic::Four);
    let effects =
        StandardComputer.describe_moves(&puzzle.start.clone().with_moves(puzzle.solution.clone()));
    match puzzle.kind {
        PuzzleKind::Block | PuzzleKind::Defend => !effects[0].blocks.is_empty(),
        _ => {
            threatens(&effects[0])
                && effects.iter().step_by(2).all(|it| threatens(it) || is_forced(it))
        }
    }
}
