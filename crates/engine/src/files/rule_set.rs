//! The rule sets of five in a row that files name.

use tictactoe_domain::{Board, Cell, Engine, Player, Record, StartError};

use super::options::RuleOptions;
use crate::rules::StandardEngine;
use crate::rules::line::{DIRECTIONS, Line};

/// Renju is also named by its federation, and by its opening rules.
const RENJU: [&str; 7] =
    ["renju", "rif", "yamaguchi", "taraguchi", "tarannikov", "soosyrv", "sakata"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RuleSet {
    Freestyle,
    Standard,
    /// Six or more do not win for X. Its other forbidden moves are not detected.
    Renju,
    /// A run that is blocked at both ends does not win.
    Caro {
        exact: bool,
    },
}

/// How a reader understands the name of a rule set.
pub(super) type Naming = fn(&str) -> Option<RuleSet>;

impl RuleSet {
    /// Reads a name in any letter case, or Gomocup's number.
    pub(super) fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let has = |names: &[&str]| {
            let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
            words.any(|word| names.contains(&word))
        };
        Some(match text.parse() {
            Ok(0) => Self::Freestyle,
            Ok(1) => Self::Standard,
            Ok(4 | 5) => Self::Renju,
            Ok(number @ (8 | 9)) => Self::Caro { exact: number == 9 },
            _ if text.contains("renju") || has(&RENJU) => Self::Renju,
            // Gomocup's caro is its number 9.
            _ if text.contains("caro") => Self::Caro { exact: true },
            _ if has(&["standard", "exact", "exactly"]) => Self::Standard,
            _ if has(&["freestyle", "free", "fastgame"]) => Self::Freestyle,
            _ => return None,
        })
    }

    /// The name of a rule set that this engine cannot play.
    pub(super) fn unplayable(self) -> Option<&'static str> {
        match self {
            Self::Freestyle | Self::Standard => None,
            Self::Renju => Some("renju"),
            Self::Caro { .. } => Some("caro"),
        }
    }

    /// `options` with what this rule set states in their place.
    pub(super) fn applied_to(self, options: RuleOptions) -> RuleOptions {
        let fits = options.size.is_some_and(|size| size.columns().max(size.rows()) >= 5);
        RuleOptions {
            in_a_row: fits.then_some(5).or(options.in_a_row),
            exact: self == Self::Standard,
            ..options
        }
    }

    /// The number of the move that ends `record` by a run that does not win under this rule set.
    pub(super) fn false_win(self, record: &Record) -> Option<usize> {
        let number = match StandardEngine.review(record) {
            Err(StartError::IllegalMove { number, .. }) => number - 1,
            _ => record.moves().len(),
        };
        let view = StandardEngine.review(&record.clone().truncated(number)).ok()?;
        let (winner, cell) = (view.status().outcome()?.winner()?, view.last_move()?);
        (!self.counts_as_win(view.board(), cell, winner)).then_some(number)
    }

    fn counts_as_win(self, board: &Board, cell: Cell, player: Player) -> bool {
        let needed = board.rules().in_a_row();
        let is_blocked = |run: Line| {
            run.flanks().filter(|&flank| board.mark(flank) == Some(player.opponent())).count() == 2
        };
        let mut runs =
            DIRECTIONS.into_iter().map(|step| Line::run_through(cell, step, player, board));
        runs.any(|run| {
            run.len() >= needed
                && match self {
                    Self::Freestyle | Self::Standard => true,
                    Self::Renju => run.len() == needed || player == Player::O,
                    Self::Caro { exact } => (run.len() == needed || !exact) && !is_blocked(run),
                }
        })
    }
}
