//! The wording that the full screen, line mode and reports share, so that a sentence is changed once.

pub(crate) mod clock;
pub(crate) mod entry;
mod error;
pub(crate) mod hint;
mod lesson;
pub(crate) mod level;
pub(crate) mod link;
pub(crate) mod news;
pub(crate) mod players;
pub(crate) mod puzzle;
pub(crate) mod reason;
mod remedy;
pub(crate) mod request;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod shape;
pub(crate) mod study;
pub(crate) mod swap2;
mod terms;
#[cfg(test)]
mod tests;
mod tip;

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tictactoe_domain::{PastGame, Size, Status};

pub(crate) const NO_LINE_LEFT: &str = "Nobody can complete a line any more";

/// `text` with its control characters replaced, so that it cannot drive the terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    // These end a line, or change the direction of the text around them.
    let is_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || is_layout(c), "?")
}

/// `text` in ASCII, with an escape for each other character.
pub(crate) fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii() { c.into() } else { c.escape_default().to_string() })
        .collect()
}

/// `text` with a capital at its start.
pub(crate) fn sentence(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(rest).collect()
}

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn cell_range(size: Size) -> String {
    let last = size.cell_at(size.columns() - 1, 0);
    last.map_or_else(String::new, |last| format!("a1 to {last}"))
}

pub(crate) fn result(game: &PastGame) -> String {
    match game.status {
        _ if game.damaged => "damaged".into(),
        _ if let Some(is_solved) = game.solved => {
            if is_solved { "solved" } else { "not solved" }.into()
        }
        Status::ToMove(_) => "unfinished".into(),
        Status::Over(outcome) => outcome.to_string(),
    }
}

/// `2 hints, 1 take-back`, or nothing for a clean game.
pub(crate) fn help_given(game: &PastGame) -> String {
    let kinds = [(game.hints, "hint"), (game.take_backs, "take-back")].into_iter();
    let given =
        kinds.filter(|&(times, _)| times > 0).map(|(times, noun)| count(times as usize, noun));
    given.collect::<Vec<_>>().join(", ")
}

pub(crate) fn local_time(time: Option<SystemTime>, format: &str) -> String {
    match time.and_then(|time| Timestamp::try_from(time).ok()) {
        Some(time) => time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string(),
        None => "-".into(),
    }
}
