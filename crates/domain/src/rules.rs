use std::fmt;

use crate::{Invalid, Size, Variant};

/// Which game is played: the board, how many marks in a row win, and the [`Variant`].
///
/// Later releases may add options, each off by default. An engine finds out whether it knows them
/// all by building the rules again from the parts that it has read, and comparing:
///
/// ```
/// # use tictactoe_domain::{Rules, Variant};
/// fn known(rules: Rules) -> bool {
///     Rules::new(rules.size(), rules.in_a_row()).map(|r| r.with_exact(rules.exact())) == Ok(rules)
/// }
/// assert!(known(Rules::default().with_exact(true)));
/// assert!(!known(Rules::for_size("15".parse()?).with_variant(Variant::Renju)?));
/// # Ok::<(), tictactoe_domain::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    in_a_row: u8,
    exact: bool,
    /// Renju or caro. The other variants are told by `exact`.
    club: Option<Variant>,
    /// Only a record's rules have it. See [`Record::rules`](crate::Record::rules).
    has_setup: bool,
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
        Self { size, in_a_row: in_a_row as u8, exact: false, club: None, has_setup: false }
    }

    /// The same options, with another size and length.
    ///
    /// # Errors
    /// Those of [`new`](Self::new) and [`with_variant`](Self::with_variant).
    pub fn resized(self, size: Size, in_a_row: usize) -> Result<Self, Invalid> {
        let Self { size, in_a_row, .. } = Self::new(size, in_a_row)?;
        Self { size, in_a_row, ..self }.with_variant(self.variant())
    }

    /// The same rules, with the [`exact`](Self::exact) rule on or off. It stays off in renju, which
    /// has its own rule for long runs.
    #[must_use]
    pub const fn with_exact(self, exact: bool) -> Self {
        Self { exact: exact && !matches!(self.club, Some(Variant::Renju)), ..self }
    }

    /// The same board and length under `variant`. Caro keeps the [`exact`](Self::exact) rule as it
    /// is, and the others set it.
    ///
    /// # Errors
    /// It is renju or caro, and the length is not five.
    pub fn with_variant(self, variant: Variant) -> Result<Self, Invalid> {
        match variant {
            Variant::Freestyle | Variant::Standard => {
                Ok(Self { club: None, exact: variant == Variant::Standard, ..self })
            }
            _ if self.in_a_row == 5 => {
                Ok(Self { club: Some(variant), ..self }.with_exact(self.exact))
            }
            _ => Err(Invalid::new(format!("{variant} is five in a row, not {}", self.in_a_row))),
        }
    }

    pub(crate) const fn with_setup(self, has_setup: bool) -> Self {
        Self { has_setup, ..self }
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

    /// Renju, caro, or else standard or freestyle by the [`exact`](Self::exact) rule.
    #[inline]
    pub const fn variant(self) -> Variant {
        match self.club {
            Some(variant) => variant,
            None if self.exact => Variant::Standard,
            None => Variant::Freestyle,
        }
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
        let Self { size, in_a_row, exact, club, has_setup } = *self;
        let goal = match (club, exact) {
            (None, false) => format!("{in_a_row} in a row"),
            (None, true) => format!("exactly {in_a_row} in a row"),
            (Some(variant), false) => variant.to_string(),
            (Some(variant), true) => format!("{variant}, exactly {in_a_row}"),
        };
        f.pad(&format!("{size}, {goal}{}", if has_setup { ", set up" } else { "" }))
    }
}
