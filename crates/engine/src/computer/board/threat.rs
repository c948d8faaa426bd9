//! What a mark in a free cell would threaten, from its shapes in all four directions.

use std::sync::LazyLock;

use super::shape::{Shape, tabulate};

/// The strongest thing that a mark in a cell would make. From `Four` up these are exact.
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

impl Threat {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    pub(crate) fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort_unstable();
        match (shapes[3], shapes[2]) {
            (Shape::Five, _) => Self::Five,
            (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Self::Fork,
            (Shape::Four, Shape::OpenThree | Shape::WideThree) => Self::FourThree,
            (Shape::Four, _) => Self::Four,
            (_, Shape::OpenThree | Shape::WideThree) => Self::DoubleThree,
            (Shape::OpenThree | Shape::WideThree, _) => Self::Three,
            (best, _) if best >= Shape::Two => Self::Near,
            _ => Self::None,
        }
    }
}

/// Indexed by [`Shapes`](super::Shapes).
pub(super) static THREATS: LazyLock<Vec<Threat>> = LazyLock::new(|| tabulate(Threat::of));
