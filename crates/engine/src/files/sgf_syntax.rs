//! The syntax of SGF, as loosely as real files keep to it.
//!
//! The sgf-parse crate does not serve: it refuses real files, and its lenient mode drops damaged
//! moves without a word.

use tictactoe_domain::PerPlayer;

use super::error::FileError;

pub(super) const COLOR: PerPlayer<&str> = PerPlayer::new("B", "W");
const DEEPEST: usize = 1000;
/// No known property has a longer name, which would be looked up again for each of its values.
const LONGEST_NAME: usize = 64;

/// One value of a property, such as `B[hh]`.
pub(super) struct Property<'a> {
    pub(super) line: usize,
    pub(super) name: &'a str,
    /// Still escaped.
    pub(super) value: &'a str,
}

/// Hands `visit` the properties of the first game's first variation, and checks the rest of that
/// game. Gives the text after it, and whether it has other variations.
pub(super) fn main_line<'a>(
    text: &'a str,
    mut visit: impl FnMut(Property<'a>),
) -> Result<(&'a str, bool), FileError> {
    // Text may come before the game, but not part of the game itself.
    let start = game_start(text)
        .filter(|&start| !has_moves(&text[..start]) && !text.trim_start().starts_with('('));
    let (before, mut rest) = text.split_at(start.or(text.find('(')).unwrap_or_default());
    if has_moves(before) {
        return Err(FileError::new("there are moves before the game's opening ("));
    }
    let mut line = 1 + before.matches('\n').count();
    let (mut depth, mut on_main_line, mut has_variations, mut name) = (0, true, false, "");
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '(' if depth == DEEPEST => {
                return Err(FileError::at(line, "variations are nested deeper than 1,000"));
            }
            '(' => (depth, name, has_variations) = (depth + 1, "", !on_main_line),
            ')' if depth <= 1 => return Ok((rest, has_variations)),
            ')' => (depth, on_main_line, name) = (depth - 1, false, ""),
            ';' => name = "",
            '[' if name.is_empty() => {
                return Err(FileError::at(line, "a value has no property name"));
            }
            '[' => {
                length =
                    value_length(rest).ok_or_else(|| FileError::at(line, "a [ is never closed"))?;
                if on_main_line && name.len() <= LONGEST_NAME {
                    visit(Property { line, name, value: &rest[1..length - 1] });
                }
            }
            _ if first.is_whitespace() => {}
            _ => {
                length = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
                name = &rest[..length];
                if name.is_empty() || !rest[length..].trim_start().starts_with('[') {
                    return Err(FileError::at(
                        line,
                        format!("expected a property such as B[hh], found {first:?}"),
                    ));
                }
            }
        }
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Err(FileError::at(line, "the file ends before the game's closing )"))
}

pub(super) fn has_game(text: &str) -> bool {
    game_start(text).is_some()
}

pub(super) fn has_moves(text: &str) -> bool {
    text.match_indices('[').any(|(at, _)| {
        let name = text[..at].trim_end().strip_suffix(['B', 'W', 'b', 'w']);
        name.is_some_and(|before| !before.ends_with(char::is_alphanumeric))
    })
}

fn game_start(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// The length of the `[...]` that `text` starts with.
fn value_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    loop {
        match bytes.next()? {
            (at, b']') => return Some(at + 1),
            (_, b'\\') => drop(bytes.next()),
            _ => {}
        }
    }
}

/// The column and the row of a point such as `hh`, from the top left.
pub(super) fn point(text: &str) -> Option<(usize, usize)> {
    let &[x @ b'a'..=b'z', y @ b'a'..=b'z'] = text.as_bytes() else { return None };
    Some(((x - b'a').into(), (y - b'a').into()))
}

pub(super) fn spell_point((x, y): (usize, usize)) -> String {
    [x, y].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

/// A backslash before a line end is a soft break, and both are removed.
pub(super) fn unescape(value: &str) -> String {
    let plain = |part: &str| part.replace("\\\n", "").replace('\\', "");
    value.split(r"\\").map(plain).collect::<Vec<_>>().join(r"\")
}
