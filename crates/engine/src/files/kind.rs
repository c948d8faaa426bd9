//! Telling a file's format by its content.

use super::error::{FileError, Remedy};
use super::game_file::{GameFile, Reading};
use super::options::RuleOptions;
use super::{diagram, link, position_string, psq, sgf, sgf_syntax};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Psq,
    Sgf,
    Diagram,
    Link,
    List,
}

impl Kind {
    pub(super) fn of(text: &str) -> Result<Self, FileError> {
        let start = text.trim_start();
        Ok(if psq::recognizes(text) {
            Self::Psq
        } else if is_json(start) {
            return Err(
                FileError::new("this is JSON, not a game file").with_remedy(Remedy::ReadAsLog)
            );
        } else if start.starts_with('(') || start.contains("(;") {
            Self::Sgf
        } else if diagram::recognizes(text) && !position_string::recognizes(text) {
            Self::Diagram
        } else if psq::recognizes_points(text) {
            Self::Psq
        } else if link::recognizes(text) {
            Self::Link
        } else {
            Self::List
        })
    }

    /// Where each game after the first begins. `is_expected` is whether the user has asked for one by number.
    pub(super) fn later_games(self, text: &str, is_expected: bool) -> Vec<usize> {
        match self {
            Self::Psq => psq::later_games(text),
            Self::Sgf => sgf_syntax::later_games(text),
            Self::Diagram => diagram::later_games(text),
            Self::Link => link::later_games(text),
            Self::List => position_string::later_games(text, is_expected),
        }
    }

    pub(super) fn read(
        self,
        game: &str,
        options: RuleOptions,
        reading: Reading,
    ) -> Result<GameFile, FileError> {
        match self {
            Self::Psq => psq::read(game, options, reading),
            Self::Sgf => sgf::read(game, options, reading),
            Self::Diagram => diagram::read(game, options),
            Self::Link => link::read(game, options, reading),
            Self::List => position_string::read(game, options, reading),
        }
    }
}

/// Whether `text` starts as JSON's objects and arrays do, and tags and titles do not.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|c: char| c == '[' || c == '{' || c.is_whitespace());
    inside.starts_with('"') && text.starts_with(['[', '{'])
}
