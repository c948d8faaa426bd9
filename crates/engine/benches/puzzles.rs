//! How long the judge of a puzzle takes, and whether a long analysis disagrees with it.
//!
//! `--bench puzzles -- times`, `first` or `later` runs one part. `-- rest` does as `first` for all the wins
//! outside its sample, and is for a new set of puzzles.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_domain::{
    Cancel, Cell, Computer, Engine, Puzzle, Question, Record, Scope, Value, Verdict,
};
use tictactoe_engine::{StandardComputer, StandardEngine, built_in_puzzles};

const SAMPLE: usize = 200;
const DEFAULT_THINK: Duration = Duration::from_secs(1);
const LONG: Duration = Duration::from_secs(10);
/// The analysis whose best moves are timed.
const SHORT: Duration = Duration::from_millis(50);

fn main() {
    let has = |word: &str| std::env::args().any(|argument| argument == word);
    if !has("--bench") {
        return;
    }
    let mut sample: Vec<&Puzzle> = built_in_puzzles().iter().collect();
    Rng::with_seed(1).shuffle(&mut sample);
    let rest = sample.split_off(SAMPLE);
    if has("rest") {
        let wins = rest.into_iter().filter(|it| !it.kind.is_defence());
        return fairness("first", &Vec::from_iter(wins.map(|puzzle| (puzzle, 0))), LONG);
    }
    let runs = |part| has(part) || !["times", "later", "first"].into_iter().any(has);
    if runs("times") {
        times();
    }
    if runs("later") {
        let second = sample.iter().filter(|it| it.solution.len() > 3).map(|&puzzle| (puzzle, 2));
        fairness("second", &Vec::from_iter(second), DEFAULT_THINK);
    }
    if runs("first") {
        fairness("first", &Vec::from_iter(sample.iter().map(|&puzzle| (puzzle, 0))), LONG);
    }
}

fn question(record: &Record, time: Duration) -> Question {
    Question::about(&StandardEngine.review(record).unwrap(), time).unwrap()
}

/// Whether `cell` is right in place of the solution's move with the index `ply`.
fn is_right(puzzle: &Puzzle, ply: usize, cell: Cell) -> bool {
    let (played, rest) = puzzle.solution.split_at(ply);
    let record = puzzle.start.clone().with_moves(played.to_vec()).then(cell);
    let verdict =
        StandardComputer.judge_puzzle_move(&record, puzzle.kind, rest, &Cancel::default());
    matches!(verdict.unwrap(), Verdict::Right(_))
}

/// In each position of each solution: an analysis's three best moves, and one at random. The slow verdicts are
/// too rare for a sample.
fn times() {
    let (mut times, mut rng) = (Vec::new(), Rng::with_seed(1));
    for puzzle in built_in_puzzles() {
        for ply in (0..puzzle.solution.len()).step_by(2) {
            let record = puzzle.start.clone().with_moves(puzzle.solution[..ply].to_vec());
            let analysis =
                StandardComputer.analyze(&question(&record, SHORT), Scope::BestMove).unwrap();
            let legal: Vec<Cell> =
                StandardEngine.review(&record).unwrap().legal_cells().iter().collect();
            for cell in analysis.candidates.iter().map(|it| it.cell).chain(rng.choice(legal)) {
                let began = Instant::now();
                is_right(puzzle, ply, cell);
                times.push(began.elapsed());
            }
        }
    }
    times.sort_unstable();
    let [median, most, all] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} verdicts: a median of {median:.1?}, 99% within {most:.1?}, all within {all:.1?}",
        times.len()
    );
}

/// Analyzes every move at each of `positions`. Those that are proved to win must be right, and so must a defence
/// that is proved to draw. No solution may be proved to lose.
fn fairness(name: &str, positions: &[(&Puzzle, usize)], time: Duration) {
    let check = |&(puzzle, ply): &(&Puzzle, usize)| {
        let record = puzzle.start.clone().with_moves(puzzle.solution[..ply].to_vec());
        let cells =
            StandardComputer.analyze(&question(&record, time), Scope::EachMove).unwrap().cells;
        let is_unfair = |&&(cell, value): &&(Cell, Value)| match value {
            Value::Win => !is_right(puzzle, ply, cell),
            Value::Draw => puzzle.kind.is_defence() && !is_right(puzzle, ply, cell),
            Value::Loss => cell == puzzle.solution[ply],
            Value::Unknown => false,
        };
        let tell = |(cell, value): &&(Cell, Value)| {
            println!("  {}, ply {ply}: {cell} is a proved {value}", puzzle.id)
        };
        (
            cells.iter().filter(|it| it.1 == Value::Win).count(),
            cells.iter().filter(is_unfair).inspect(tell).count(),
        )
    };
    let share = positions.len().div_ceil(thread::available_parallelism().unwrap().get());
    let counts: Vec<(usize, usize)> = thread::scope(|scope| {
        let parts = positions
            .chunks(share)
            .map(|part| scope.spawn(move || Vec::from_iter(part.iter().map(check))));
        Vec::from_iter(parts).into_iter().flat_map(|part| part.join().unwrap()).collect()
    });
    let (wins, unfair) = counts.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    println!(
        "{} {name} moves at {time:?}: {wins} cells proved to win, {unfair} judged otherwise",
        positions.len()
    );
}
