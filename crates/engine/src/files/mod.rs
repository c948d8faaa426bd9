//! Game files as real programs write them: position strings, PSQ and SGF.

mod decode;
mod error;
mod game_file;
mod options;
mod position_string;
mod psq;
mod rule_set;
mod sgf;
mod sgf_syntax;

use tictactoe_domain::{Rules, Size};

pub use self::error::{FileError, Remedy};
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
    /// The options that a reader must give to get the game's rules back.
    pub needs: RuleOptions,
}

impl GameFile {
    /// Reads a file of any [`Format`], which it tells by the content.
    ///
    /// # Errors
    /// The bytes are no game file, or the game is illegal or cannot be told as alternating moves.
    pub fn read(bytes: &[u8], options: RuleOptions) -> Result<Self, FileError> {
        let text = decode::text(bytes)?;
        let start = text.trim_start();
        let mut file = if psq::recognizes(&text) {
            psq::read(&text, options)
        } else if is_json(start) {
            Err(FileError::new("this is JSON, not a game file").with_remedy(Remedy::ReadAsLog))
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
            Format::Sgf => (sgf::write(self), rules),
            Format::Psq => (psq::write(self), psq::usual_rules(rules.size())),
            Format::Moves => (position_string::write(&self.record), Rules::for_size(rules.size())),
        };
        let needs = RuleOptions {
            size: Some(rules.size())
                .filter(|&size| format == Format::Moves && size != Size::default()),
            in_a_row: Some(rules.in_a_row()).filter(|&length| length != assumed.in_a_row()),
            exact: rules.exact() && !assumed.exact(),
        };
        let needs_options = needs != RuleOptions::default();
        let misleads = format == Format::Psq && rules.in_a_row() != 5 && !needs_options;
        let lost = match (
            needs_options || misleads,
            format != Format::Sgf && self.record.resigned().is_some(),
        ) {
            (false, false) => return Export { text, loss: None, needs },
            (true, false) => "the rules",
            (false, true) => "the resignation",
            (true, true) => "the rules or the resignation",
        };
        let others = if misleads { "; other programs take it for five in a row" } else { "" };
        Export { text, loss: Some(format!("this format cannot carry {lost}{others}")), needs }
    }
}

/// Whether `text` starts as an object with a key does, in an array or not.
fn is_json(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
    object.is_some_and(|inside| inside.trim_start().starts_with('"'))
}
