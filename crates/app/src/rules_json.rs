//! How rules and set-ups are spelled in JSON: in the log, between two terminals, and by `--json`.

use serde::{Deserialize, Serialize};
use tictactoe_domain::{Invalid, Record, Rules, Setup, Size};

/// The part that the first log format and the first protocol have.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct RulesJson {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) in_a_row: usize,
    pub(crate) exact: bool,
}

/// The rest. None of it is set for a game that the first versions can describe.
#[derive(Default)]
pub(crate) struct ExtrasJson {
    pub(crate) rule: Option<String>,
    pub(crate) setup: Option<String>,
    /// Who moves first from the set-up.
    pub(crate) first: Option<String>,
}

impl RulesJson {
    pub(crate) fn of(rules: Rules) -> Self {
        let (columns, rows) = (rules.size().columns(), rules.size().rows());
        Self { columns, rows, in_a_row: rules.in_a_row(), exact: rules.exact() }
    }

    /// Whether it says all that `rules` do. If not, a reader of the first versions would replay the
    /// game wrongly.
    pub(crate) fn is_enough_for(rules: Rules) -> bool {
        Self::of(rules).rules() == Ok(rules)
    }

    fn rules(self) -> Result<Rules, Invalid> {
        Ok(Rules::new(Size::new(self.columns, self.rows)?, self.in_a_row)?.with_exact(self.exact))
    }

    /// The game without moves that this and `extras` describe.
    pub(crate) fn record(self, extras: &ExtrasJson) -> Result<Record, Invalid> {
        let mut rules = self.rules()?;
        if let Some(name) = &extras.rule {
            rules = rules.with_variant(name.parse()?)?;
        }
        let first = extras.first.as_deref().map(str::parse).transpose()?;
        let setup = extras.setup.as_deref().map(|rows| Setup::parse(rows, first)).transpose()?;
        Record::new(rules).with_setup(setup)
    }
}

impl ExtrasJson {
    pub(crate) fn of(record: &Record) -> Self {
        let (variant, setup) = (record.rules().variant(), record.setup());
        Self {
            rule: (!variant.is_plain()).then(|| variant.to_string()),
            setup: setup.map(Setup::to_string),
            first: setup.map(|setup| setup.to_move().to_string()),
        }
    }
}
