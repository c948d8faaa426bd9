use std::error::Error;
use std::fmt;

use crate::{Cell, Player};

/// Why a move, a choice or an ending was not accepted. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell holds a mark.
    Taken,
    /// The cell is not on this board.
    OffBoard,
    /// The game has ended. A [`Turn`](crate::Turn) never says this, as there is none by then.
    GameOver,
    /// In renju, X would make six or more in a row.
    Overline,
    /// In renju, X would make two fours.
    DoubleFour,
    /// In renju, X would make two threes.
    DoubleThree,
    /// In swap2, a choice comes before the next move.
    ChoiceDue,
    /// The game does not have this choice now, or the engine does not know what it was asked for.
    Unavailable,
}

impl Refusal {
    /// The reason in one word: `taken`, `off_board`, `game_over`, `overline`, `double_four`,
    /// `double_three`, `choice_due` or `unavailable`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Taken => "taken",
            Self::OffBoard => "off_board",
            Self::GameOver => "game_over",
            Self::Overline => "overline",
            Self::DoubleFour => "double_four",
            Self::DoubleThree => "double_three",
            Self::ChoiceDue => "choice_due",
            Self::Unavailable => "unavailable",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Taken => "the cell is taken",
            Self::OffBoard => "the cell is off the board",
            Self::GameOver => "the game is already over",
            Self::Overline => "renju forbids X an overline",
            Self::DoubleFour => "renju forbids X a double four",
            Self::DoubleThree => "renju forbids X a double three",
            Self::ChoiceDue => "swap2 calls for a choice first",
            Self::Unavailable => "that is not possible in this game",
        })
    }
}

impl Error for Refusal {}

/// Why nothing was taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UndoError {
    /// There is no move since the start or the last [`Choice`](crate::Choice), and no declared ending.
    NothingToUndo,
}

impl fmt::Display for UndoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("there is no move to take back")
    }
}

impl Error for UndoError {}

/// Why a [`Record`](crate::Record) gives no game or no view.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The rules have an option that this engine does not know.
    UnknownRules,
    /// A move cannot be played. This is the first such move.
    IllegalMove {
        /// Its number in the record, from 1.
        number: usize,
        /// Its cell.
        cell: Cell,
        /// What is wrong with it.
        refusal: Refusal,
    },
    /// The record has a resignation or another declared ending, but its moves had already ended the game.
    LateResignation,
    /// The game is over, so it can be reviewed but not started.
    Finished,
    /// This player already has a winning run in the record's set-up.
    WonSetup(Player),
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownRules => f.write_str("this engine does not know these rules"),
            Self::IllegalMove { number, cell, refusal } => {
                write!(f, "move {number} ({cell}) is illegal: {refusal}")
            }
            Self::LateResignation => f.write_str("a player resigns after the game has ended"),
            Self::Finished => Refusal::GameOver.fmt(f),
            Self::WonSetup(player) => write!(f, "{player} has already won in the set-up"),
        }
    }
}

impl Error for StartError {}
