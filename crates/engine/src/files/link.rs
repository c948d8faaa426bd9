//! A link whose address ends in the moves, as analysis sites make them. Nothing is fetched.

use tictactoe_domain::{Cell, Size};

use super::decode;
use super::error::FileError;
use super::game_file::{GameFile, Reading};
use super::options::RuleOptions;
use super::position_string;

/// The lines that hold a link, each with its place and the address. A tag or a remark may cite one.
fn links(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = decode::lines(text).filter(|(_, line)| !line.starts_with(['[', '#']));
    lines.filter_map(|(start, line)| {
        Some((start, line.split_once("://")?.1.split_whitespace().next()?))
    })
}

/// One cell alone is more likely the name of a page, unless it follows a `#`.
fn moves(address: &str) -> Option<&str> {
    let address = address.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (before, moves) = address.rsplit_once(['/', '#', '=', '?'])?;
    (Cell::parse_list(moves).ok()?.len() > 1 || address[..=before.len()].contains('#'))
        .then_some(moves)
}

/// A link above a list of moves is only its title.
pub(super) fn recognizes(text: &str) -> bool {
    let is_moves = |(_, line): (usize, &str)| !line.is_empty() && !position_string::is_title(line);
    links(text).next().is_some() && !decode::lines(text).any(is_moves)
}

pub(super) fn later_games(text: &str) -> Vec<usize> {
    links(text).skip(1).map(|(start, _)| start).collect()
}

pub(super) fn read(
    text: &str,
    options: RuleOptions,
    reading: Reading,
) -> Result<GameFile, FileError> {
    let moves = links(text).next().and_then(|(_, address)| moves(address));
    let moves = moves.ok_or_else(|| {
        FileError::new("the link's address does not end in moves, and nothing is fetched")
    })?;
    let size = options.given_size().or(Size::new(15, 15).ok());
    position_string::read(moves, RuleOptions { size, ..options }, reading)
}
