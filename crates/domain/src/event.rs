use std::fmt;

use crate::{Cell, Choice, Note, Outcome, Player, Refusal};

/// Something that happened to a live game. It displays as a short sentence without its full stop.
///
/// The cases keep their fields for good. More about an event is in the game's record and view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Play began: on a new game, on a resumed one, or on one whose ending was just taken back.
    Started,
    /// A move was made.
    Played {
        /// Its number, from 1. The marks of a set-up do not count.
        ply: usize,
        /// Who made it.
        player: Player,
        /// Where.
        cell: Cell,
    },
    /// A move was refused.
    Refused {
        /// Who tried it.
        player: Player,
        /// Where.
        cell: Cell,
        /// Why it was refused.
        refusal: Refusal,
    },
    /// The last move of a game in play was taken back.
    Undone {
        /// The number of that move, from 1.
        ply: usize,
        /// Who had made it.
        player: Player,
        /// The cell that is empty again.
        cell: Cell,
    },
    /// The game ended.
    Ended(Outcome),
    /// The game was left unfinished.
    Left,
    /// The player to move was shown a good move.
    Hinted {
        /// Who was shown it.
        player: Player,
        /// The move.
        cell: Cell,
    },
    /// Something happened during play that changes no position.
    Noted(Note),
    /// A choice was made in a swap2 opening.
    Chose {
        /// Who made it, by their mark before it. The opener has X.
        player: Player,
        /// What they chose.
        choice: Choice,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started => f.write_str("Game started"),
            Self::Played { player, cell, .. } => write!(f, "{player} played {cell}"),
            Self::Refused { player, cell, refusal } => {
                write!(f, "{player} tried {cell}: {refusal}")
            }
            Self::Undone { player, cell, .. } => write!(f, "{player} took back {cell}"),
            Self::Hinted { player, cell } => write!(f, "{player} got a hint: {cell}"),
            Self::Chose { player, choice } => {
                let chooser = if *player == Player::X { "The opener" } else { "The second player" };
                match choice {
                    Choice::Take(side) => write!(f, "{chooser} took {side}"),
                    Choice::AddTwo => write!(f, "{chooser} chose to add two stones"),
                }
            }
            Self::Noted(note) => note.fmt(f),
            Self::Ended(outcome) => outcome.fmt(f),
            Self::Left => f.write_str("Game left unfinished"),
        }
    }
}
