//! The search's first ply, where no move is skipped and the best so far is kept at the front.

use std::collections::VecDeque;

use tictactoe_domain::Player;

use super::alpha_beta::Search;
use super::depth::Depth;
use super::node::Node;
use super::pruning;
use super::score::Score;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::OutOfBudget;
use crate::computer::eval::{Evaluation, Policy};

/// How far from the last depth's score the root first looks, and from how many plies on.
const ASPIRATION: i32 = 74;
const ASPIRATION_FROM: u32 = 5;
/// How much further it looks after a miss. Each further miss quadruples that.
const WIDENING: i32 = 150;

impl Search<'_> {
    /// Searches the moves from number `rank` on. It keeps the best so far in that place, and drops
    /// those that lose. It looks first within an aspiration window around `guess`.
    pub(super) fn root(
        &mut self,
        board: &mut PatternBoard,
        me: Player,
        (moves, rank): (&mut Vec<Point>, usize),
        plies: u32,
        guess: Option<Score>,
    ) -> Result<Score, OutOfBudget> {
        let evaluation = &Evaluation::of(board);
        let guess = guess.filter(|guess| !guess.is_decided() && plies >= ASPIRATION_FROM);
        let (mut alpha, mut beta) = guess.map_or((-Score::INFINITE, Score::INFINITE), |guess| {
            (guess - ASPIRATION, guess + ASPIRATION)
        });
        let mut widening = WIDENING;
        loop {
            let node = Node {
                me,
                ply: 0,
                depth: Depth::plies(plies.cast_signed()),
                alpha,
                beta,
                evaluation,
            };
            match self.root_within(board, node, (moves, rank))? {
                score if score <= alpha && alpha > -Score::INFINITE => {
                    alpha = (score - widening).max(-Score::INFINITE)
                }
                score if score >= beta && beta < Score::INFINITE => {
                    beta = (score + widening).min(Score::INFINITE)
                }
                score => return Ok(score),
            }
            widening = widening.saturating_mul(4).min(Score::INFINITE.points());
        }
    }

    fn root_within(
        &mut self,
        board: &mut PatternBoard,
        mut node: Node<'_>,
        (moves, rank): (&mut Vec<Point>, usize),
    ) -> Result<Score, OutOfBudget> {
        let policy = Policy::new(board, node.evaluation, node.me);
        let top = moves[rank..]
            .iter()
            .map(|&point| policy.priority(board, point))
            .max()
            .unwrap_or_default();
        // Each move has its place in the order, and whether it has been put off already.
        let mut queue: VecDeque<_> =
            moves[rank..].iter().enumerate().map(|(tried, &point)| (point, tried, false)).collect();
        let mut best = -Score::INFINITE;
        while let Some((point, tried, was_put_off)) = queue.pop_front().filter(|_| best < node.beta)
        {
            let gap = top - policy.priority(board, point);
            let reduction = (tried > 0).then(|| pruning::root_reduction(node.depth, tried, gap));
            let score = match board.threat(point, node.me) {
                Threat::Five => Some(Score::win_in(1)),
                _ if was_put_off => Some(self.try_move(board, node, point, reduction)?),
                _ => self.try_unclaimed(board, node, point, reduction)?,
            };
            let Some(score) = score else {
                queue.push_back((point, tried, true));
                continue;
            };
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                moves[rank..].sort_by_key(|&other| other != point);
            } else if score.is_loss() && tried > 0 && !best.is_loss() {
                moves.retain(|&other| other != point);
            }
        }
        Ok(best)
    }
}
