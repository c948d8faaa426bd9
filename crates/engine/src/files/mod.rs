//! Game files as real programs write them: position strings, PSQ and SGF.

mod decode;
mod error;
mod game_file;
mod options;
mod position_string;
mod psq;
mod sgf;
mod sgf_syntax;

use tictactoe_domain::{Rules, Size};

pub use self::error::FileError;
pub use self::game_file::GameFile;
pub use self::options::RuleOptions;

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
