//! The options that give rules and a position, and the game that they describe.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tictactoe_domain::{
    Cell, Engine, Player, Record, Rules, Setup, Size, StartError, Swap2, TimeControl, Variant,
};
use tictactoe_engine::{RuleOptions, StandardEngine};

use super::console::usage;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// The board, as N or COLUMNSxROWS, each from 1 to 26 [default: the game's own, else 3]
    #[arg(long, allow_negative_numbers = true)]
    size: Option<Size>,
    /// How many in a row win [default: the shorter side, kept within 3 to 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = length)]
    in_a_row: Option<usize>,
    /// A run longer than K does not win
    #[arg(long)]
    exact: bool,
    /// Five in a row by this rule, on 15x15 unless a size is given
    #[arg(long, ignore_case = true, value_parser = variant())]
    rule: Option<Variant>,
    /// Start from these stones, which give the size: the rows from the top, such as X.O/.X./...
    #[arg(long, value_name = "ROWS")]
    pub(super) board: Option<String>,
    /// Who moves first from --board [default: x where the counts are equal, o where x has one more]
    #[arg(long, value_name = "x|o", requires = "board")]
    to_move: Option<Player>,
}

impl RuleArgs {
    /// Fails where the options contradict each other, whatever a game file may state.
    pub(super) fn options(&self) -> Result<RuleOptions> {
        let setup = self.board.as_deref().map(|rows| self.setup(rows)).transpose()?;
        let size = self.size.or(setup.map(|setup| setup.size()));
        match (self.rule, self.in_a_row) {
            (Some(rule), Some(length)) if length != 5 => {
                return Err(usage(format!(
                    "--rule {rule} is five in a row, but --in-a-row is {length}"
                )));
            }
            (Some(rule), _) if let Some(size) = size.filter(|&it| Rules::new(it, 5).is_err()) => {
                return Err(usage(format!(
                    "--rule {rule} is five in a row, so {size} is too small"
                )));
            }
            (Some(rule @ (Variant::Freestyle | Variant::Renju)), _) if self.exact => {
                let why = "which has its own rule for six in a row";
                return Err(usage(format!("--exact does not go with --rule {rule}, {why}")));
            }
            _ => {}
        }
        let mut options = RuleOptions::default();
        (options.size, options.in_a_row, options.exact) = (self.size, self.in_a_row, self.exact);
        (options.variant, options.setup) = (self.rule, setup);
        if setup.is_some() {
            options.record().map_err(|cause| usage(format!("--board: {cause}")))?;
        }
        Ok(options)
    }

    fn setup(&self, rows: &str) -> Result<Setup> {
        Setup::parse(rows, self.to_move).map_err(|cause| {
            let advice = match Setup::parse(rows, Some(Player::X)) {
                Ok(_) => "--to-move",
                Err(_) if Path::new(rows).is_file() => "a file's rows as --board \"$(cat FILE)\"",
                Err(_) => "every row from the top, without labels, such as X.O/.X./...",
            };
            usage(format!("--board: {cause}; give {advice}"))
        })
    }
}

#[derive(Args)]
pub(super) struct PositionArgs {
    #[command(flatten)]
    pub(super) rules: RuleArgs,
    /// Start after these moves, such as "b2 a1 c3"; a1 is at the bottom left
    #[arg(long, value_name = "LIST")]
    pub(super) moves: Option<String>,
}

impl PositionArgs {
    /// The legal game, finished or not, that the options describe.
    pub(super) fn record(&self) -> Result<Record> {
        let start = self.rules.options()?.record().map_err(usage)?;
        let moves = Cell::parse_list(self.moves.as_deref().unwrap_or_default());
        let record = start.with_moves(moves.map_err(|e| usage(format!("--moves: {e}")))?);
        match StandardEngine.review(&record) {
            Ok(_) => Ok(record),
            Err(cause @ StartError::WonSetup(_)) => Err(usage(format!("--board: {cause}"))),
            Err(cause) => Err(usage(format!(
                "--moves: {cause} (the rules are {}; --size, --in-a-row and --rule set them)",
                record.rules()
            ))),
        }
    }

    /// The same, for a game that is to be played on.
    pub(super) fn open_record(&self) -> Result<Record> {
        let (record, over) = (self.record()?, StartError::Finished);
        match StandardEngine.review(&record)?.status().outcome() {
            None => Ok(record),
            Some(outcome) if record.moves().is_empty() => {
                Err(usage(format!("--board: {over}: {outcome}")))
            }
            Some(outcome) => {
                Err(usage(format!("--moves: {over}: {outcome}; leave out the last move")))
            }
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct TermsArgs {
    /// Open with swap2: X places three stones, and the other player picks a side. It needs five in a row
    #[arg(long, conflicts_with_all = ["board", "moves"])]
    swap2: bool,
    /// M minutes for each player, which may be a fraction, and S seconds more for each move made
    #[arg(long, value_name = "M[+S]", allow_negative_numbers = true)]
    clock: Option<TimeControl>,
}

impl TermsArgs {
    pub(super) fn is_given(&self) -> bool {
        self.swap2 || self.clock.is_some()
    }

    pub(super) fn applied_to(&self, record: Record) -> Result<Record> {
        let record =
            record.with_time_control(self.clock).with_swap2(self.swap2.then(Swap2::default));
        record
            .map_err(|cause| usage(format!("--swap2: {cause}; give --rule standard or --size 15")))
    }
}

/// Reads a variant's name, and explains each in the help.
pub(super) fn variant() -> impl TypedValueParser<Value = Variant> {
    let value = |variant: &Variant| {
        PossibleValue::new(variant.name()).help(match variant {
            Variant::Standard => "exactly five win",
            Variant::Renju => "X may not make a double three, a double four, or six in a row",
            Variant::Caro => "a run that is blocked at both ends does not win",
            _ => "five or more win",
        })
    };
    PossibleValuesParser::new(Variant::ALL.iter().map(value))
        .try_map(|name| name.parse::<Variant>())
}

/// Whether it fits the board is known only later, as a game file may state the size.
fn length(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|length| (1..=Size::MAX_SIDE).contains(length))
        .ok_or("choose from 1 to the longer side of the board")
}
