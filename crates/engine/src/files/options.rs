use tictactoe_domain::{Invalid, Rules, Size};

/// Rules as far as a user has given them. They supply what a file does not state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOptions {
    /// The board.
    pub size: Option<Size>,
    /// How many in a row win.
    pub in_a_row: Option<usize>,
    /// Whether the exact rule was asked for.
    pub exact: bool,
}

impl RuleOptions {
    /// The rules, with the usual ones where nothing is given.
    ///
    /// # Errors
    /// The length does not fit the board.
    pub fn rules(self) -> Result<Rules, Invalid> {
        let size = self.size.unwrap_or_default();
        let rules =
            self.in_a_row.map_or(Ok(Rules::for_size(size)), |length| Rules::new(size, length));
        Ok(rules?.with_exact(self.exact))
    }
}
