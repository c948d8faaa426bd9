use serde::{Deserialize, Serialize};
use tictactoe_domain::{Invalid, Rules, Size};

/// How rules are spelled in JSON: in the log, between two terminals, and by `--json`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct RulesJson {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) in_a_row: usize,
    pub(crate) exact: bool,
}

impl RulesJson {
    pub(crate) fn of(rules: Rules) -> Self {
        let (columns, rows) = (rules.size().columns(), rules.size().rows());
        Self { columns, rows, in_a_row: rules.in_a_row(), exact: rules.exact() }
    }

    pub(crate) fn rules(self) -> Result<Rules, Invalid> {
        Ok(Rules::new(Size::new(self.columns, self.rows)?, self.in_a_row)?.with_exact(self.exact))
    }
}
