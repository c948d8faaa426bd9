//! Keys for sets of lines. Positions that differ only in dead marks share a key, and so do early
//! positions that are turned or mirrored copies of each other.

use tictactoe_domain::{Cell, Size};

use super::open_lines::{Bits, indexes};
use crate::computer::board::symmetry;
use crate::computer::transposition::mix;

/// Symmetries are looked for until this many cells are out of play. After that they are too rare.
const EARLY: usize = 5;

pub(super) struct Keys {
    area: usize,
    /// For each symmetry of the board, a random number for the cell that each bit is taken to.
    images: Vec<Vec<u64>>,
}

impl Keys {
    pub(super) fn new(size: Size, cells: &[Cell]) -> Self {
        let image = |symmetry: usize, &cell: &Cell| {
            let image = symmetry::image(size, symmetry, cell).unwrap_or(cell);
            mix((image.column() * Size::MAX_SIDE + image.row()) as u64)
        };
        let images = symmetry::all(size)
            .map(|symmetry| cells.iter().map(|cell| image(symmetry, cell)).collect())
            .collect();
        Self { area: size.area(), images }
    }

    /// Whether symmetric positions share a key while the cells `in_play` are left.
    pub(super) fn is_early(&self, in_play: Bits) -> bool {
        in_play.count_ones() as usize + EARLY >= self.area
    }

    /// The least key of a position over its symmetries. `key` builds one key, and is given a function
    /// that numbers a set of cells under one symmetry. `in_play` is all the cells in those sets.
    pub(super) fn least(&self, in_play: Bits, key: impl Fn(&dyn Fn(Bits) -> u64) -> u64) -> u64 {
        if !self.is_early(in_play) {
            return key(&|set| set);
        }
        let under =
            |image: &Vec<u64>| key(&|set| indexes(set).fold(0, |sum, index| sum ^ image[index]));
        // The least of several keys is small, and so would waste the key's top bits.
        mix(self.images.iter().map(under).min().unwrap_or_default())
    }
}
