//! The search's first ply, where no move is skipped and the best so far is kept at the front.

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
        for widening in (0..).map(|tries| WIDENING << (2 * tries)) {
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
        }
        Err(OutOfBudget)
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
        let (mut index, mut best) = (rank, -Score::INFINITE);
        while let Some(&point) = moves.get(index).filter(|_| best < node.beta) {
            let gap = top - policy.priority(board, point);
            let reduction =
                (index > rank).then(|| pruning::root_reduction(node.depth, index - rank, gap));
            let wins = board.threat(point, node.me) == Threat::Five;
            let score =
                if wins { Score::win_in(1) } else { self.try_move(board, node, point, reduction)? };
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                moves[rank..=index].rotate_right(1);
            } else if score.is_loss() && index > rank && !best.is_loss() {
                moves.remove(index);
                continue;
            }
            index += 1;
        }
        Ok(best)
    }
}
