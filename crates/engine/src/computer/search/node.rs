//! One position's place in the search, and when its score needs no search.

use tictactoe_domain::Player;

use super::depth::Depth;
use super::entry::{Bound, Entry, Look};
use super::pruning;
use super::score::Score;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::eval::Evaluation;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) me: Player,
    /// How far it is from the root.
    pub(super) ply: i32,
    pub(super) depth: Depth,
    /// Scores of `alpha` or less, and of `beta` or more, need not be exact.
    pub(super) alpha: Score,
    pub(super) beta: Score,
    /// That of the position before the last mark, until this one's is needed.
    pub(super) evaluation: &'a Evaluation,
}

impl Node<'_> {
    pub(super) fn child(self, depth: Depth) -> Self {
        Self {
            me: self.me.opponent(),
            ply: self.ply + 1,
            depth: depth.max(Entry::LEAST_DEPTH),
            alpha: -self.beta,
            beta: -self.alpha,
            ..self
        }
    }

    /// Whether the search only asks if the score is above `alpha`. Other nodes are on the principal
    /// variation.
    pub(super) fn is_null_window(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// Takes in the `score` of the move in `point`, and says whether that is a beta cutoff.
    #[inline]
    pub(super) fn take(
        &mut self,
        score: Score,
        point: Point,
        best: &mut Option<(Score, Point)>,
    ) -> bool {
        if best.is_none_or(|(best, _)| score > best) {
            (*best, self.alpha) = (Some((score, point)), self.alpha.max(score));
        }
        score >= self.beta
    }

    /// The score, if the table tells it.
    #[inline]
    pub(super) fn recall(self, known: Entry) -> Option<Score> {
        let is_cutoff = known.least() >= self.beta || known.most() <= self.alpha;
        let is_settled = match known.is_final() {
            true => is_cutoff || known.bound == Bound::Exact,
            false => is_cutoff && self.is_null_window() && known.depth >= self.depth,
        };
        if is_settled {
            return Some(known.score);
        }
        let look =
            known.look.filter(|&look| self.stops(known, look) && !self.needs_fours(look, true))?;
        Some(known.correct(look.estimate))
    }

    /// Whether the estimate is taken for the score: at a leaf, and far outside the window.
    #[inline]
    pub(super) fn stops(self, known: Entry, look: Look) -> bool {
        pruning::is_leaf(self.depth, look.in_danger)
            || (self.is_null_window()
                && pruning::is_far_off(
                    known.correct(look.estimate),
                    self.alpha,
                    self.depth,
                    look.in_danger,
                ))
    }

    /// Whether a win by fours could change the result, and has not been looked for as far.
    #[inline]
    pub(super) fn needs_fours(self, look: Look, stops: bool) -> bool {
        (!stops || look.estimate < self.beta) && look.detours_tried <= pruning::detours(self.depth)
    }

    /// The score of a position whose shapes leave no doubt.
    pub(super) fn known_outcome(self, board: &PatternBoard) -> Option<Score> {
        let (me, win_in) = (self.me, |plies: i32| Some(Score::win_in(self.ply + plies)));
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
}
