//! A puzzle's rating, from how often the levels solve it.

use std::collections::HashMap;
use std::time::Duration;

use tictactoe_domain::{Cancel, Cell, Computer, Engine, Level, Player, Puzzle, Question, Verdict};
use tictactoe_engine::{StandardComputer, StandardEngine, level_rating};

/// How often each of the levels 1 to 9 tries it. The upper ones are slow, and vary less.
const TRIES: [u64; 9] = [16, 16, 16, 16, 8, 8, 8, 4, 2];
const RATINGS: (u32, u32) = (200, 3000);
/// A crowded board and a long line are harder for people than for a level, which takes one move at a time.
const POINTS_A_STONE: usize = 4;
const POINTS_A_REPLY: usize = 80;

/// The rating against which the levels would be expected to score as they do. `right` are the right first moves.
pub(crate) fn measure(puzzle: &Puzzle, right: &[Cell]) -> Option<u32> {
    let levels: Vec<Level> = (1..=TRIES.len()).filter_map(Level::from_number).collect();
    let (mut verdicts, mut score) = (HashMap::new(), 0.0);
    for (&level, tries) in levels.iter().zip(TRIES) {
        for seed in 0..tries {
            score += f64::from(solves(puzzle, right, (level, seed), &mut verdicts)?) / tries as f64;
        }
    }
    let expected = |rating: u32| -> f64 {
        let odds = |&level: &Level| {
            10_f64.powf((f64::from(rating) - f64::from(level_rating(level))) / 400.0)
        };
        levels.iter().map(|level| 1.0 / (1.0 + odds(level))).sum()
    };
    let rating = (RATINGS.0..RATINGS.1).step_by(10).find(|&rating| expected(rating) <= score);
    let board = puzzle.start.starting_board();
    let stones: usize = Player::BOTH.iter().map(|&player| board.marks(player).len()).sum();
    let extra = POINTS_A_STONE * stones + POINTS_A_REPLY * (puzzle.solution.len() / 2);
    Some((rating.unwrap_or(RATINGS.1) + extra as u32) / 10 * 10)
}

/// Whether the level finds a right move in each position of the solution.
fn solves(
    puzzle: &Puzzle,
    right: &[Cell],
    (level, seed): (Level, u64),
    verdicts: &mut HashMap<(usize, Cell), bool>,
) -> Option<bool> {
    for ply in (0..puzzle.solution.len()).step_by(2) {
        let (played, rest) = puzzle.solution.split_at(ply);
        let record = puzzle.start.clone().with_moves(played.to_vec());
        let mut question = Question::about(&StandardEngine.review(&record).ok()?, Duration::MAX)?;
        question.seed = seed;
        let cell = StandardComputer.choose(&question, level)?;
        let judge = || {
            let verdict = StandardComputer.judge_puzzle_move(
                &record.then(cell),
                puzzle.kind,
                rest,
                &Cancel::default(),
            );
            matches!(verdict, Some(Verdict::Right(_)))
        };
        let is_right = match ply {
            0 => right.contains(&cell),
            _ => cell == rest[0] || *verdicts.entry((ply, cell)).or_insert_with(judge),
        };
        if !is_right {
            return Some(false);
        }
    }
    Some(true)
}
