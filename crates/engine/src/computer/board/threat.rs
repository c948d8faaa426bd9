//! What a mark in a free cell would threaten, from its shapes in all four directions.

use super::shape::Shape;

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

/// The sum of what a cell's four shapes are worth. It grows with the cell's threat.
pub(super) type Worth = u16;

impl Shape {
    /// Four of one kind are worth less than one of the next, except that two fours are as good as an
    /// open one.
    pub(super) const fn worth(self) -> Worth {
        match self {
            Self::Five => Threat::Five,
            Self::OpenFour => Threat::Fork,
            Self::Four => Threat::Four,
            Self::OpenThree | Self::WideThree => Threat::Three,
            Self::Dead | Self::One | Self::OpenOne => Threat::None,
            _ => Threat::Near,
        }
        .least_worth()
    }
}

impl Threat {
    #[inline(always)]
    pub(super) const fn least_worth(self) -> Worth {
        [0, 1, 5, 2 * 5, 21, 21 + 5, 2 * 21, 169][self as usize]
    }

    #[inline(always)]
    pub(super) fn of(worth: Worth) -> Self {
        static BY_WORTH: [Threat; 1024] = {
            use Threat::{DoubleThree, Five, Fork, Four, FourThree, Near, Three};
            let rising = [Near, Three, DoubleThree, Four, FourThree, Fork, Five];
            let (mut threats, mut worth, mut next) = ([Threat::None; 1024], 1, 0);
            while worth < threats.len() {
                if next < rising.len() && rising[next].least_worth() as usize == worth {
                    next += 1;
                }
                threats[worth] = rising[next - 1];
                worth += 1;
            }
            threats
        };
        BY_WORTH[usize::from(worth) % BY_WORTH.len()]
    }
}
