use std::fmt;

use crate::Cell;

/// What a [`Computer`](crate::Computer) found, from the side of the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best move found.
    pub best: Cell,
    /// Why that move.
    pub reason: Reason,
    /// The position's value.
    pub value: Value,
    /// For [`Scope::EachMove`](crate::Scope::EachMove), every legal cell in reading order with the
    /// value of playing there. Otherwise empty.
    pub cells: Vec<(Cell, Value)>,
}

impl Analysis {
    /// An analysis without [`cells`](Self::cells).
    pub const fn new(best: Cell, reason: Reason, value: Value) -> Self {
        Self { best, reason, value, cells: Vec::new() }
    }
}

/// The result of best play by both sides. Spelled `win`, `draw`, `loss` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Proved to be a win.
    Win,
    /// Proved to be a draw.
    Draw,
    /// Proved to be a loss.
    Loss,
    /// Not proved.
    Unknown,
}

impl Value {
    /// The same value, from the opponent's side.
    #[must_use]
    pub const fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw | Self::Unknown => self,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// Why a move is advised. It displays as the rest of a sentence that begins with the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// The opponent would complete a line there.
    Blocks,
    /// It threatens to win in two places at once.
    Fork,
    /// It forces a win in at most so many of the player's own moves, this one included.
    WinsIn(usize),
    /// It is proved not to lose, and no move wins.
    HoldsDraw,
    /// Every move is proved to lose, and this one lasts longest of those examined.
    DelaysLoss,
    /// Nothing is proved, and the search likes it best.
    Promising,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins => f.write_str("wins"),
            Self::Blocks => f.write_str("blocks"),
            Self::Fork => f.write_str("makes a fork"),
            Self::WinsIn(moves) => write!(f, "wins in {moves}"),
            Self::HoldsDraw => f.write_str("holds the draw"),
            Self::DelaysLoss => f.write_str("holds out longest"),
            Self::Promising => f.write_str("looks strongest"),
        }
    }
}
