//! Game files as real programs write them: position strings, PSQ and SGF.

mod decode;
mod position_string;
mod psq;
mod sgf;
mod sgf_syntax;

use std::fmt;

use tictactoe_domain::{Engine, Invalid, Outcome, PerPlayer, Record, Rules, Size, StartError};

use crate::rules::StandardEngine;

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format. With private properties, it carries all but the id that a game continues.
    Sgf,
    /// The format of Piskvork and Gomocup: the size and the moves.
    Psq,
    /// A position string such as `h8i9g7`: only the moves.
    Moves,
}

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

/// A game, with what a file says about it beside the moves.
///
/// ```
/// use tictactoe_engine::{Format, GameFile, RuleOptions};
///
/// let file = GameFile::read(b"(;GM[4]SZ[15];B[hh];W[ii])", RuleOptions::default())?;
/// let export = file.write(Format::Moves);
/// assert_eq!(export.text, "h8i7\n");
/// assert!(export.loss.is_some_and(|loss| loss.contains("--size 15x15")));
/// # Ok::<(), tictactoe_engine::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameFile {
    /// The game. One that was read is legal.
    pub record: Record,
    /// The players' names. Those that were read have no control characters.
    pub names: PerPlayer<Option<String>>,
    /// What was passed over in reading, for the user to be told.
    pub warnings: Vec<String>,
}

/// A written game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file's content.
    pub text: String,
    /// What the format could not carry, for the user to be told.
    pub loss: Option<String>,
}

impl GameFile {
    /// The most bytes that [`read`](Self::read) accepts.
    pub const LARGEST: usize = 16 << 20;

    /// A game without names.
    pub fn new(record: Record) -> Self {
        Self { record, names: PerPlayer::default(), warnings: Vec::new() }
    }

    /// Reads a file of any [`Format`], which it tells by the content.
    ///
    /// # Errors
    /// The bytes are no game file, or the game is illegal or cannot be told as alternating moves.
    pub fn read(bytes: &[u8], options: RuleOptions) -> Result<Self, FileError> {
        let text = decode::text(bytes)?;
        let start = text.trim_start();
        let mut file = if psq::recognizes(start) {
            psq::read(&text, options)
        } else if start.starts_with('{') || start.starts_with('[') {
            Err(FileError::new("this is JSON, not a game file; give a move log with --log"))
        } else if start.starts_with('(') || start.contains("(;") {
            sgf::read(&text, options)
        } else {
            position_string::read(&text, options)
        }?;
        let rules = file.record.rules();
        if options.size.is_some_and(|size| size != rules.size())
            || options.in_a_row.is_some_and(|length| length != rules.in_a_row())
            || (options.exact && !rules.exact())
        {
            file.warnings
                .push(format!("the file states its rules ({rules}), which override the options"));
        }
        Ok(file)
    }

    /// Writes the game in `format`. What is written for an illegal record is not specified.
    pub fn write(&self, format: Format) -> Export {
        let rules = self.record.rules();
        let (text, assumed) = match format {
            Format::Sgf => return Export { text: sgf::write(self), loss: None },
            Format::Psq => (psq::write(self), psq::usual_rules(rules.size())),
            Format::Moves => (position_string::write(&self.record), Rules::for_size(rules.size())),
        };
        let options = [
            (format == Format::Moves && rules.size() != Size::default())
                .then(|| format!("--size {}", rules.size())),
            (rules.in_a_row() != assumed.in_a_row())
                .then(|| format!("--in-a-row {}", rules.in_a_row())),
            rules.exact().then(|| "--exact".into()),
        ];
        let options = options.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let lost_rules = !options.is_empty() || (format == Format::Psq && rules.in_a_row() != 5);
        let lost = match (lost_rules, self.record.resigned().is_some()) {
            (false, false) => return Export { text, loss: None },
            (true, false) => "the rules",
            (false, true) => "the resignation",
            (true, true) => "the rules or the resignation",
        };
        let advice = match options.is_empty() {
            false => format!("; read it back with {options}"),
            true if lost_rules => "; other programs take it for five in a row".into(),
            true => String::new(),
        };
        Export { text, loss: Some(format!("this format cannot carry {lost}{advice}")) }
    }
}

/// Why a game file cannot be read. It displays as the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<usize>,
    cause: String,
}

impl FileError {
    fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The line of the file, from 1, where the cause has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for FileError {}

/// How the game has ended, if it has. `lines` has the line of each move, to place an illegal one.
fn replay(record: &Record, lines: &[usize]) -> Result<Option<Outcome>, FileError> {
    let view = StandardEngine.review(record).map_err(|error| match error {
        StartError::IllegalMove { number, .. } => {
            FileError { line: lines.get(number - 1).copied(), ..FileError::new(error) }
        }
        _ => FileError::new(error),
    })?;
    Ok(view.status().outcome())
}

/// Text from a file as one short line that cannot drive a terminal. `None` if that is empty.
fn tidy(text: &str) -> Option<String> {
    let visible: String =
        text.trim().chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect();
    Some(visible.trim().to_owned()).filter(|text| !text.is_empty())
}
