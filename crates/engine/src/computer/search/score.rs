//! How good a position is for the player to move, as the search sees it.

use std::ops::{Add, Neg, Sub};

/// An estimate in the network's points, or a forced win or loss. Of two wins the sooner is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i32);

/// The points of a win on the spot. Each ply that a win is further away costs one.
const WIN: i32 = 30_000;
/// No game has more plies than this leaves room for.
const DECIDED: i32 = WIN - 1_000;
/// So far below a win that no margin makes an estimate look like one.
const HIGHEST_ESTIMATE: i32 = DECIDED / 2;

impl Score {
    pub(super) const DRAW: Self = Self(0);
    /// Above the score of any position.
    pub(super) const INFINITE: Self = Self(WIN);

    pub(crate) fn estimate(points: i32) -> Self {
        Self(points.clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE))
    }

    pub(super) fn win_in(plies: i32) -> Self {
        Self(WIN - plies)
    }

    pub(super) fn loss_in(plies: i32) -> Self {
        -Self::win_in(plies)
    }

    pub(crate) fn points(self) -> i32 {
        self.0
    }

    pub(super) fn is_win(self) -> bool {
        self.0 >= DECIDED
    }

    pub(super) fn is_loss(self) -> bool {
        self.0 <= -DECIDED
    }

    pub(crate) fn is_decided(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The score as seen from so many `plies` earlier, when a decided game is further from its end.
    pub(super) fn earlier_by(self, plies: i32) -> Self {
        if self.is_decided() { self - self.0.signum() * plies } else { self }
    }

    pub(super) fn to_bits(self) -> u16 {
        self.0 as u16
    }

    pub(super) fn from_bits(bits: u16) -> Self {
        Self(bits.cast_signed().into())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}
