//! Game files as real programs write them: position strings, PSQ and SGF.

mod decode;
mod error;
mod export;
mod game_file;
mod options;
mod position_string;
mod psq;
mod rule_set;
mod sgf;
mod sgf_syntax;

pub use self::error::{FileError, Remedy};
pub use self::export::{Export, Format};
pub use self::game_file::GameFile;
pub use self::options::RuleOptions;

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
}

/// Whether `text` starts as an object with a key does, in an array or not.
fn is_json(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
    object.is_some_and(|inside| inside.trim_start().starts_with('"'))
}
