//! Each level against the one below it, and whether a line that beat a level once beats it again.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::time::{Duration, Instant};

use tictactoe_domain::{Cell, Computer, Engine, Level, Player, Question, Record, Rules, Seat};
use tictactoe_engine::{StandardComputer, StandardEngine};

/// Five in a row needs many games, as its steps are close to the 90% that they must not pass.
const GAMES: usize = 1000;
const GAMES_OF_BEST: usize = 400;
const SMALL_GAMES: usize = 200;
/// For `best`. The others have all the time that their nodes take.
const THINK: Duration = Duration::from_millis(100);
/// So many winning lines are each tried on so many other seeds.
const LINES: usize = 5;
const SEEDS: u64 = 40;

fn main() {
    if !support::is_wanted() {
        return;
    }
    let five = Record::new(Rules::for_size("15".parse().unwrap()));
    let openings = support::data(include_str!("openings.txt"));
    let openings = openings.map(|line| five.clone().with_moves(Cell::parse_list(line).unwrap()));
    ladder(&openings.collect::<Vec<_>>(), GAMES);
    ladder(&[Record::default()], SMALL_GAMES);
    ladder(&[Record::new(Rules::new("7x6".parse().unwrap(), 4).unwrap())], SMALL_GAMES);
    (3..=10).map(level).for_each(|level| rote(&five, level));
}

fn level(number: usize) -> Level {
    Level::from_number(number).unwrap()
}

/// `None` once the game is over.
fn choose(record: &Record, level: Level, seed: u64) -> Option<Cell> {
    let time = if level == Level::Best { THINK } else { Duration::MAX };
    let mut question = Question::about(&StandardEngine.review(record).unwrap(), time)?;
    question.seed = seed;
    StandardComputer.choose(&question, level)
}

fn winner(record: &Record) -> Option<Player> {
    StandardEngine.review(record).unwrap().status().outcome()?.winner()
}

/// Plays on from `record` with X at the first level. Also gives the longest that each took.
fn play(mut record: Record, levels: [Level; 2], seed: u64) -> (Record, [Duration; 2]) {
    let mut longest = [Duration::ZERO; 2];
    loop {
        let (side, began) = (record.moves().len() % 2, Instant::now());
        let Some(cell) = choose(&record, levels[side], seed) else { return (record, longest) };
        longest[side] = longest[side].max(began.elapsed());
        record = record.then(cell);
    }
}

/// Each opening is played from both seats.
fn ladder(openings: &[Record], games: usize) {
    println!("{}, against the level below", openings[0].rules());
    for number in 2..=10 {
        let games = if level(number) == Level::Best { games.min(GAMES_OF_BEST) } else { games };
        let (mut points, mut slowest) = (0.0, Duration::ZERO);
        for game in 0..games {
            let (mut levels, side) = ([level(number - 1); 2], game % 2);
            levels[side] = level(number);
            let (end, longest) =
                play(openings[game / 2 % openings.len()].clone(), levels, game as u64);
            points += winner(&end).map_or(0.5, |winner| f64::from(winner == Player::BOTH[side]));
            slowest = slowest.max(longest[side]);
        }
        let (name, score) = (Seat::Computer(level(number)), 100.0 * points / games as f64);
        println!("  {name}: {score:.1}% of {games} games, and {slowest:.1?} at most for a move");
    }
}

/// Level 9 finds the lines, as X. They are repeated whatever `level` answers.
fn rote(empty: &Record, level: Level) {
    let games = (SEEDS..).map(|seed| play(empty.clone(), [Level::Nine, level], seed).0);
    let wins_again = |won: &Record, seed| {
        let mut record = empty.clone();
        for &cell in won.moves().iter().step_by(2) {
            if !StandardEngine.review(&record).unwrap().legal_cells().contains(cell) {
                break;
            }
            record = record.then(cell);
            let reply = choose(&record, level, seed);
            record = reply.into_iter().fold(record, Record::then);
        }
        winner(&record) == Some(Player::X)
    };
    let wins: Vec<usize> = games
        .filter(|game| winner(game) == Some(Player::X))
        .take(LINES)
        .map(|won| (0..SEEDS).filter(|&seed| wins_again(&won, seed)).count())
        .collect();
    println!("lines that beat {} win again on {wins:?} of {SEEDS} seeds", Seat::Computer(level));
}
