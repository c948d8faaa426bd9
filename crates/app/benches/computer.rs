//! The computer player: how fast it proves, how many forced wins it finds, and how well it keeps time.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::time::{Duration, Instant};

use tictactoe_domain::{
    Analysis, Cell, Computer, Engine, Game, Level, Question, Record, Rules, Scope, Turn, Value,
    Variant,
};
use tictactoe_engine::{StandardComputer, StandardEngine};

const DEFAULT_THINK: Duration = Duration::from_secs(1);
const THINK: Duration = Duration::from_millis(100);

fn main() {
    if support::is_wanted() {
        proofs();
        forced_wins();
        variants();
        punctuality();
    }
}

fn empty(size: &str, in_a_row: usize) -> Record {
    Record::new(Rules::new(size.parse().unwrap(), in_a_row).unwrap())
}

fn question(record: &Record, time: Duration) -> Question {
    Question::about(&StandardEngine.review(record).unwrap(), time).unwrap()
}

fn proofs() {
    for (size, in_a_row) in [
        ("4x3", 3),
        ("4", 3),
        ("4", 4),
        ("5", 4),
        ("6x5", 4),
        ("6", 5),
        ("7", 5),
        ("8x4", 4),
        ("9x4", 4),
    ] {
        let (record, began) = (empty(size, in_a_row), Instant::now());
        let analysis =
            StandardComputer.analyze(&question(&record, Duration::from_secs(60)), Scope::BestMove);
        let Analysis { value, nodes, .. } = analysis.unwrap();
        println!("{}: {value} in {:.1?}, {nodes} nodes", record.rules(), began.elapsed());
    }
    println!(
        "peak memory: {:.0} MiB",
        support::peak_memory(std::process::id()).unwrap_or(f64::NAN)
    );
}

fn forced_wins() {
    let prove = |line: &str| {
        let (plies, moves) = line.split_once(' ').unwrap();
        let record = empty("15", 5).with_moves(Cell::parse_list(moves).unwrap());
        let analysis = StandardComputer.analyze(&question(&record, DEFAULT_THINK), Scope::BestMove);
        (plies.parse().unwrap(), analysis.unwrap().value == Value::Win)
    };
    let results: Vec<(u32, bool)> = support::data(include_str!("wins.txt")).map(prove).collect();
    for lengths in [9..=15, 17..=23, 9..=23] {
        let within = results.iter().filter(|(plies, _)| lengths.contains(plies));
        let proved = within.clone().filter(|(_, is_proved)| *is_proved).count();
        println!("wins in {lengths:?} plies: {proved} of {} proved", within.count());
    }
}

/// How often a win is proved so many plies before level 8 wins a game against itself.
fn variants() {
    for variant in [Variant::Freestyle, Variant::Renju, Variant::Caro] {
        let start = Record::new(empty("15", 5).rules().with_variant(variant).unwrap());
        let play = |opening| {
            let mut game = StandardEngine
                .start(&start.clone().with_moves(Cell::parse_list(opening).ok()?))
                .ok()?;
            while let Some(question) = Question::about(game.view(), DEFAULT_THINK) {
                game.turn()?.play(StandardComputer.choose(&question, Level::Eight)?).unwrap();
            }
            game.view().status().outcome()?.winner().map(|_| game.record().clone())
        };
        let games: Vec<Record> =
            support::data(include_str!("openings.txt")).filter_map(play).take(50).collect();
        let proved = [5, 9, 13].map(|plies| {
            let is_proved = |game: &&Record| {
                let before = (*game).clone().truncated(game.moves().len().saturating_sub(plies));
                let analysis =
                    StandardComputer.analyze(&question(&before, DEFAULT_THINK), Scope::BestMove);
                analysis.unwrap().value == Value::Win
            };
            games.iter().filter(is_proved).count()
        });
        println!(
            "{variant}: {proved:?} of {} proved 5, 9 and 13 plies before the end",
            games.len()
        );
    }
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
