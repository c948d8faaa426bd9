use std::cmp::Reverse;
use std::fmt;
use std::mem::discriminant;

use crate::{Cell, Chance, Effect, Player, Shape, Tactic};

/// A player whose chance stays below this has lost the game.
const STILL_IN_IT: u8 = 40;
/// The most lessons for one player.
const LESSONS: usize = 3;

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
        let is_lost = |judged: &&Judgement| judged.chance.for_player(loser).percent() < STILL_IN_IT;
        self.moves
            .iter()
            .rev()
            .take_while(is_lost)
            .filter(|judged| judged.player == loser && judged.mark.is_some())
            .last()
    }

    /// Up to three marked moves of each player, the most instructive first. The turning point leads.
    /// Any other has a fault that can be seen, and does not repeat an earlier lesson.
    pub fn lessons(&self) -> Vec<&Judgement> {
        let befores = [self.start].into_iter().chain(self.moves.iter().map(|it| it.chance));
        let mut ranked: Vec<(u8, &Judgement)> = (befores.zip(&self.moves))
            .filter_map(|(before, judged)| {
                let given_up = before.percent().abs_diff(judged.chance.percent());
                Some((given_up + judged.mark.as_ref()?.why.clarity()?, judged))
            })
            .collect();
        ranked.sort_by_key(|&(worth, _)| Reverse(worth));
        let mut lessons: Vec<&Judgement> = self.turning_point().into_iter().collect();
        for (_, judged) in ranked {
            let own = || lessons.iter().filter(|lesson| lesson.player == judged.player);
            if own().count() < LESSONS && !own().any(|lesson| lesson.is_like(judged)) {
                lessons.push(judged);
            }
        }
        lessons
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

    /// Whether both overlooked the same move in the same way, or the same shape.
    fn is_like(&self, other: &Self) -> bool {
        self.mark.as_ref().zip(other.mark.as_ref()).is_some_and(|(one, other)| {
            (one.better, discriminant(&one.why)) == (other.better, discriminant(&other.why))
                || (one.shape.is_some() && one.shape == other.shape)
        })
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
    /// The shape that [`why`](Self::why) speaks of. For an attack it is the one that this leads to.
    pub shape: Option<Shape>,
    /// The move that was made, and the play that is expected after it. Where `why` says that the opponent
    /// can force a win, it goes on to that win. Empty if the computer gives none.
    pub played: Vec<Effect>,
    /// The same for the better move: what each move of [`line`](Self::line) does, or else empty.
    pub instead: Vec<Effect>,
}

impl Mark {
    /// A mark whose line is only the better move.
    pub fn new(severity: Severity, better: Cell, why: Why, proved: bool) -> Self {
        let (line, played, instead) = (vec![better], Vec::new(), Vec::new());
        Self { severity, better, line, why, proved, shape: None, played, instead }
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
    /// and in so many it blocks one of the opponent's. The standard computer does not say this.
    PassesUp(usize, usize),
    /// The opponent has the mark's [shape](Mark::shape), which is no threat yet, and the better move
    /// would have blocked it.
    Leaves,
    /// It blocks that shape, and the better move would have done so in a better place.
    BlocksBadly,
    /// It makes that shape, which is blocked and gains nothing.
    Wastes,
    /// The computer prefers the better move, and finds no shape that shows why.
    Unexplained,
}

impl Why {
    /// What it adds to a lesson that the fault is plain to see, in points of chance. `None` if there is
    /// too little to see.
    fn clarity(self) -> Option<u8> {
        Some(match self {
            Self::Unexplained | Self::PassesUp(..) => return None,
            Self::Allows(Tactic::OpenTwo | Tactic::Three, _) => return None,
            Self::LeavesWin(_) | Self::LeavesOpenThree(..) => 40,
            Self::Misses(tactic) | Self::Allows(tactic, _) => match tactic {
                Tactic::Win(Some(..=3)) => 40,
                Tactic::Win(_) | Tactic::Fork | Tactic::Trap(_) => 25,
                Tactic::FourThree | Tactic::DoubleThree => 25,
                _ => 0,
            },
            Self::BlocksBadly | Self::Wastes => 10,
            Self::Leaves => 5,
        })
    }
}
