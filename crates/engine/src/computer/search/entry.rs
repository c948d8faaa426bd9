//! What the transposition table keeps of a position.

use super::depth::Depth;
use super::score::Score;
use crate::computer::board::Point;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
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

/// What an earlier search found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) best: Point,
    pub(super) depth: Depth,
    pub(super) bound: Bound,
}

impl Entry {
    /// The least that the true score can be.
    pub(super) fn least(self) -> Score {
        if self.bound == Bound::Upper { -Score::INFINITE } else { self.score }
    }

    /// The most that the true score can be.
    pub(super) fn most(self) -> Score {
        if self.bound == Bound::Lower { Score::INFINITE } else { self.score }
    }

    /// Whether it shows a win or a loss, which no deeper search would change.
    pub(super) fn is_final(self) -> bool {
        self.least().is_win() || self.most().is_loss()
    }

    /// `estimate`, as far as this allows it.
    pub(super) fn correct(self, estimate: Score) -> Score {
        if self.score.is_decided() { estimate } else { estimate.clamp(self.least(), self.most()) }
    }

    pub(super) fn pack(self, ply: i32) -> u64 {
        let score = u64::from(self.score.earlier_by(-ply).to_bits());

        score
            | (self.best as u64) << 16
            | (self.depth.in_eighths() as u64) << 32
            | (self.bound as u64) << 48
    }

    pub(super) fn unpack(data: u64, ply: i32) -> Self {
        Self {
            score: Score::from_bits(data as u16).earlier_by(ply),
            best: ((data >> 16) as u16).into(),
            depth: Depth::eighths(((data >> 32) as u16).into()),
            bound: [Bound::Lower, Bound::Upper, Bound::Exact][(data >> 48) as usize],
        }
    }
}
