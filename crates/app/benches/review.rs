//! How often a review names the turning point, and how often one with ten times the time agrees.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::time::{Duration, Instant};

use clap::Parser;
use tictactoe_domain::{Cancel, Cell, Computer, Engine, Level, Player, Question, Record, Rules};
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
    /// Also review each game for 30 seconds
    #[arg(long)]
    long: bool,
    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let options = Options::parse();
    let (mut named, mut agreed, mut longest) = (0, 0, Duration::ZERO);
    let games = (options.first..).filter_map(decisive_game).take(if options.bench {
        options.games
    } else {
        0
    });
    for (count, game) in (1..).zip(games) {
        let turning_point = |time| {
            let review =
                StandardComputer.review_game(&game, time, &Cancel::default(), &mut drop).unwrap();
            review.turning_point().map(|judged| judged.ply)
        };
        let (began, usual) = (Instant::now(), turning_point(USUAL));
        longest = longest.max(began.elapsed());
        let long = options.long.then(|| turning_point(10 * USUAL)).flatten();
        named += usize::from(usual.is_some());
        agreed +=
            usize::from(usual.zip(long).is_some_and(|(usual, long)| usual.abs_diff(long) <= 2));
        let agreement =
            if options.long { format!(", {agreed} agreed (now {long:?})") } else { String::new() };
        println!(
            "{count} games: {named} named (now {usual:?} of {}){agreement}, in {longest:.3?} at most",
            game.moves().len()
        );
    }
}

/// `hard` against `best` at 100 ms, from an even opening, each of which is played from both seats.
fn decisive_game(number: usize) -> Option<Record> {
    let openings = support::data(include_str!("openings.txt"));
    let opening = Cell::parse_list(openings.cycle().nth(number / 2)?).unwrap();
    let mut game = Record::new(Rules::for_size("15".parse().unwrap())).with_moves(opening);
    while let Some(mut question) =
        Question::about(&StandardEngine.review(&game).unwrap(), Duration::from_millis(100))
    {
        question.seed = number as u64;
        let level =
            if question.to_move == Player::BOTH[number % 2] { Level::Best } else { Level::Hard };
        game = game.then(StandardComputer.choose(&question, level)?);
    }
    StandardEngine.review(&game).unwrap().status().outcome()?.winner().map(|_| game)
}
