use tictactoe_domain::{Invalid, Record, Rules, Setup, Size, Variant};

/// Rules, and marks to start from, as far as a user has given them. They supply what a file does not
/// state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOptions {
    /// The board.
    pub size: Option<Size>,
    /// How many in a row win.
    pub in_a_row: Option<usize>,
    /// Whether the exact rule was asked for. Of the variants, only caro leaves that open.
    pub exact: bool,
    /// A variant by name. That is five in a row, on 15x15 unless something else gives the size.
    pub variant: Option<Variant>,
    /// What the game starts from. It gives the size too.
    pub setup: Option<Setup>,
}

impl RuleOptions {
    /// The rules, with the usual ones where nothing is given.
    ///
    /// # Errors
    /// The length does not fit the board, or the variant.
    pub fn rules(self) -> Result<Rules, Invalid> {
        let (size, length) =
            (self.given_size().unwrap_or_default(), self.in_a_row.or(self.variant.map(|_| 5)));
        let rules = length.map_or(Ok(Rules::for_size(size)), |length| Rules::new(size, length))?;
        self.variant.into_iter().try_fold(rules.with_exact(self.exact), Rules::with_variant)
    }

    /// A game under the [`rules`](Self::rules), from the set-up if there is one.
    ///
    /// # Errors
    /// Those of [`rules`](Self::rules), or the set-up is of another size.
    pub fn record(self) -> Result<Record, Invalid> {
        Record::new(self.rules()?).with_setup(self.setup)
    }

    /// The same with freestyle and standard as the options that they stand for, so that a file can
    /// override those one by one.
    pub(super) fn spelled_out(self) -> Self {
        let Some(plain) = self.variant.filter(|it| it.is_plain()) else {
            return self;
        };
        let (size, in_a_row) = (self.given_size(), self.in_a_row.or(Some(5)));
        Self { size, in_a_row, exact: plain == Variant::Standard, variant: None, ..self }
    }

    /// The same on the board that a file states. A set-up for another board gives way with the size.
    pub(super) fn on(self, size: Size) -> Self {
        Self { size: Some(size), setup: self.setup.filter(|setup| setup.size() == size), ..self }
    }

    /// The size, where any option gives one.
    pub(super) fn given_size(self) -> Option<Size> {
        let usual = self.variant.and(Size::new(15, 15).ok());
        self.size.or(self.setup.map(|setup| setup.size())).or(usual)
    }
}
