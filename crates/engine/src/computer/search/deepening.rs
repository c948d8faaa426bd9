//! Iterative deepening: a search to one ply, then to two, and so on while the budget lasts.

use tictactoe_domain::Player;

use super::alpha_beta::Search;
use super::score::Score;
use crate::computer::board::{PatternBoard, Point};
use crate::computer::eval::Evaluation;

const DEEPEST: u32 = 60;
/// A move without a rival is searched only so far, to give it a score.
const DEEPEST_WITHOUT_RIVAL: u32 = 10;
/// From this depth on, a ranking that is led by a win or a loss is not worth going on with.
const SHALLOWEST_RANKING: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The move to play. The search ends as soon as there is no choice.
    Move,
    /// So many of the best moves, with scores as good as the budget allows.
    Ranking(usize),
}

pub(crate) struct Ranking {
    /// The best first, with their scores. Never empty, but losing moves may be left out.
    pub(crate) moves: Vec<(Point, Score)>,
    /// The plies of the last search that was finished.
    pub(crate) depth: u32,
}

impl Search<'_> {
    /// `likeliest_first` must not be empty.
    pub(super) fn deepen(
        &mut self,
        board: &mut PatternBoard,
        me: Player,
        likeliest_first: &[Point],
        goal: Goal,
    ) -> Ranking {
        let count = if let Goal::Ranking(count) = goal { count } else { 1 };
        let is_wanted = |&(index, &point): &(usize, &Point)| index < count || board.is_near(point);
        let mut moves: Vec<Point> =
            likeliest_first.iter().enumerate().filter(is_wanted).map(|(_, &point)| point).collect();
        let at_a_glance = Score::estimate(Evaluation::of(board).score(board, me));
        let (mut ranking, mut earlier) =
            (Ranking { moves: vec![(moves[0], at_a_glance)], depth: 0 }, Vec::new());
        for depth in 1..=DEEPEST.min(board.free_count() as u32) {
            let mut scores = Vec::new();
            while scores.len() < count.min(moves.len()) {
                let (rank, guess) = (scores.len(), earlier.get(scores.len()).copied());
                let Ok(score) = self.root(board, me, (&mut moves, rank), depth, guess) else {
                    // An unfinished search puts a move first only once it has beaten the last best.
                    if count == 1 {
                        ranking.moves[0].0 = moves[0];
                    }
                    return ranking;
                };
                scores.push(score);
            }
            ranking = Ranking { moves: smoothed(&moves, &scores, &earlier), depth };
            let is_settled = match goal {
                Goal::Move => {
                    scores[0].is_decided() || (moves.len() == 1 && depth >= DEEPEST_WITHOUT_RIVAL)
                }
                Goal::Ranking(_) => scores[0].is_decided() && depth >= SHALLOWEST_RANKING,
            };
            if is_settled {
                break;
            }
            earlier = scores;
        }
        ranking
    }
}

/// Scores swing with whoever moves last, so each is averaged with that of the depth before.
fn smoothed(moves: &[Point], scores: &[Score], earlier: &[Score]) -> Vec<(Point, Score)> {
    let mean = |(rank, &score): (usize, &Score)| match earlier.get(rank) {
        Some(&other) if !score.is_decided() && !other.is_decided() => {
            Score::estimate(score.points().midpoint(other.points()))
        }
        _ => score,
    };
    let mut ranked: Vec<_> =
        moves.iter().copied().zip(scores.iter().enumerate().map(mean)).collect();
    ranked.sort_by_key(|&(_, score)| -score);
    ranked
}
