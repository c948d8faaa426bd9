use std::fmt;

use crate::{Cell, Chance, Player, Tactic};

/// A player whose chance stays below this has lost the game.
const STILL_IN_IT: u8 = 40;

/// Every move of a game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// X's chance before the first move.
    pub start: Chance,
    /// One for each move, in the order of play.
    pub moves: Vec<Judgement>,
    /// Who lost, by a line or by resigning.
    pub loser: Option<Player>,
}

impl Review {
    /// A review of a game that nobody lost.
    pub const fn new(start: Chance, moves: Vec<Judgement>) -> Self {
        Self { start, moves, loser: None }
    }

    /// The loser's first marked move after which their chance never again reaches 40.
    pub fn turning_point(&self) -> Option<&Judgement> {
        let loser = self.loser?;
        let is_lost = |judged: &&Judgement| {
            let chance =
                if loser == Player::X { judged.chance } else { judged.chance.for_opponent() };
            chance.percent() < STILL_IN_IT
        };
        self.moves
            .iter()
            .rev()
            .take_while(is_lost)
            .filter(|judged| judged.player == loser && judged.mark.is_some())
            .last()
    }
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The move's number, from 1.
    pub ply: usize,
    /// Who made it.
    pub player: Player,
    /// Where.
    pub cell: Cell,
    /// X's chance after it.
    pub chance: Chance,
    /// What was wrong with it, if it gave up much.
    pub mark: Option<Mark>,
}

impl Judgement {
    /// A move without a mark.
    pub const fn new(ply: usize, player: Player, cell: Cell, chance: Chance) -> Self {
        Self { ply, player, cell, chance, mark: None }
    }
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// How bad it was.
    pub severity: Severity,
    /// A better move.
    pub better: Cell,
    /// The play that is expected, from the better move on.
    pub line: Vec<Cell>,
    /// What can be seen on the board.
    pub why: Why,
    /// Whether it is proved that the better move is better. Otherwise that is an estimate.
    pub proved: bool,
}

impl Mark {
    /// A mark whose line is only the better move.
    pub fn new(severity: Severity, better: Cell, why: Why, proved: bool) -> Self {
        Self { severity, better, line: vec![better], why, proved }
    }
}

/// How bad a move was. Spelled `mistake` or `blunder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// It gave up much of its player's chance, or lost sooner.
    Mistake,
    /// It gave up far more, or made the proved value worse.
    Blunder,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// A fact about a marked move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    /// The opponent threatened to win in this cell, and still does.
    LeavesWin(Cell),
    /// The opponent had an open three with its outer marks in these cells, and still has.
    LeavesOpenThree(Cell, Cell),
    /// The better move would have made this.
    Misses(Tactic),
    /// The opponent can now make this in that cell.
    Allows(Tactic, Cell),
    /// In so many directions the better move adds to a line that its player can still complete,
    /// and in so many it blocks one of the opponent's.
    PassesUp(usize, usize),
}
