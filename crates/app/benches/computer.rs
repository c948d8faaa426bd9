//! The computer player: how fast it proves, how well it keeps time, and each level against the next.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::time::{Duration, Instant};

use tictactoe_domain::{
    Cell, Computer, Engine, Game, Level, Player, Question, Record, Rules, Scope, Turn,
};
use tictactoe_engine::{StandardComputer, StandardEngine};

const GAMES: usize = 100;
/// A tenth of the default, which only makes it harder for `best`.
const THINK: Duration = Duration::from_millis(100);

fn main() {
    if support::is_wanted() {
        proofs();
        punctuality();
        for levels in
            [[Level::Medium, Level::Easy], [Level::Hard, Level::Medium], [Level::Best, Level::Hard]]
        {
            ladder(levels);
        }
    }
}

fn empty(size: &str, in_a_row: usize) -> Record {
    Record::new(Rules::new(size.parse().unwrap(), in_a_row).unwrap())
}

fn question(record: &Record, time: Duration) -> Question {
    Question::about(&StandardEngine.review(record).unwrap(), time).unwrap()
}

fn proofs() {
    for (size, in_a_row) in
        [("4x3", 3), ("4", 3), ("4", 4), ("5", 4), ("6x5", 4), ("6", 5), ("8x4", 4), ("7", 5)]
    {
        let (record, began) = (empty(size, in_a_row), Instant::now());
        let analysis =
            StandardComputer.analyze(&question(&record, Duration::from_secs(60)), Scope::BestMove);
        println!("{}: {} in {:.1?}", record.rules(), analysis.unwrap().value, began.elapsed());
    }
    println!(
        "peak memory: {:.0} MiB",
        support::peak_memory(std::process::id()).unwrap_or(f64::NAN)
    );
}

/// Thinks about every 20th position of a game that fills much of the largest board.
fn punctuality() {
    let mut overrun = Duration::ZERO;
    for in_a_row in [5, 8, 26] {
        let mut game = StandardEngine.start(&empty("26", in_a_row)).unwrap();
        while let Some(question) = Question::about(game.view(), THINK) {
            if game.record().moves().len().is_multiple_of(20) {
                let began = Instant::now();
                StandardComputer.choose(&question, Level::Best);
                let chosen = began.elapsed();
                StandardComputer.analyze(&question, Scope::EachMove);
                overrun = overrun.max(chosen.max(began.elapsed() - chosen).saturating_sub(THINK));
            }
            // Medium blocks every threat, and is kept from winning, so that the board fills.
            let cell = StandardComputer.choose(&question, Level::Medium).unwrap();
            let goes_on = |&cell: &Cell| {
                StandardEngine
                    .review(&game.record().clone().then(cell))
                    .unwrap()
                    .status()
                    .to_move()
                    .is_some()
            };
            let Some(cell) =
                [cell].into_iter().chain(game.view().legal_cells().iter()).find(goes_on)
            else {
                break;
            };
            game.turn().unwrap().play(cell).unwrap();
        }
    }
    println!("26x26 at {THINK:?}: at most {overrun:.1?} over");
}

fn ladder(levels: [Level; 2]) {
    let openings = include_str!("openings.txt").lines().filter(|line| !line.starts_with('#'));
    let (mut points, mut slowest) = (0.0, Duration::ZERO);
    for (number, opening) in openings.flat_map(|line| [line; 2]).take(GAMES).enumerate() {
        let mut game = StandardEngine
            .start(&empty("15", 5).with_moves(Cell::parse_list(opening).unwrap()))
            .unwrap();
        let stronger = Player::BOTH[number % 2];
        while let Some(mut question) = Question::about(game.view(), THINK) {
            question.seed = number as u64;
            let (is_weaker, began) = (question.to_move != stronger, Instant::now());
            let cell = StandardComputer.choose(&question, levels[usize::from(is_weaker)]).unwrap();
            slowest = slowest.max(if is_weaker { Duration::ZERO } else { began.elapsed() });
            game.turn().unwrap().play(cell).unwrap();
        }
        points += game
            .view()
            .status()
            .outcome()
            .unwrap()
            .winner()
            .map_or(0.5, |winner| f64::from(winner == stronger));
    }
    println!(
        "{:?} scores {points} of {GAMES} against {:?}, and takes {slowest:.1?} at most",
        levels[0], levels[1]
    );
}
