//! What the search's table keeps of a position, and how that fits in one word.

use super::depth::Depth;
use super::score::Score;
use crate::computer::board::Point;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// The position has only been looked at, and not searched.
    None,
    /// The true score is at least this.
    Lower,
    /// The true score is at most this.
    Upper,
    Exact,
}

impl Bound {
    /// What a search between `alpha` and `beta` has shown, if it gives `score`.
    pub(super) fn of(score: Score, alpha: Score, beta: Score) -> Self {
        match score {
            _ if score >= beta => Self::Lower,
            _ if score <= alpha => Self::Upper,
            _ => Self::Exact,
        }
    }
}

/// What a position looks like without a search. It is enough to stop there without making the move.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) estimate: Score,
    /// Whether the opponent threatens a fork.
    pub(super) in_danger: bool,
    /// There is no win by fours with fewer detours than this.
    pub(super) detours_tried: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    pub(super) best: Option<Point>,
    /// `None` where the move is forced, or the outcome is known.
    pub(super) look: Option<Look>,
}

/// Some bits of a word: the first, and how many.
#[derive(Clone, Copy)]
struct Field(u32, u32);

const SCORE: Field = Field(0, 16);
const ESTIMATE: Field = Field(16, 16);
/// One more than the point, or 0.
const BEST: Field = Field(32, 10);
/// Counted from [`Entry::LEAST_DEPTH`].
const DEPTH: Field = Field(42, 10);
const BOUND: Field = Field(52, 2);
const HAS_LOOK: Field = Field(54, 1);
const IN_DANGER: Field = Field(55, 1);
const DETOURS_TRIED: Field = Field(56, 2);
/// The bits from here on are left to the table.
pub(super) const BITS: u32 = 58;

impl Field {
    fn holding(self, value: u64) -> u64 {
        value.min((1 << self.1) - 1) << self.0
    }

    fn of(self, word: u64) -> u64 {
        word >> self.0 & ((1 << self.1) - 1)
    }
}

impl Entry {
    /// A search to less depth than this is the same search.
    pub(super) const LEAST_DEPTH: Depth = Depth::plies(-1);

    pub(super) const UNKNOWN: Self = Self {
        score: Score::DRAW,
        bound: Bound::None,
        depth: Self::LEAST_DEPTH,
        best: None,
        look: None,
    };

    /// The least that the true score can be.
    pub(super) fn least(self) -> Score {
        if matches!(self.bound, Bound::Lower | Bound::Exact) {
            self.score
        } else {
            -Score::INFINITE
        }
    }

    /// The most that the true score can be.
    pub(super) fn most(self) -> Score {
        if matches!(self.bound, Bound::Upper | Bound::Exact) { self.score } else { Score::INFINITE }
    }

    /// Whether it shows a win or a loss, which no deeper search would change.
    pub(super) fn is_final(self) -> bool {
        self.least().is_win() || self.most().is_loss()
    }

    /// `estimate`, as far as this allows it.
    pub(super) fn correct(self, estimate: Score) -> Score {
        if self.score.is_decided() { estimate } else { estimate.max(self.least()).min(self.most()) }
    }

    /// A win is stored by its distance from the position, which is `ply` plies from the root.
    #[inline]
    pub(super) fn pack(self, ply: i32) -> u64 {
        let look = self.look.map_or(0, |look| {
            HAS_LOOK.holding(1)
                | ESTIMATE.holding(look.estimate.to_bits().into())
                | IN_DANGER.holding(look.in_danger.into())
                | DETOURS_TRIED.holding(look.detours_tried.into())
        });
        look | SCORE.holding(self.score.earlier_by(-ply).to_bits().into())
            | BOUND.holding(self.bound as u64)
            | DEPTH.holding((self.depth - Self::LEAST_DEPTH).in_eighths().max(0) as u64)
            | BEST.holding(self.best.map_or(0, |point| point as u64 + 1))
    }

    #[inline]
    pub(super) fn unpack(word: u64, ply: i32) -> Self {
        Self {
            score: Score::from_bits(SCORE.of(word) as u16).earlier_by(ply),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][BOUND.of(word) as usize],
            depth: Self::LEAST_DEPTH + Depth::eighths(DEPTH.of(word) as i32),
            best: (BEST.of(word) as Point).checked_sub(1),
            look: (HAS_LOOK.of(word) == 1).then(|| Look {
                estimate: Score::from_bits(ESTIMATE.of(word) as u16),
                in_danger: IN_DANGER.of(word) == 1,
                detours_tried: DETOURS_TRIED.of(word) as u32,
            }),
        }
    }
}
