use std::fmt;
use std::str::FromStr;

use crate::{Cell, Invalid};

/// A board's columns and rows, each from 1 to 26. Spelled `15x10`, or `15` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// The longest side: there is one letter for each column.
    pub const MAX_SIDE: usize = crate::cell::MAX_SIDE;

    /// A board of so many columns and rows.
    ///
    /// # Errors
    /// A side is 0, or over [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(columns: usize, rows: usize) -> Result<Self, Invalid> {
        if [columns, rows].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        } else {
            let cause = format!("a board cannot be {columns}x{rows}: each side is from 1 to 26");
            Err(Invalid::new(cause))
        }
    }

    /// How many columns it has.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many rows it has.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many cells it has.
    pub const fn area(self) -> usize {
        self.columns() * self.rows()
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.columns() && cell.row() < self.rows()
    }

    /// The middle cell; on an even side, right of the middle and above it.
    pub const fn center(self) -> Cell {
        Cell::within_range(self.columns() / 2, self.rows() / 2)
    }

    /// Every cell, in reading order: the top row first, from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |row| (0..self.columns()).map(move |column| Cell::within_range(column, row));
        (0..self.rows()).rev().flat_map(row)
    }

    /// The cell at `x`, `y` counted from 0 at the top left, as screens and game files count.
    /// `None` off the board.
    pub fn cell_at(self, x: usize, y: usize) -> Option<Cell> {
        Cell::new(x, (self.rows() - 1).checked_sub(y)?).filter(|&cell| self.contains(cell))
    }

    /// The inverse of [`cell_at`](Self::cell_at). `None` off the board.
    pub fn point_of(self, cell: Cell) -> Option<(usize, usize)> {
        self.contains(cell).then(|| (cell.column(), self.rows() - 1 - cell.row()))
    }
}

/// 3x3.
impl Default for Size {
    fn default() -> Self {
        Self { columns: 3, rows: 3 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.columns, self.rows))
    }
}

impl FromStr for Size {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (columns, rows) = text.split_once(['x', 'X']).unwrap_or((text, text));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns), Ok(rows)) => Self::new(columns, rows),
            _ => Err(Invalid::text(text, "a size: N or COLUMNSxROWS, each from 1 to 26")),
        }
    }
}
