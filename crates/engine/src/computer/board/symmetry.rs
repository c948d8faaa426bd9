//! The ways to turn or mirror a board, by number. The first changes nothing.

use std::ops::Range;

use tictactoe_domain::{Cell, Size};

pub(crate) fn all(size: Size) -> Range<usize> {
    0..if size.columns() == size.rows() { 8 } else { 4 }
}

/// Where `symmetry` takes `cell`, which is on the board.
pub(crate) fn image(size: Size, symmetry: usize, cell: Cell) -> Option<Cell> {
    let x = if symmetry & 1 == 0 { cell.column() } else { size.columns() - 1 - cell.column() };
    let y = if symmetry & 2 == 0 { cell.row() } else { size.rows() - 1 - cell.row() };
    if symmetry & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
}
