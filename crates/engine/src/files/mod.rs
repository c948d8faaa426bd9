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
mod sgf_setup;
mod sgf_syntax;
mod sgf_tree;
mod sgf_write;

use tictactoe_domain::Setup;

pub use self::error::{FileError, Remedy};
pub use self::export::{Export, Format};
pub use self::game_file::GameFile;
use self::game_file::Reading;
pub use self::options::RuleOptions;
pub(crate) use self::rule_set::RuleSet;

impl GameFile {
    /// Reads a file of any [`Format`], which it tells by the content.
    ///
    /// # Errors
    /// The bytes are no game file, or the game is illegal, or cannot be told as a set-up and
    /// alternating moves.
    pub fn read(bytes: &[u8], options: RuleOptions) -> Result<Self, FileError> {
        let text = decode::text(bytes)?;
        let start = text.trim_start();
        let is_sgf = !psq::recognizes(&text) && (start.starts_with('(') || start.contains("(;"));
        let read = if psq::recognizes(&text) {
            psq::read
        } else if is_json(start) {
            return Err(
                FileError::new("this is JSON, not a game file").with_remedy(Remedy::ReadAsLog)
            );
        } else if is_sgf {
            sgf::read
        } else {
            position_string::read
        };
        let read = |reading| read(&text, options.spelled_out(), reading);
        let mut file = read(Reading::ByItsRule).or_else(|error| {
            let mut file = match read(Reading::ByTheOptions) {
                Ok(file) => file,
                Err(_) if let Ok(file) = read(Reading::UpToABreach) => return Ok(file),
                Err(_) => read(Reading::PlainUpToABreach).map_err(|_| error.clone())?,
            };
            file.warnings.push(format!(
                "the game is illegal under the rule that the file names, so it is read as {}: {error}",
                file.record.rules()
            ));
            file.passed_over.push("the rule that the file names".into());
            Ok(file)
        })?;
        if is_sgf {
            file.only_in_sgf = std::mem::take(&mut file.passed_over);
        }
        let rules = file.record.rules();
        let start = Setup::new(&file.record.starting_board(), file.record.first_player());
        if options.size.is_some_and(|size| size != rules.size())
            || options.in_a_row.is_some_and(|length| length != rules.in_a_row())
            || (options.exact && !rules.exact())
            || options.variant.is_some_and(|it| it != rules.variant() || rules.in_a_row() != 5)
            || options.setup.is_some_and(|setup| setup != start)
        {
            file.warnings
                .push(format!("the file states its rules ({rules}), which override the options"));
        }
        Ok(file)
    }
}

/// Whether `text` starts as JSON's objects and arrays do, and tags and titles do not.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|c: char| c == '[' || c == '{' || c.is_whitespace());
    inside.starts_with('"') && text.starts_with(['[', '{'])
}
