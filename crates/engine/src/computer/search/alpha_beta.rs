//! Principal variation search to one depth, with a transposition table.

use tictactoe_domain::Player;

use super::depth::Depth;
use super::entry::{Bound, Entry};
use super::pruning;
use super::score::Score;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::eval::{Evaluation, Moves, priority};
use crate::computer::proof::{Fours, UNLIMITED};
use crate::computer::transposition::{TranspositionTable, mix};

/// Even while every move loses, no more than these are tried.
const MOST_TRIED: usize = 24;
/// How far from the last depth's score the root first looks, and from how many plies on.
const ASPIRATION: i32 = 74;
const ASPIRATION_FROM: u32 = 5;
/// How much further it looks after a miss. Each further miss quadruples that.
const WIDENING: i32 = 150;

pub(super) struct Search<'a> {
    pub(super) table: &'a mut TranspositionTable,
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

/// One position's place in the search.
#[derive(Clone, Copy)]
struct Node<'a> {
    me: Player,
    ply: i32,
    depth: Depth,
    /// Scores of `alpha` or less, and of `beta` or more, need not be exact.
    alpha: Score,
    beta: Score,
    /// That of the position before the last mark, until this one's is needed.
    evaluation: &'a Evaluation,
}

impl Node<'_> {
    /// Whether the search only asks if the score is above `alpha`.
    fn is_null_window(self) -> bool {
        self.beta == self.alpha + 1
    }

    fn is_settled_by(self, known: &Entry) -> bool {
        let is_enough = known.least() >= self.beta || known.most() <= self.alpha;
        self.is_null_window() && is_enough && (known.depth >= self.depth || known.is_final())
    }

    fn child(self, depth: Depth) -> Self {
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
        let top = moves[rank..]
            .iter()
            .map(|&point| priority(board, point, node.me))
            .max()
            .unwrap_or_default();
        let (mut index, mut best) = (rank, -Score::INFINITE);
        while let Some(&point) = moves.get(index).filter(|_| best < node.beta) {
            let gap = i32::from(top) - i32::from(priority(board, point, node.me));
            let cut =
                (index > rank).then(|| pruning::root_reduction(node.depth, index - rank, gap));
            let wins = board.threat(point, node.me) == Threat::Five;
            let score =
                if wins { Score::win_in(1) } else { self.try_move(board, node, point, cut)? };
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

    /// The score of a move. Any but the first is searched with a null window, and less deeply by
    /// `cut`, and again in full only if it beats alpha.
    #[inline(always)]
    fn try_move(
        &mut self,
        board: &mut PatternBoard,
        node: Node<'_>,
        point: Point,
        cut: Option<Depth>,
    ) -> Result<Score, OutOfBudget> {
        let depth = node.depth - pruning::cost(board.threat(point, node.me));
        board.with_mark(point, node.me, |board| {
            if let Some(cut) = cut {
                let null_window = Node { beta: node.alpha + 1, ..node };
                let mut score = -self.score(board, null_window.child(depth - cut))?;
                if score > node.alpha && cut > pruning::TRUSTED_REDUCTION && depth > Depth::ZERO {
                    score = -self.score(board, null_window.child(depth))?;
                }
                if score <= node.alpha || score >= node.beta {
                    return Ok(score);
                }
            }
            Ok(-self.score(board, node.child(depth))?)
        })
    }

    fn score(&mut self, board: &mut PatternBoard, node: Node<'_>) -> Result<Score, OutOfBudget> {
        self.budget.visit(board.cost())?;
        let (me, you, key) = (node.me, node.me.opponent(), board.key(node.me));
        if let Some(score) = known_outcome(board, me, node.ply) {
            return Ok(score);
        }
        if board.has_five(you) {
            return self.best_block(board, node);
        }
        let known = (node.depth > Depth::ZERO)
            .then(|| self.table.get(key))
            .flatten()
            .map(|data| Entry::unpack(data, node.ply));
        if let Some(known) = known.filter(|known| node.is_settled_by(known)) {
            return Ok(known.score);
        }
        let evaluation = &node.evaluation.after_last_mark(board);
        let estimate = Score::estimate(evaluation.score(board, me) + self.noise.of(key));
        let in_danger = board.has_fork(you);
        let is_far_off = || {
            let estimate = known.map_or(estimate, |known| known.correct(estimate));
            node.is_null_window()
                && pruning::is_far_off(estimate, node.alpha, node.depth, in_danger)
        };
        let stops = pruning::is_leaf(node.depth, in_danger) || is_far_off();
        if !stops || estimate < node.beta {
            let limit = (UNLIMITED, pruning::detours(node.depth));
            if let Some(win) = self.fours.glance(board, me, limit, self.budget)? {
                return Ok(Score::win_in(node.ply + 2 * win.moves as i32 - 1));
            }
        }
        if stops {
            return Ok(estimate);
        }
        let mut node = Node { evaluation, ..node };
        if known.is_none() {
            node.depth = pruning::for_unknown(node.depth);
        }
        let Some((score, best)) = self.best_of_moves(board, node, known.map(|known| known.best))?
        else {
            return Ok(estimate);
        };
        let bound = Bound::of(score, node.alpha, node.beta);
        self.table.put(
            key,
            Entry { score, best, depth: node.depth.max(Depth::ZERO), bound }.pack(node.ply),
        );
        Ok(score)
    }

    /// The score against a five at hand. A block is forced, and so costs no depth.
    #[inline(always)]
    fn best_block(
        &mut self,
        board: &mut PatternBoard,
        mut node: Node<'_>,
    ) -> Result<Score, OutOfBudget> {
        let mut best = Score::loss_in(node.ply + 2);
        for block in board.blocks(node.me) {
            let evaluation = &node.evaluation.after_last_mark(board);
            let child = Node { evaluation, ..node.child(node.depth) };
            best = best.max(-board.with_mark(block, node.me, |board| self.score(board, child))?);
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
    ) -> Result<Option<(Score, Point)>, OutOfBudget> {
        let (mut best, first) = (None, first.filter(|&point| board.is_near(point)));
        // It often ends the search of this position before the others have been listed.
        if let Some(point) = first {
            let score = self.try_move(board, node, point, None)?;
            (best, node.alpha) = (Some((score, point)), node.alpha.max(score));
            if score >= node.beta {
                return Ok(best);
            }
        }
        self.budget.spend(board.cost())?;
        // Against a coming fork, only a mark in its lines or a four can help.
        let in_danger = board.has_fork(node.me.opponent());
        let mut moves =
            Moves::making(board, if in_danger { Threat::Four } else { Threat::Near }, node.me);
        let (top, tried) =
            (moves.top(), usize::from(first.is_some_and(|point| moves.remove(point))));
        for (tried, (point, priority)) in (tried..MOST_TRIED).zip(moves) {
            let survives = best.is_some_and(|(best, _)| !best.is_loss());
            if survives && pruning::is_too_late(node.depth, tried, top - priority) {
                break;
            }
            let is_principal = !node.is_null_window();
            let cut =
                best.map(|_| pruning::reduction(node.depth, tried, top - priority, is_principal));
            let score = self.try_move(board, node, point, cut)?;
            if best.is_none_or(|(best, _)| score > best) {
                (best, node.alpha) = (Some((score, point)), node.alpha.max(score));
            }
            if score >= node.beta {
                break;
            }
        }
        Ok(best)
    }
}

/// The score of a position whose shapes leave no doubt.
fn known_outcome(board: &PatternBoard, me: Player, ply: i32) -> Option<Score> {
    let win_in = |plies: i32| Some(Score::win_in(ply + plies));
    let has_double_three = || {
        let mut points = board.points_making(Threat::DoubleThree, me);
        points.any(|point| board.threat(point, me) == Threat::DoubleThree)
    };
    match [me, me.opponent()].map(|player| board.strongest(player)) {
        [Threat::Five, _] => win_in(1),
        [_, Threat::Five] => None,
        _ if board.has_fork(me) => win_in(3),
        _ if board.free_count() == 0 => Some(Score::DRAW),
        // Two threats at once win, unless the opponent has a four to answer with.
        [_, yours] if yours >= Threat::Four || board.restricts(me) => None,
        [Threat::FourThree | Threat::DoubleThree, _] => win_in(5),
        [Threat::Four, _] if has_double_three() => win_in(5),
        _ => None,
    }
}
