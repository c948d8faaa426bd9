//! How long the judge of a puzzle takes, and whether a long analysis disagrees with it.
//!
//! `--bench puzzles -- times` or `-- fairness` runs one of the two.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_domain::{
    Cancel, Cell, Computer, Engine, Puzzle, Question, Record, Scope, Value, Verdict,
};
use tictactoe_engine::{StandardComputer, StandardEngine, built_in_puzzles};

const SAMPLE: usize = 200;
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
    sample.truncate(SAMPLE);
    if !has("fairness") {
        times(&sample);
    }
    if !has("times") {
        fairness(&sample);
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

/// In each position of each solution: an analysis's three best moves, and one at random.
fn times(sample: &[&Puzzle]) {
    let (mut times, mut rng) = (Vec::new(), Rng::with_seed(1));
    for puzzle in sample {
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

/// An analysis of every first move. Those that it proves to win must be right, and no right one may be proved to lose.
fn fairness(sample: &[&Puzzle]) {
    let (mut wins, mut unfair) = (0, 0);
    for puzzle in sample {
        let analysis =
            StandardComputer.analyze(&question(&puzzle.start, LONG), Scope::EachMove).unwrap();
        for (cell, value) in analysis.cells {
            wins += usize::from(value == Value::Win);
            let is_unfair = match value {
                Value::Win => !is_right(puzzle, 0, cell),
                Value::Loss => cell == puzzle.solution[0],
                _ => puzzle.kind.is_defence() && !is_right(puzzle, 0, cell) && value == Value::Draw,
            };
            if is_unfair {
                unfair += 1;
                println!("{}: {cell} is a proved {value}", puzzle.id);
            }
        }
    }
    println!(
        "{} puzzles, {wins} first moves proved to win, {unfair} judged otherwise",
        sample.len()
    );
}
