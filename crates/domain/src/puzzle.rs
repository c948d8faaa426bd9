use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use crate::{Cell, GameId, Invalid, Judgement, Record, Seat};

/// A position with a proved task for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its name, which the log keeps with each attempt.
    pub id: GameId,
    /// The task.
    pub kind: PuzzleKind,
    /// The position, as a set-up without moves.
    pub start: Record,
    /// Both sides' moves, from the solver's first up to the win. A defence is one move.
    pub solution: Vec<Cell>,
    /// How hard it is, on the scale of the computer's levels.
    pub rating: u32,
    /// The player's game that it is from.
    pub origin: Option<Origin>,
    /// Whether it comes back because the player has failed it before.
    pub is_due: bool,
}

impl Puzzle {
    /// A puzzle that is rated 0, and comes from no game.
    pub const fn new(id: GameId, kind: PuzzleKind, start: Record, solution: Vec<Cell>) -> Self {
        Self { id, kind, start, solution, rating: 0, origin: None, is_due: false }
    }
}

/// The move of a logged game in whose place a [`Puzzle`] asks for a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The game.
    pub game: GameId,
    /// The move's number, from 1.
    pub ply: usize,
    /// When the game began, if that is known.
    pub started: Option<SystemTime>,
    /// Who had the other side, if that is known.
    pub opponent: Option<Seat>,
    /// The move that was made, if that is known.
    pub played: Option<Cell>,
}

impl Origin {
    /// One of which no more is known.
    pub const fn new(game: GameId, ply: usize) -> Self {
        Self { game, ply, started: None, opponent: None, played: None }
    }
}

/// What a [`Puzzle`] asks for. Spelled `win`, `block`, `fork`, `fours`, `threats` or `defend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Win at once.
    Win,
    /// Stop a win.
    Block,
    /// Threaten to win in two cells at once.
    Fork,
    /// Win by fours.
    Fours,
    /// Win by threes and fours.
    Threats,
    /// Stop a forced win.
    Defend,
}

impl PuzzleKind {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Win, Self::Block, Self::Fork, Self::Fours, Self::Threats, Self::Defend];

    /// Its spelling.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::Fours => "fours",
            Self::Threats => "threats",
            Self::Defend => "defend",
        }
    }

    /// Whether one move that stops the opponent solves it. The others are played out to the win.
    pub const fn is_defence(self) -> bool {
        matches!(self, Self::Block | Self::Defend)
    }
}

impl fmt::Display for PuzzleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for PuzzleKind {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let named = Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(text));
        let kinds = "a kind of puzzle: win, block, fork, fours, threats or defend";
        named.ok_or_else(|| Invalid::text(text, kinds))
    }
}

/// What a [`Computer`](crate::Computer) says of a move in a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It keeps a proved win, or stops the threat. The line goes from the most stubborn reply up to the
    /// win, and is empty once the task is done.
    Right(Vec<Cell>),
    /// It does not. The judgement has a mark, which shows what follows.
    Wrong(Box<Judgement>),
}
