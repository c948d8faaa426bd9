//! Game files as real programs write them: position strings, links, diagrams, PSQ and SGF.

mod decode;
mod diagram;
mod error;
mod export;
mod game_file;
mod kind;
mod link;
mod list;
mod options;
mod position_string;
mod psq;
mod rule_set;
mod sgf;
mod sgf_setup;
mod sgf_syntax;
mod sgf_tree;
mod sgf_write;

use std::num::NonZeroUsize;

use tictactoe_domain::Setup;

pub use self::error::{FileError, Remedy};
pub use self::export::{Export, Format};
pub use self::game_file::GameFile;
use self::game_file::Reading;
use self::kind::Kind;
pub use self::options::RuleOptions;
pub(crate) use self::rule_set::RuleSet;

impl GameFile {
    /// Reads a file of any [`Format`], which it tells by the content. Of several games it reads the
    /// first, and its last warning says so.
    ///
    /// # Errors
    /// The bytes are no game file, or the game is illegal, or cannot be told as a set-up and
    /// alternating moves.
    pub fn read(bytes: &[u8], options: RuleOptions) -> Result<Self, FileError> {
        let mut file = read_game(bytes, options, None)?;
        if file.games > 1 {
            file.warnings.push("the file holds several games, and only the first is read".into());
        }
        Ok(file)
    }

    /// Reads the `nth` of a file's [`games`](Self::games).
    ///
    /// # Errors
    /// Those of [`read`](Self::read), or the file has fewer games.
    pub fn read_nth(
        bytes: &[u8],
        options: RuleOptions,
        nth: NonZeroUsize,
    ) -> Result<Self, FileError> {
        read_game(bytes, options, Some(nth))
    }

    /// Whether `bytes` are one game in SGF and nothing else, in an encoding that need not be guessed. Its
    /// [tree](Self::into_tree) can then be written in their place without loss.
    pub fn is_one_sgf_game(bytes: &[u8]) -> bool {
        let is_all = |text: String| {
            text.trim_start().starts_with('(')
                && sgf_syntax::walk(&text, drop).is_ok_and(|rest| rest.trim().is_empty())
        };
        decode::text(bytes).is_ok_and(is_all) && decode::is_certain(bytes)
    }
}

fn read_game(
    bytes: &[u8],
    options: RuleOptions,
    nth: Option<NonZeroUsize>,
) -> Result<GameFile, FileError> {
    let text = decode::text(bytes)?;
    let kind = Kind::of(&text)?;
    let (starts, index) =
        (kind.later_games(&text, nth.is_some()), nth.map_or(0, |nth| nth.get() - 1));
    let games = starts.len() + 1;
    if index >= games {
        return Err(FileError::new(format!(
            "there is no game {}: the file holds {games}",
            index + 1
        )));
    }
    let start = index.checked_sub(1).map_or(0, |index| starts[index]);
    let game = &text[start..starts.get(index).copied().unwrap_or(text.len())];
    // Empty lines stand for the games before it, so that a message names the file's own line.
    let game = "\n".repeat(text[..start].matches('\n').count()) + game;
    drop(text);

    let mut file = read_by_any_rule(|reading| kind.read(&game, options.spelled_out(), reading))?;
    file.games = games;
    if kind == Kind::Sgf {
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

fn read_by_any_rule(
    read: impl Fn(Reading) -> Result<GameFile, FileError>,
) -> Result<GameFile, FileError> {
    read(Reading::ByItsRule).or_else(|error| {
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
    })
}
