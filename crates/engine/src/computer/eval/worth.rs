//! What a free cell is worth to a player, from the four shapes that a mark there would make.

use std::sync::LazyLock;

use super::weights::{ATTACK, DEFENCE, MOVING, WAITING};
use crate::computer::board::shape::{Shape, pairs};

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
    pub(crate) const COUNT: usize = Self::Five as usize + 1;
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Worth {
    pub(crate) threat: Threat,
    /// What the cell adds to its player's prospects when they are to move, and when they wait.
    pub(crate) moving: i16,
    pub(crate) waiting: i16,
    /// How likely it is to be the best move for its player, and for the opponent.
    pub(crate) attack: i16,
    pub(crate) defence: i16,
}

/// Indexed by four shapes, four bits each.
pub(crate) static WORTHS: LazyLock<Vec<Worth>> = LazyLock::new(|| {
    let shape =
        |code: usize, direction: usize| Shape::ALL.get(code >> (4 * direction) & 15).copied();
    let worth =
        |code| Some(worth([shape(code, 0)?, shape(code, 1)?, shape(code, 2)?, shape(code, 3)?]));
    (0..1 << 16).map(|code| worth(code).unwrap_or_default()).collect()
});

/// Positions with a win at hand are never weighed, so these urges are set and not fitted.
const WIN: i16 = 12_000;
const BLOCK: i16 = 8_000;
const FORK: i16 = 4_000;

fn worth(shapes: [Shape; 4]) -> Worth {
    let threat = threat(shapes);
    if threat == Threat::Five {
        return Worth { threat, moving: 0, waiting: 0, attack: WIN, defence: BLOCK };
    }
    let pairs = pairs(shapes);
    let [moving, waiting, attack, defence] = [&MOVING, &WAITING, &ATTACK, &DEFENCE]
        .map(|weights| pairs.iter().map(|&pair| weights[pair]).sum());
    Worth {
        threat,
        moving,
        waiting,
        attack: if threat == Threat::Fork { FORK } else { attack },
        defence,
    }
}

fn threat(mut shapes: [Shape; 4]) -> Threat {
    shapes.sort_unstable();
    match (shapes[3], shapes[2]) {
        (Shape::Five, _) => Threat::Five,
        (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Threat::Fork,
        (Shape::Four, Shape::OpenThree | Shape::WideThree) => Threat::FourThree,
        (Shape::Four, _) => Threat::Four,
        (_, Shape::OpenThree | Shape::WideThree) => Threat::DoubleThree,
        (Shape::OpenThree | Shape::WideThree, _) => Threat::Three,
        (best, _) if best >= Shape::Two => Threat::Near,
        _ => Threat::None,
    }
}
