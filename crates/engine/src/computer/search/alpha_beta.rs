//! Principal variation search to one depth, with a transposition table.

use super::claims::Claims;
use super::depth::Depth;
use super::entry::{Bound, Entry, Look};
use super::node::Node;
use super::pruning;
use super::score::Score;
use super::table::Table;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::eval::Moves;
use crate::computer::proof::{Fours, UNLIMITED};
use crate::computer::transposition::mix;

/// Even while every move loses, no more than these are tried.
const MOST_TRIED: usize = 24;
/// Less depth than this is searched sooner than it is claimed.
const CLAIMED_FROM: Depth = Depth::plies(1);
/// The work of a position that is found in the table.
const RECALL_WORK: usize = 8;

pub(super) struct Search<'a> {
    pub(super) table: &'a Table,
    /// `None` on one thread.
    pub(super) claims: Option<&'a Claims>,
    pub(super) fours: Fours,
    pub(super) budget: &'a mut Budget,
    pub(super) noise: Noise,
}

/// An error in the evaluation, of at most `size`. It is the same each time that a position is met.
#[derive(Clone, Copy, Default)]
pub(crate) struct Noise {
    pub(crate) size: i32,
    pub(crate) seed: u64,
}

impl Noise {
    fn of(self, key: u64) -> i32 {
        if self.size == 0 { 0 } else { (i32::from(mix(key ^ self.seed) as i16) * self.size) >> 15 }
    }
}

impl Search<'_> {
    /// The score of a move. Any but the first is searched with a null window, and less deeply by
    /// `reduction`, and again in full only if it beats alpha.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        board: &mut PatternBoard,
        node: Node<'_>,
        point: Point,
        reduction: Option<Depth>,
    ) -> Result<Score, OutOfBudget> {
        let depth = node.depth - pruning::cost(board.threat(point, node.me));
        if let Some(reduction) = reduction {
            let null_window = Node { beta: node.alpha + 1, ..node };
            let mut score = -self.visit(board, point, null_window.child(depth - reduction))?;
            if score > node.alpha && reduction > pruning::TRUSTED_REDUCTION && depth > Depth::ZERO {
                score = -self.visit(board, point, null_window.child(depth))?;
            }
            if score <= node.alpha || score >= node.beta {
                return Ok(score);
            }
        }
        Ok(-self.visit(board, point, node.child(depth))?)
    }

    /// The same, or `None` for a move that is not the first, while another thread searches it.
    #[inline(always)]
    pub(super) fn try_unclaimed(
        &mut self,
        board: &mut PatternBoard,
        node: Node<'_>,
        point: Point,
        reduction: Option<Depth>,
    ) -> Result<Option<Score>, OutOfBudget> {
        let is_worth_it = reduction.is_some_and(|reduction| node.depth - reduction >= CLAIMED_FROM);
        match self
            .claims
            .filter(|_| is_worth_it)
            .map(|claims| claims.claim(board.key_after(point, node.me)))
        {
            Some(None) => Ok(None),
            _claim => self.try_move(board, node, point, reduction).map(Some),
        }
    }

    /// The score of `node`, to which the move in `point` leads. Most positions have been met before,
    /// so the table is asked before the move is made.
    fn visit(
        &mut self,
        board: &mut PatternBoard,
        point: Point,
        node: Node<'_>,
    ) -> Result<Score, OutOfBudget> {
        let (mover, key) = (node.me.opponent(), board.key_after(point, node.me.opponent()));
        let mut entry = self.table.get(key, node.ply);
        if let Some(score) = node.recall(entry) {
            self.budget.visit(RECALL_WORK)?;
            return Ok(score);
        }
        self.budget.visit(board.take_cost())?;
        let score = board.with_mark(point, mover, |board| self.score(board, node, &mut entry))?;
        self.table.put(key, node.ply, entry);
        Ok(score)
    }

    /// Adds what it finds to `entry`.
    #[inline(always)]
    fn score(
        &mut self,
        board: &mut PatternBoard,
        node: Node<'_>,
        entry: &mut Entry,
    ) -> Result<Score, OutOfBudget> {
        let (me, you, Node { alpha, beta, .. }) = (node.me, node.me.opponent(), node);
        let keep = |entry: &mut Entry, score, bound, depth, best| {
            *entry = Entry { score, bound, depth, best, ..*entry };
            Ok(score)
        };

        // 1. The shapes may leave no doubt.
        if let Some(score) = node.known_outcome(board) {
            return keep(entry, score, Bound::Exact, node.depth, None);
        }
        let evaluation = &node.evaluation.after_last_mark(board);
        let mut node = Node { evaluation, ..node };

        // 2. A five at hand must be blocked.
        if board.has_five(you) {
            let score = self.best_block(board, node)?;
            return keep(entry, score, Bound::of(score, alpha, beta), node.depth, None);
        }

        // 3. The static evaluation.
        let mut look = entry.look.unwrap_or_else(|| Look {
            estimate: Score::estimate(evaluation.score(board, me) + self.noise.of(board.key(me))),
            in_danger: board.has_fork(you),
            detours_tried: if board.strongest(me) < Threat::Four { u32::MAX } else { 0 },
        });
        let stops = node.stops(*entry, look);

        // 4. A win by continuous fours, which takes the place of a quiescence search.
        if node.needs_fours(look, stops) {
            let detours = pruning::detours(node.depth);
            if let Some(win) = self.fours.within(board, me, (UNLIMITED, detours), self.budget)? {
                let score = Score::win_in(node.ply + 2 * win.moves as i32 - 1);
                return keep(entry, score, Bound::Exact, node.depth, win.first());
            }
            look.detours_tried = detours + 1;
        }
        entry.look = Some(look);

        // 5. A leaf, reverse futility pruning, or razoring.
        if stops {
            return Ok(entry.correct(look.estimate));
        }

        // 6. The moves.
        if entry.best.is_none() {
            node.depth = pruning::for_unknown(node.depth);
        }
        match self.best_of_moves(board, node, entry.best, look.in_danger)? {
            Some((score, best)) => {
                keep(entry, score, Bound::of(score, alpha, beta), node.depth, Some(best))
            }
            None => Ok(look.estimate),
        }
    }

    /// A block is forced, and so costs no depth.
    #[inline(always)]
    fn best_block(
        &mut self,
        board: &mut PatternBoard,
        mut node: Node<'_>,
    ) -> Result<Score, OutOfBudget> {
        let mut best = Score::loss_in(node.ply + 2);
        for block in board.blocks(node.me) {
            best = best.max(-self.visit(board, block, node.child(node.depth))?);
            if best >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(best);
        }
        Ok(best)
    }

    /// The best score and move, of those that are worth trying. `first` was the best before.
    #[inline(always)]
    fn best_of_moves(
        &mut self,
        board: &mut PatternBoard,
        mut node: Node<'_>,
        first: Option<Point>,
        in_danger: bool,
    ) -> Result<Option<(Score, Point)>, OutOfBudget> {
        let mut best = None;
        // The table's move often ends the search of this position before the others have been listed.
        if let Some(point) = first.filter(|&point| board.is_near(point)) {
            let score = self.try_move(board, node, point, None)?;
            if node.take(score, point, &mut best) {
                return Ok(best);
            }
        }
        self.budget.spend(board.cost())?;
        // Against a coming fork, only a mark in its lines or a four can help.
        let least = if in_danger { Threat::Four } else { Threat::Near };
        let mut moves = Moves::making(board, node.evaluation, least, node.me);
        let (mut top, mut tried, mut put_off) = (None, usize::from(best.is_some()), Vec::new());
        while let Some((point, priority)) = moves.next(board).filter(|_| tried < MOST_TRIED) {
            let gap = *top.get_or_insert(priority) - priority;
            if Some(point) == first {
                continue;
            }
            let survives = best.is_some_and(|(best, _)| !best.is_loss());
            if survives && pruning::is_too_late(node.depth, tried, gap) {
                break;
            }
            let is_principal = !node.is_null_window();
            let reduction = best.map(|_| pruning::reduction(node.depth, tried, gap, is_principal));
            match self.try_unclaimed(board, node, point, reduction)? {
                Some(score) if node.take(score, point, &mut best) => return Ok(best),
                Some(_) => {}
                None => put_off.push((point, reduction)),
            }
            tried += 1;
        }
        for (point, reduction) in put_off {
            let score = self.try_move(board, node, point, reduction)?;
            if node.take(score, point, &mut best) {
                break;
            }
        }
        Ok(best)
    }
}
