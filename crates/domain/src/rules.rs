use std::fmt;

use crate::{Invalid, Size};

/// Which game is played: the board, and how many marks in a row win.
///
/// Later releases may add options, each off by default. An engine finds out whether it knows them
/// all by building the rules again from the parts that it has read, and comparing:
///
/// ```
/// # use tictactoe_domain::Rules;
/// fn known(rules: Rules) -> bool {
///     Rules::new(rules.size(), rules.in_a_row()).map(|r| r.with_exact(rules.exact())) == Ok(rules)
/// }
/// assert!(known(Rules::default().with_exact(true)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    in_a_row: u8,
    exact: bool,
}

impl Rules {
    /// `in_a_row` or more marks in a row win on a board of `size`.
    ///
    /// # Errors
    /// `in_a_row` is 0, or longer than the longer side.
    pub fn new(size: Size, in_a_row: usize) -> Result<Self, Invalid> {
        let longer = size.columns().max(size.rows());
        if (1..=longer).contains(&in_a_row) {
            Ok(Self { in_a_row: in_a_row as u8, ..Self::for_size(size) })
        } else {
            let cause =
                format!("{in_a_row} in a row is impossible on {size}: choose 1 to {longer}");
            Err(Invalid::new(cause))
        }
    }

    /// The usual game for `size`: as many in a row as the shorter side is long, kept within 3 to 5
    /// and the longer side.
    pub fn for_size(size: Size) -> Self {
        let (columns, rows) = (size.columns(), size.rows());
        let in_a_row = columns.min(rows).clamp(3, 5).min(columns.max(rows));
        Self { size, in_a_row: in_a_row as u8, exact: false }
    }

    /// The same options, with another size and length.
    ///
    /// # Errors
    /// Those of [`new`](Self::new).
    pub fn resized(self, size: Size, in_a_row: usize) -> Result<Self, Invalid> {
        Self::new(size, in_a_row).map(|Self { size, in_a_row, .. }| Self { size, in_a_row, ..self })
    }

    /// The same rules, with the [`exact`](Self::exact) rule on or off.
    #[must_use]
    pub const fn with_exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row, a column or a diagonal win.
    pub const fn in_a_row(self) -> usize {
        self.in_a_row as usize
    }

    /// Whether a run longer than [`in_a_row`](Self::in_a_row) fails to win. It is still legal.
    pub const fn exact(self) -> bool {
        self.exact
    }
}

/// Tic-tac-toe.
impl Default for Rules {
    fn default() -> Self {
        Self::for_size(Size::default())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exactly = if self.exact { "exactly " } else { "" };
        f.pad(&format!("{}, {exactly}{} in a row", self.size, self.in_a_row))
    }
}
