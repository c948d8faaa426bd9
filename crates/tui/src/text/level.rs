//! Wording about the computer's levels.

use tictactoe_domain::{Level, Seat};

use crate::session::Suggestion;

/// How it plays, in a few words.
pub(crate) fn manner(level: Level) -> &'static str {
    match level {
        Level::Easy => "for children; often forgets to block",
        Level::Two => "plays at random, but mostly blocks",
        Level::Three => "always blocks, but has no plan",
        Level::Medium => "sound moves, but can be forked",
        Level::Five => "looks a move or two ahead",
        Level::Six => "sets traps, and misjudges often",
        Level::Hard => "sees most traps; perfect on 3x3",
        Level::Eight => "finds long attacks",
        Level::Nine => "looks far ahead, and rarely slips",
        _ => "as well as its time allows",
    }
}

/// `level 5`, or `level 4 (medium)`.
pub(crate) fn title(level: Level) -> String {
    match Seat::Computer(level).name() {
        name if name.starts_with("level") => format!("level {}", level.number()),
        name => format!("level {} ({name})", level.number()),
    }
}

pub(crate) fn suggestion(Suggestion { level, is_up }: Suggestion) -> String {
    format!("Three {} in a row: try {}", if is_up { "wins" } else { "losses" }, title(level))
}
