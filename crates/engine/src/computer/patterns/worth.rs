//! What a free cell is worth to a player, from the four shapes that a mark there would make.

use std::sync::LazyLock;

use super::shape::Shape;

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
}

#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    pub(super) threat: Threat,
    /// What the cell adds to its player's prospects when they are to move, and when they wait.
    pub(super) moving: i16,
    pub(super) waiting: i16,
    /// How likely it is to be the best move for its player, and for the opponent.
    pub(super) attack: i16,
    pub(super) defence: i16,
}

/// Indexed by four shapes, four bits each.
pub(super) static WORTHS: LazyLock<Vec<Worth>> = LazyLock::new(|| {
    let shape =
        |code: usize, direction: usize| Shape::ALL.get(code >> (4 * direction) & 15).copied();
    let worth =
        |code| Some(worth([shape(code, 0)?, shape(code, 1)?, shape(code, 2)?, shape(code, 3)?]));
    (0..1 << 16).map(|code| worth(code).unwrap_or_default()).collect()
});

#[rustfmt::skip]
const BY_SHAPE: [[i16; 4]; 13] = [
    [0,0,0,0],[0,0,1,0],[0,0,2,1],[2,1,6,4],[4,3,14,9],[5,4,16,11],[6,4,18,12],
    [8,5,18,12],[20,11,40,26],[24,13,46,32],[22,12,36,24],[100,40,200,100],[0,0,2000,1000],
];
#[rustfmt::skip]
const BY_THREAT: [[i16; 4]; 8] = [
    [0,0,0,0],[0,0,0,0],[0,0,0,0],[120,30,150,70],[0,0,0,0],[200,50,300,120],[300,40,500,200],[0,0,0,0],
];

fn worth(shapes: [Shape; 4]) -> Worth {
    let threat = threat(shapes);
    let sum = |column: usize| {
        BY_THREAT[threat as usize][column]
            + shapes.iter().map(|&s| BY_SHAPE[s as usize][column]).sum::<i16>()
    };
    Worth { threat, moving: sum(0), waiting: sum(1), attack: sum(2), defence: sum(3) }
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
