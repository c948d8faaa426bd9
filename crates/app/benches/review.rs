//! How often a review names a turning point and a shape, repeats itself, and agrees with one ten times as long.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::time::{Duration, Instant};

use clap::Parser;
use tictactoe_domain::{Cancel, Cell, Computer, Engine, Level, Question, Record, Review, Rules};
use tictactoe_engine::{StandardComputer, StandardEngine};

const USUAL: Duration = Duration::from_secs(3);

#[derive(Parser)]
struct Options {
    /// How many decisive games to review
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// The number of the first game, so that several runs can share the work
    #[arg(long, default_value_t = 0)]
    first: usize,
    /// Start from the even openings, and not from an empty board
    #[arg(long)]
    even: bool,
    /// Also review each game with ten times the time
    #[arg(long)]
    long: bool,
    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Debug, Default)]
struct Tally {
    games: usize,
    named: usize,
    repeated: usize,
    agreed: usize,
    marks: usize,
    shapes: usize,
    longest: Duration,
}

fn main() {
    let (options, mut tally) = (Options::parse(), Tally::default());
    let games = (options.first..).filter_map(|number| decisive_game(number, options.even));
    for game in games.take(if options.bench { options.games } else { 0 }) {
        let review = |time| {
            StandardComputer.review_game(&game, time, &Cancel::default(), &mut drop).unwrap()
        };
        let turning_point = |review: &Review| review.turning_point().map(|judged| judged.ply);
        let (began, usual) = (Instant::now(), review(USUAL));
        tally.longest = tally.longest.max(began.elapsed());
        let long = options.long.then(|| turning_point(&review(10 * USUAL))).flatten();
        let found = turning_point(&usual);
        let marks = usual.moves.iter().filter_map(|judged| judged.mark.as_ref());
        tally.marks += marks.clone().count();
        tally.shapes += marks.filter(|mark| mark.shape.is_some()).count();
        tally.games += 1;
        tally.named += usize::from(found.is_some());
        tally.repeated += usize::from(review(USUAL) == usual);
        tally.agreed +=
            usize::from(found.zip(long).is_some_and(|(found, long)| found.abs_diff(long) <= 2));
        println!(
            "{} moves, turning point {found:?}, long {long:?}: {tally:.2?}",
            game.moves().len()
        );
    }
}

/// A game on 15x15. Each pair of levels from 3 to 8 comes in turn.
fn decisive_game(number: usize, is_even: bool) -> Option<Record> {
    let opening = support::data(include_str!("openings.txt")).cycle().nth(number)?;
    let opening = Cell::parse_list(if is_even { opening } else { "" }).unwrap();
    let levels =
        [number % 6, (number + number / 6) % 6].map(|n| Level::from_number(3 + n).unwrap());
    let mut game = Record::new(Rules::for_size("15".parse().unwrap())).with_moves(opening);
    while let Some(mut question) = Question::about(&StandardEngine.review(&game).unwrap(), USUAL) {
        question.seed = number as u64;
        game = game.then(StandardComputer.choose(&question, levels[question.to_move as usize])?);
    }
    StandardEngine.review(&game).unwrap().status().outcome()?.winner().map(|_| game)
}
