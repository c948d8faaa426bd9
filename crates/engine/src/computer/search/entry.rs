//! Scores, and how the transposition table keeps them.

use crate::computer::board::Point;

/// The score of a win on the spot. Each ply that a win is further away costs a point.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const DECIDED: i32 = WIN - 1_000;

/// What an earlier search found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) best: Point,
    pub(super) depth: i32,
    /// Whether the true score is known to be at least `score`, and at most.
    pub(super) at_least: bool,
    pub(super) at_most: bool,
}

impl Entry {
    /// Whether it shows a win or a loss, which no deeper search would change.
    pub(super) fn is_final(self) -> bool {
        (self.at_least && self.score >= DECIDED) || (self.at_most && self.score <= -DECIDED)
    }

    /// `estimate`, as far as this allows it.
    pub(super) fn bound(self, estimate: i32) -> i32 {
        let is_better = if self.score > estimate { self.at_least } else { self.at_most };
        if is_better && self.score.abs() < DECIDED { self.score } else { estimate }
    }

    pub(super) fn pack(self, ply: i32) -> u64 {
        let score = u64::from(moved(self.score, -ply) as u16);
        let bounds = u64::from(self.at_least) | u64::from(self.at_most) << 1;
        score | (self.best as u64) << 16 | (self.depth as u64) << 32 | bounds << 48
    }

    pub(super) fn unpack(data: u64, ply: i32) -> Self {
        Self {
            score: moved((data as i16).into(), ply),
            best: ((data >> 16) as u16).into(),
            depth: ((data >> 32) as u16).into(),
            at_least: data >> 48 & 1 == 1,
            at_most: data >> 49 & 1 == 1,
        }
    }
}

/// `score` as seen from `plies` earlier: a decided game is that much further from its end.
fn moved(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * plies } else { score }
}
