//! Principal variation search to one depth, with a transposition table.

use tictactoe_domain::Player;

use super::entry::{DECIDED, Entry, WIN};
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::eval::{Evaluation, Moves};
use crate::computer::transposition::TranspositionTable;

// Change these only where a match confirms it.
/// Reverse futility pruning: a position this far above beta, for each ply left, is not searched.
const REVERSE_FUTILITY_MARGIN: i32 = 100;
/// Razoring: nor is one this far below alpha, times the square of the plies left.
const RAZORING_MARGIN: i32 = 100;
/// Late move pruning: the fewest moves that are tried, and the most while they all lose.
const FEWEST_TRIED: i32 = 3;
const MOST_TRIED: i32 = 24;
const REDUCTION_PERCENT: i32 = 110;

pub(super) struct Search<'a> {
    pub(super) table: &'a mut TranspositionTable,
    pub(super) budget: &'a mut Budget,
}

/// One position's place in the search.
#[derive(Clone, Copy)]
struct Node {
    me: Player,
    ply: i32,
    depth: i32,
    /// Scores of `alpha` or less, and of `beta` or more, need not be exact.
    alpha: i32,
    beta: i32,
    evaluation: Evaluation,
}

impl Node {
    /// Whether the search only asks if the score is above `alpha`.
    fn is_null_window(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// Whether `estimate` is so far off that a search is unlikely to change the answer.
    fn is_far_from(self, estimate: i32, in_danger: bool) -> bool {
        let too_good = !in_danger && estimate - REVERSE_FUTILITY_MARGIN * self.depth >= self.beta;
        let too_bad = estimate + RAZORING_MARGIN * self.depth * self.depth <= self.alpha;
        self.is_null_window() && self.alpha.abs() < DECIDED && (too_good || too_bad)
    }

    fn is_settled_by(self, known: &Entry) -> bool {
        let is_enough = (known.at_least && known.score >= self.beta)
            || (known.at_most && known.score <= self.alpha);
        is_enough && known.depth >= self.depth
    }

    fn after_last_mark(self, board: &PatternBoard) -> Self {
        Self { evaluation: self.evaluation.after_last_mark(board), ..self }
    }

    fn child(self, depth: i32) -> Self {
        Self {
            me: self.me.opponent(),
            ply: self.ply + 1,
            depth,
            alpha: -self.beta,
            beta: -self.alpha,
            ..self
        }
    }
}

impl Search<'_> {
    /// Keeps the best move so far at the front of `moves`, and drops those that lose.
    pub(super) fn root(
        &mut self,
        board: &mut PatternBoard,
        me: Player,
        moves: &mut Vec<Point>,
        depth: i32,
    ) -> Result<i32, OutOfBudget> {
        let mut node =
            Node { me, ply: 0, depth, alpha: -WIN, beta: WIN, evaluation: Evaluation::of(board) };
        let mut index = 0;
        while let Some(&point) = moves.get(index) {
            let wins = board.threat(point, me) == Threat::Five;
            let score = if wins { WIN - 1 } else { self.try_move(board, node, point, index)? };
            if score > node.alpha {
                node.alpha = score;
                moves[..=index].rotate_right(1);
            } else if score <= -DECIDED {
                moves.remove(index);
                continue;
            }
            index += 1;
        }
        Ok(node.alpha)
    }

    /// The score of the move that is tried after `tried` others. A late move is first searched less
    /// deeply, and again in full only if it beats alpha.
    fn try_move(
        &mut self,
        board: &mut PatternBoard,
        node: Node,
        point: Point,
        tried: usize,
    ) -> Result<i32, OutOfBudget> {
        let forcing = board.threat(point, node.me) >= Threat::Three;
        board.with_mark(point, node.me, |board| {
            let (node, depth) = (node.after_last_mark(board), node.depth - 1);
            if tried > 0 {
                let null_window = Node { beta: node.alpha + 1, ..node };
                let cut = (reduction(node.depth, tried) - i32::from(forcing))
                    .clamp(0, (depth - 1).max(0));
                let mut score = -self.score(board, null_window.child(depth - cut))?;
                if score > node.alpha && cut > 0 {
                    score = -self.score(board, null_window.child(depth))?;
                }
                if score <= node.alpha || score >= node.beta {
                    return Ok(score);
                }
            }
            Ok(-self.score(board, node.child(depth))?)
        })
    }

    fn score(&mut self, board: &mut PatternBoard, mut node: Node) -> Result<i32, OutOfBudget> {
        self.budget.visit(board.cost())?;
        let (me, you) = (node.me, node.me.opponent());
        if let Some(score) = known_outcome(board, me, node.ply) {
            return Ok(score);
        }
        if board.count(Threat::Five, you) > 0 {
            // The block is forced, and so costs no depth.
            let Some(block) = board.points_making(Threat::Five, you).next() else { return Ok(0) };
            let reply = board.with_mark(block, me, |board| {
                self.score(board, node.after_last_mark(board).child(node.depth))
            });
            return Ok(-reply?);
        }
        let estimate = node.evaluation.score(me).clamp(-DECIDED / 2, DECIDED / 2);
        let in_danger = board.count(Threat::Fork, you) > 0;
        if node.depth <= 0 || node.is_far_from(estimate, in_danger) {
            return Ok(estimate);
        }
        let key = board.key(me);
        let known = self.table.get(key).map(|data| Entry::unpack(data, node.ply));
        if let Some(known) =
            known.filter(|known| node.is_null_window() && node.is_settled_by(known))
        {
            return Ok(known.score);
        }

        // Against a coming fork, only a mark in its lines or a four can help.
        let mut moves =
            Moves::making(board, if in_danger { Threat::Four } else { Threat::Near }, me);
        if let Some(known) = known {
            moves.prefer(known.best);
        }
        let breadth = if in_danger { MOST_TRIED } else { FEWEST_TRIED + node.depth * 3 / 2 };
        let (floor, mut best) = (node.alpha, None);
        for (tried, point) in moves.take(MOST_TRIED as usize).enumerate() {
            let score = self.try_move(board, node, point, tried)?;
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, point));
                node.alpha = node.alpha.max(score);
            }
            let survives = best.is_some_and(|(best, _)| best > -DECIDED);
            if score >= node.beta || (survives && tried as i32 + 1 >= breadth) {
                break;
            }
        }
        let Some((score, best)) = best else { return Ok(estimate) };
        let entry = Entry {
            score,
            best,
            depth: node.depth,
            at_least: score > floor,
            at_most: score < node.beta,
        };
        self.table.put(key, entry.pack(node.ply));
        Ok(score)
    }
}

/// The score of a position whose shapes leave no doubt.
fn known_outcome(board: &PatternBoard, me: Player, ply: i32) -> Option<i32> {
    let (mine, yours) =
        (|threat| board.count(threat, me), |threat| board.count(threat, me.opponent()));
    let win_in = |plies: i32| WIN - ply - plies;
    if mine(Threat::Five) > 0 {
        return Some(win_in(1));
    }
    match yours(Threat::Five) {
        0 if mine(Threat::Fork) > 0 => Some(win_in(3)),
        0 if board.free_count() == 0 => Some(0),
        0 => {
            let answers = yours(Threat::Four) + yours(Threat::FourThree) + yours(Threat::Fork);
            (answers == 0 && mine(Threat::FourThree) + mine(Threat::DoubleThree) > 0)
                .then(|| win_in(5))
        }
        1 => None,
        _ => Some(-win_in(2)),
    }
}

/// Late move reduction: how many plies less a move is searched at first.
fn reduction(depth: i32, tried: usize) -> i32 {
    ((depth as f32).ln() * (tried as f32 + 1.0).ln() * REDUCTION_PERCENT as f32 / 100.0) as i32
}
