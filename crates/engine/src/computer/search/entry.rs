//! What the transposition table keeps of a position.

use super::depth::Depth;
use super::score::Score;
use crate::computer::board::Point;

/// What an earlier search found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) best: Point,
    pub(super) depth: Depth,
    /// Whether the true score is known to be at least `score`, and at most.
    pub(super) at_least: bool,
    pub(super) at_most: bool,
}

impl Entry {
    /// Whether it shows a win or a loss, which no deeper search would change.
    pub(super) fn is_final(self) -> bool {
        (self.at_least && self.score.is_win()) || (self.at_most && self.score.is_loss())
    }

    /// `estimate`, as far as this allows it.
    pub(super) fn bound(self, estimate: Score) -> Score {
        let is_better = if self.score > estimate { self.at_least } else { self.at_most };
        if is_better && !self.score.is_decided() { self.score } else { estimate }
    }

    pub(super) fn pack(self, ply: i32) -> u64 {
        let score = u64::from(self.score.earlier_by(-ply).to_bits());
        let bounds = u64::from(self.at_least) | u64::from(self.at_most) << 1;
        score | (self.best as u64) << 16 | (self.depth.in_eighths() as u64) << 32 | bounds << 48
    }

    pub(super) fn unpack(data: u64, ply: i32) -> Self {
        Self {
            score: Score::from_bits(data as u16).earlier_by(ply),
            best: ((data >> 16) as u16).into(),
            depth: Depth::eighths(((data >> 32) as u16).into()),
            at_least: data >> 48 & 1 == 1,
            at_most: data >> 49 & 1 == 1,
        }
    }
}
