use crate::{Cell, CellSet, Refusal};

/// An empty cell that the player to move may not mark, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forbidden {
    /// The cell.
    pub cell: Cell,
    /// What a turn answers to it.
    pub refusal: Refusal,
    /// The marks of each overline, four or three that breaks the rule, this cell among them.
    pub lines: Vec<CellSet>,
}

impl Forbidden {
    /// A forbidden cell with these fields.
    pub const fn new(cell: Cell, refusal: Refusal, lines: Vec<CellSet>) -> Self {
        Self { cell, refusal, lines }
    }
}
