//! How rules, set-ups, openings and clocks are spelled in JSON: in the log, between two terminals, and by `--json`.

use std::error::Error;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_domain::{Invalid, Record, Rules, Setup, Size, Swap2, TimeControl};

const SWAP2: &str = "swap2";

pub(crate) fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// The part that the first log format and the first protocol have.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct RulesJson {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) in_a_row: usize,
    pub(crate) exact: bool,
}

/// The rest. None of it is set for a game that the first versions can describe.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub(crate) struct ExtrasJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) setup: Option<String>,
    /// Who moves first from the set-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) first: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) opening: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) increment_ms: Option<u64>,
}

impl RulesJson {
    pub(crate) fn of(rules: Rules) -> Self {
        let (columns, rows) = (rules.size().columns(), rules.size().rows());
        Self { columns, rows, in_a_row: rules.in_a_row(), exact: rules.exact() }
    }

    /// Whether it says how `record` is played, and its ending is one of the first versions. If not, a reader of the first versions would replay the
    /// game wrongly.
    pub(crate) fn is_enough_for(record: &Record) -> bool {
        Self::of(record.rules()).rules() == Ok(record.rules())
            && record.swap2().is_none()
            && record.time_control().is_none()
            && (record.ending().is_none() || record.resigned().is_some())
    }

    fn rules(self) -> Result<Rules, Invalid> {
        Ok(Rules::new(Size::new(self.columns, self.rows)?, self.in_a_row)?.with_exact(self.exact))
    }

    /// The game without moves that this and `extras` describe.
    pub(crate) fn record(self, extras: &ExtrasJson) -> Result<Record, Box<dyn Error>> {
        let mut rules = self.rules()?;
        if let Some(name) = &extras.rule {
            rules = rules.with_variant(name.parse()?)?;
        }
        let first = extras.first.as_deref().map(str::parse).transpose()?;
        let setup = extras.setup.as_deref().map(|rows| Setup::parse(rows, first)).transpose()?;
        let increment = Duration::from_millis(extras.increment_ms.unwrap_or_default());
        let control =
            extras.clock_ms.map(|ms| TimeControl::new(Duration::from_millis(ms), increment));
        let swap2 = match extras.opening.as_deref() {
            None => None,
            Some(SWAP2) => Some(Swap2::default()),
            Some(_) => return Err("the only opening is swap2".into()),
        };
        let record = Record::new(rules).with_setup(setup)?.with_swap2(swap2)?;
        Ok(record.with_time_control(control.transpose()?))
    }
}

impl ExtrasJson {
    pub(crate) fn of(record: &Record) -> Self {
        let (variant, setup) = (record.rules().variant(), record.setup());
        Self {
            rule: (!variant.is_plain()).then(|| variant.to_string()),
            setup: setup.map(Setup::to_string),
            first: setup.map(|setup| setup.to_move().to_string()),
            opening: record.swap2().map(|_| SWAP2.into()),
            clock_ms: record.time_control().map(|control| millis(control.time())),
            increment_ms: record.time_control().map(|control| millis(control.increment())),
        }
    }
}
