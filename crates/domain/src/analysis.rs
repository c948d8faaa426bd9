use std::fmt;

use crate::{Cell, Effect, Player, Shape};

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
    /// The expected score, from 0 to 100. It is an estimate unless the value is proved.
    pub chance: u8,
    /// The play that is expected, from [`best`](Self::best) on. Empty if the computer gives none.
    pub line: Vec<Cell>,
    /// One whole line of a proved win or loss, from [`best`](Self::best) up to the winning move, against
    /// the longest defence that was found. It is empty where the computer has none, as may be even for a
    /// proved value.
    pub proof: Vec<Cell>,
    /// How many plies the search looked ahead.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
    /// Up to three moves, the best first.
    pub candidates: Vec<Candidate>,
    /// What the best move does on the board, if the computer says.
    pub effect: Option<Effect>,
    /// The opponent's fours and open threes that stand after that move, the most urgent first. Without
    /// any, a double threat that the opponent could then make.
    pub threats_left: Vec<Shape>,
}

/// A move that is worth considering, from the side of the player who would make it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// How the game stands after it.
    pub chance: Chance,
    /// The play that is expected, from this move on.
    pub line: Vec<Cell>,
}

impl Candidate {
    /// A candidate whose line is only itself.
    pub fn new(cell: Cell, chance: Chance) -> Self {
        Self { cell, chance, line: vec![cell] }
    }
}

/// One side's expected score, with what is proved of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    percent: u8,
    value: Value,
}

impl Chance {
    /// The score that `value` gives: 100, 50 or 0. An unknown value is an even estimate.
    pub const fn of(value: Value) -> Self {
        let percent = match value {
            Value::Win => 100,
            Value::Loss => 0,
            Value::Draw | Value::Unknown => 50,
        };
        Self { percent, value }
    }

    /// An estimate. It is kept within 1 and 99, as only a proof is certain.
    pub fn estimate(percent: u8) -> Self {
        Self { percent: percent.clamp(1, 99), value: Value::Unknown }
    }

    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        self.percent
    }

    /// [`Value::Unknown`] for an estimate.
    pub const fn value(self) -> Value {
        self.value
    }

    /// The same chance, from the opponent's side.
    #[must_use]
    pub const fn for_opponent(self) -> Self {
        Self { percent: 100 - self.percent, value: self.value.for_opponent() }
    }

    /// Turns X's chance, as a [`Review`](crate::Review) has it, into `player`'s, and back.
    #[must_use]
    pub const fn for_player(self, player: Player) -> Self {
        match player {
            Player::X => self,
            Player::O => self.for_opponent(),
        }
    }
}

impl Analysis {
    /// An analysis that says no more than this. Its chance is [that of](Chance::of) the value.
    pub const fn new(best: Cell, reason: Reason, value: Value) -> Self {
        let chance = Chance::of(value).percent();
        Self {
            best,
            reason,
            value,
            cells: Vec::new(),
            chance,
            line: Vec::new(),
            proof: Vec::new(),
            depth: 0,
            nodes: 0,
            candidates: Vec::new(),
            effect: None,
            threats_left: Vec::new(),
        }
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
