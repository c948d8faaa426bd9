use std::borrow::Borrow;
use std::fmt;
use std::str::FromStr;

use crate::Invalid;

/// There is one letter for each column.
pub(crate) const MAX_SIDE: usize = 26;

/// A place from `a1`, at the bottom left, to `z26`. It may lie off a smaller board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// The cell at a column and a row, both counted from 0 at the bottom left. `None` beyond `z26`.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Some(Self { column: column as u8, row: row as u8 })
        } else {
            None
        }
    }

    /// For callers whose own invariants keep both numbers within the largest board.
    pub(crate) const fn within_range(column: usize, row: usize) -> Self {
        debug_assert!(column < MAX_SIDE && row < MAX_SIDE);
        Self { column: column as u8, row: row as u8 }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column's name, `a` to `z`.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The cell so many steps right and up. `None` beyond `a1` to `z26`.
    pub fn offset(self, right: isize, up: isize) -> Option<Self> {
        Self::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(up))
    }

    /// Reads moves in any letter case, with spaces, commas, line ends or nothing between them.
    ///
    /// # Errors
    /// Names the first entry that is no cell, and its number in the list.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, Invalid> {
        let mut cells = Vec::new();
        for mut rest in text.split(|c: char| c == ',' || c.is_whitespace()) {
            while !rest.is_empty() {
                let digits = rest.trim_start_matches(|c: char| !c.is_ascii_digit());
                let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
                match rest[..rest.len() - after.len()].parse() {
                    Ok(cell) => cells.push(cell),
                    Err(cause) => {
                        return Err(Invalid::new(format!("move {}: {cause}", cells.len() + 1)));
                    }
                }
                rest = after;
            }
        }
        Ok(cells)
    }

    /// Writes moves as `b2 a1 c3`.
    pub fn spell_list(cells: impl IntoIterator<Item = impl Borrow<Self>>) -> String {
        let names: Vec<String> = cells.into_iter().map(|cell| cell.borrow().to_string()).collect();
        names.join(" ")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let cell = || {
            let [letter, b'0'..=b'9', ..] = text.as_bytes() else { return None };
            let column = letter.to_ascii_lowercase().checked_sub(b'a')?;
            let row = text.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?;
            Self::new(column.into(), row)
        };
        cell().ok_or_else(|| Invalid::text(text, "a cell: a letter and a number, from a1 to z26"))
    }
}
