//! The syntax of SGF, as loosely as real files keep to it.
//!
//! The sgf-parse crate does not serve: it refuses real files, and its lenient mode drops damaged
//! moves without a word.

use std::iter;

use tictactoe_domain::{PerPlayer, Player};

use super::error::FileError;

pub(super) const COLOR: PerPlayer<&str> = PerPlayer::new("B", "W");
const DEEPEST: usize = 1000;
/// More than the largest file has room for, if each is a move.
const MOST_NODES: usize = 3_000_000;
/// No known property is spelled out at more length.
const LONGEST_NAME: usize = 64;
/// The properties that are read or written. Any other is only kept.
const KNOWN: [&str; 26] = [
    "B", "W", "C", "AB", "AW", "AE", "PL", "GM", "SZ", "PB", "PW", "RE", "RU", "GC", "INAROW",
    "EXACT", "BSEAT", "WSEAT", "SEED", "SWAPTWO", "TM", "OT", "FF", "CA", "DT", "BM",
];

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    /// The `(` of a game or a variation.
    Open,
    Close,
    /// The `;` that begins a node.
    Node,
    Property(Property<'a>),
}

/// Such as `AB[hh][ii]`.
#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    pub(super) line: usize,
    /// The whole of it, as the file spells it.
    pub(super) text: &'a str,
    /// Empty for one that is not known.
    pub(super) name: &'static str,
}

impl<'a> Property<'a> {
    /// Each is still escaped.
    pub(super) fn values(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.text;
        iter::from_fn(move || {
            let value = &rest[rest.find('[')?..];
            let length = value_length(value)?;
            rest = &value[length..];
            Some(&value[1..length - 1])
        })
    }

    /// The color that its name ends in, as in `B`, `AW` and `PB`.
    pub(super) fn player(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.name.ends_with(COLOR[player]))
    }
}

/// Old files spell names out, as `SiZe`, and then only the capitals count.
fn known_name(name: &str) -> &'static str {
    let capitals = || name.bytes().take(LONGEST_NAME).filter(|byte| !byte.is_ascii_lowercase());
    let whole = KNOWN.iter().find(|known| known.eq_ignore_ascii_case(name));
    whole.or_else(|| KNOWN.iter().find(|known| known.bytes().eq(capitals()))).unwrap_or(&"")
}

struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    /// `None` at the end of the text.
    fn next(&mut self) -> Result<Option<Token<'a>>, FileError> {
        self.take(self.rest.len() - self.rest.trim_start().len());
        let token = match self.rest.chars().next() {
            None => return Ok(None),
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some(';') => Token::Node,
            Some('[') => return Err(FileError::at(self.line, "a value has no property name")),
            Some(first) => return self.property(first).map(Token::Property).map(Some),
        };
        self.take(1);
        Ok(Some(token))
    }

    fn property(&mut self, first: char) -> Result<Property<'a>, FileError> {
        let (start, line) = (self.rest, self.line);
        let name =
            self.take(start.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(start.len()));
        if name.is_empty() || !self.rest.trim_start().starts_with('[') {
            let cause = format!("expected a property such as B[hh], found {first:?}");
            return Err(FileError::at(line, cause));
        }
        while self.rest.trim_start().starts_with('[') {
            self.take(self.rest.len() - self.rest.trim_start().len());
            let length = value_length(self.rest);
            self.take(length.ok_or_else(|| FileError::at(self.line, "a [ is never closed"))?);
        }
        Ok(Property { line, text: &start[..start.len() - self.rest.len()], name: known_name(name) })
    }
}

/// Hands `visit` the tokens of the first game, and gives the text after it.
pub(super) fn walk<'a>(
    text: &'a str,
    mut visit: impl FnMut(Token<'a>),
) -> Result<&'a str, FileError> {
    // Text may come before the game, but not part of the game itself.
    let start = game_start(text)
        .filter(|&start| !has_moves(&text[..start]) && !text.trim_start().starts_with('('));
    let (mut tokens, mut depth, mut nodes) = (Tokens { rest: text, line: 1 }, 0, 0);
    if has_moves(tokens.take(start.or(text.find('(')).unwrap_or_default())) {
        return Err(FileError::new("there are moves before the game's opening ("));
    }
    while let Some(token) = tokens.next()? {
        match token {
            Token::Open if depth == DEEPEST => {
                return Err(FileError::at(tokens.line, "variations are nested deeper than 1,000"));
            }
            Token::Open => depth += 1,
            Token::Node if nodes == MOST_NODES => {
                return Err(FileError::at(tokens.line, "the game has over 3,000,000 nodes"));
            }
            Token::Node => nodes += 1,
            Token::Close if depth > 1 => depth -= 1,
            Token::Close => {
                visit(token);
                return Ok(tokens.rest);
            }
            _ => {}
        }
        visit(token);
    }
    Err(FileError::at(tokens.line, "the file ends before the game's closing )"))
}

/// The properties of one node, up to anything that is none.
pub(super) fn properties(text: &str) -> impl Iterator<Item = Property<'_>> {
    let mut tokens = Tokens { rest: text, line: 1 };
    iter::from_fn(move || match tokens.next() {
        Ok(Some(Token::Property(property))) => Some(property),
        _ => None,
    })
}

/// Where each game after the first begins, up to one that is damaged.
pub(super) fn later_games(text: &str) -> Vec<usize> {
    let next = |&start: &usize| {
        let rest = walk(&text[start..], drop).ok()?;
        Some(text.len() - rest.len() + game_start(rest)?)
    };
    iter::successors(Some(0), next).skip(1).collect()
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

/// A property with one value.
pub(super) fn spell(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
}

/// A backslash before a line end is a soft break, and both are removed.
pub(super) fn unescape(value: &str) -> String {
    let plain = |part: &str| part.replace("\\\n", "").replace('\\', "");
    value.split(r"\\").map(plain).collect::<Vec<_>>().join(r"\")
}
