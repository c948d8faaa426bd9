//! What a mark in a free cell would threaten, from its shapes in all four directions.

use super::shape::{Shape, Shapes};

/// The strongest thing that a mark in a cell would make. From `Four` up these are exact, except
/// that in caro a `Four` or a `Fork` may prove to be blocked. Whether the mark is legal is not asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    /// No threat, but it shares a line with another mark.
    Near,
    /// It prepares a fork.
    Three,
    DoubleThree,
    /// It threatens to win in one cell.
    Four,
    FourThree,
    /// It threatens to win in two cells or more.
    Fork,
    /// It wins.
    Five,
}

/// What each shape adds to a cell's sum. Four of one kind are worth less than one of the next, except
/// that two fours are as good as an open one.
const fn worth(shape: Shape) -> u16 {
    match shape {
        Shape::Five => 169,
        Shape::OpenFour => 42,
        Shape::Four => 21,
        Shape::OpenThree | Shape::WideThree => 5,
        Shape::Dead | Shape::One | Shape::OpenOne => 0,
        _ => 1,
    }
}

/// By two shapes. One table for all four would not stay in the processor's first cache.
static SUMS: [u16; 256] = {
    let (mut sums, mut pair, count) = ([0; 256], 0, Shape::ALL.len());
    while pair < count * count {
        sums[pair / count * 16 + pair % count] =
            worth(Shape::ALL[pair / count]) + worth(Shape::ALL[pair % count]);
        pair += 1;
    }
    sums
};

/// By the sum of four shapes.
static THREATS: [Threat; 1024] = {
    let (mut threats, mut sum) = ([Threat::None; 1024], 1);
    while sum < threats.len() {
        threats[sum] = match sum {
            169.. => Threat::Five,
            42.. => Threat::Fork,
            26.. => Threat::FourThree,
            21.. => Threat::Four,
            10.. => Threat::DoubleThree,
            5.. => Threat::Three,
            _ => Threat::Near,
        };
        sum += 1;
    }
    threats
};

/// Counts of the threats from a three up fit in one number, at ten bits each. These are one of each.
static UNITS: [u64; 8] = [0, 0, 1, 1 << 10, 1 << 20, 1 << 30, 1 << 40, 1 << 50];

impl Threat {
    #[inline(always)]
    pub(super) fn of(shapes: Shapes) -> Self {
        let [low, high] = shapes.to_le_bytes();
        THREATS[usize::from(SUMS[usize::from(low)] + SUMS[usize::from(high)]) % THREATS.len()]
    }

    #[inline(always)]
    pub(super) fn unit(self) -> u64 {
        UNITS[self as usize]
    }

    #[inline(always)]
    pub(super) fn count_in(self, counts: u64) -> u16 {
        ((counts >> (10 * (self as u32 - Self::Three as u32))) % 1024) as u16
    }
}
