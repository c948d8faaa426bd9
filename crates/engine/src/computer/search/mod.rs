//! Choosing and ranking moves where nothing can be proved, by iterative deepening. The search skips
//! unlikely moves, so its scores give estimates and never values.

mod alpha_beta;
pub(super) mod chance;
mod depth;
mod entry;
mod fours;
mod line;
mod pruning;
mod score;

use std::collections::HashMap;

use tictactoe_domain::Player;

pub(super) use self::alpha_beta::Noise;
use self::alpha_beta::Search;
use self::entry::Entry;
pub(super) use self::line::line;
pub(super) use self::score::Score;
use super::board::{PatternBoard, Point};
use super::budget::{Budget, OutOfBudget};
use super::eval::Evaluation;
use super::transposition::TranspositionTable;

const DEEPEST: i32 = 60;

/// The best move, with its score and the depth that was finished, unless there was no choice.
pub(super) fn best_move(
    board: &mut PatternBoard,
    me: Player,
    likeliest_first: &[Point],
    noise: Noise,
    budget: &mut Budget,
) -> (Point, Option<(Score, u32)>) {
    let mut moves: Vec<Point> =
        likeliest_first.iter().copied().filter(|&p| board.is_near(p)).collect();
    let mut table = TranspositionTable::new(budget.table_bytes());
    let (mut search, mut found) = (Search { table: &mut table, budget, noise }, None);
    for depth in 1..=DEEPEST.min(board.free_count() as i32) {
        if moves.is_empty()
            || (moves.len() == 1 && depth > 10)
            || found.is_some_and(|(score, _): (Score, _)| score.is_decided())
        {
            break;
        }
        let Ok(score) = search.root(board, me, &mut moves, depth, found.map(|(score, _)| score))
        else {
            break;
        };
        found = Some((score, depth.cast_unsigned()));
    }
    (moves.first().copied().unwrap_or(likeliest_first[0]), found)
}

pub(super) struct Ranking {
    /// The best first, with their scores. Never empty.
    pub(super) moves: Vec<(Point, Score)>,
    pub(super) depth: u32,
}

/// The best `count` of `likeliest_first`, which must not be empty, or fewer if the others lose.
pub(super) fn rank(
    board: &mut PatternBoard,
    me: Player,
    (likeliest_first, count): (&[Point], usize),
    table: &mut TranspositionTable,
    budget: &mut Budget,
) -> Ranking {
    let is_wanted = |&(index, &point): &(usize, &Point)| index < count || board.is_near(point);
    let mut moves: Vec<Point> =
        likeliest_first.iter().enumerate().filter(is_wanted).map(|(_, &point)| point).collect();
    let mut ranking = Ranking {
        moves: vec![(moves[0], Score::estimate(Evaluation::of(board).score(me)))],
        depth: 0,
    };
    let (mut search, mut earlier) =
        (Search { table, budget, noise: Noise::default() }, Vec::<(Point, Score)>::new());
    for depth in 1..=DEEPEST.min(board.free_count() as i32) {
        let Ok(best) = take_best(&mut search, board, me, (&mut moves, count), depth) else { break };
        // Scores swing with whoever moves last, so two depths are averaged.
        let smoothed = |(rank, &(point, score)): (usize, &(Point, Score))| match earlier.get(rank) {
            Some(&(_, other)) if !score.is_decided() && !other.is_decided() => {
                (point, Score::estimate((score.points() + other.points()) / 2))
            }
            _ => (point, score),
        };
        (ranking.moves, ranking.depth) =
            (best.iter().enumerate().map(smoothed).collect(), depth.cast_unsigned());
        ranking.moves.sort_by_key(|&(_, score)| -score);
        if best[0].1.is_decided() && depth > 2 {
            break;
        }
        earlier = best;
    }
    ranking
}

/// Searches for the best move, then for the best of the rest, and leaves them at the front of `moves`.
fn take_best(
    search: &mut Search<'_>,
    board: &mut PatternBoard,
    me: Player,
    (moves, count): (&mut Vec<Point>, usize),
    depth: i32,
) -> Result<Vec<(Point, Score)>, OutOfBudget> {
    let mut best = Vec::new();
    while best.len() < count && !moves.is_empty() {
        let score = search.root(board, me, moves, depth, None)?;
        best.push((moves.remove(0), score));
    }
    moves.splice(..0, best.iter().map(|&(point, _)| point));
    Ok(best)
}

/// The moves that the search took for wins, by the keys of their positions.
pub(super) fn winning_moves(table: &TranspositionTable) -> HashMap<u64, Point> {
    let entries = table.entries().map(|[key, data]| (key, Entry::unpack(data, 0)));
    let wins = entries.filter(|(_, entry)| entry.least().is_win());
    wins.map(|(key, entry)| (key, entry.best)).collect()
}
