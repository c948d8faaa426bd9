//! What the weights are for: the six pairs that a cell's four shapes make.

use crate::computer::board::Shape;

/// How many pairs the shapes below `Five` make.
pub(crate) const PAIRS: usize = Shape::Five as usize * (Shape::Five as usize + 1) / 2;

/// The number of each pair among a cell's four shapes, none of which may be `Five`.
pub(crate) fn pairs(shapes: [Shape; 4]) -> [usize; 6] {
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
        let (weaker, stronger) =
            (shapes[a].min(shapes[b]) as usize, shapes[a].max(shapes[b]) as usize);
        stronger * (stronger + 1) / 2 + weaker
    })
}

/// The weights of a cell's pairs together.
pub(super) fn weigh(weights: &[i16; PAIRS], shapes: [Shape; 4]) -> i16 {
    pairs(shapes).iter().map(|&pair| weights[pair]).sum()
}
