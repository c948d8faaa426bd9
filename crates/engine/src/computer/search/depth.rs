//! How much further a position is to be searched.

use std::ops::{Add, Sub};

/// In eighths of a ply, so that it can be reduced by less than a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth(i32);

impl Depth {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const PLY: Self = Self(8);

    pub(super) const fn plies(plies: i32) -> Self {
        Self(plies * Self::PLY.0)
    }

    pub(super) const fn eighths(eighths: i32) -> Self {
        Self(eighths)
    }

    pub(super) const fn in_eighths(self) -> i32 {
        self.0
    }

    /// So much for each ply, and in proportion for a part of one.
    pub(super) const fn times(self, for_each_ply: i32) -> i32 {
        self.0 * for_each_ply / Self::PLY.0
    }

    pub(super) const fn percent(self, percent: i32) -> Self {
        Self(self.0 * percent / 100)
    }
}

impl Add for Depth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Depth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
