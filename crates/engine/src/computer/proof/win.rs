//! A proved win, as it grows while a search returns.

use super::line::Line;
use crate::computer::board::{Point, PointSet};
use crate::computer::budget::OutOfBudget;

pub(super) type Found = Result<Option<Win>, OutOfBudget>;

#[derive(Clone)]
pub(crate) struct Win {
    /// The play against the defence that holds out longest.
    pub(super) line: Line,
    /// The attacker's moves in that play, the winning one included.
    pub(crate) moves: usize,
    /// The relevance zone: the points where one more mark of the defender's could spoil the win. Only
    /// a search of direct threats works it out, as a quiet move has none.
    pub(super) zone: Option<PointSet>,
}

impl Win {
    /// One that needs no line but its next move.
    pub(super) fn at_once(point: Point, moves: usize, zone: Option<PointSet>) -> Self {
        Self { line: Line::default().preceded_by(point), moves, zone }
    }

    /// The same from one move earlier, with `moves` more for the attacker.
    pub(super) fn preceded_by(self, point: Point, moves: usize) -> Self {
        Self {
            line: self.line.preceded_by(point),
            moves: self.moves + moves,
            zone: self.zone.map(|zone| zone.with([point])),
        }
    }

    pub(crate) fn first(&self) -> Option<Point> {
        self.line.points().next()
    }
}
