//! How a position stands, with the play that shows it.

use tictactoe_domain::{Chance, Value};

use crate::computer::board::Point;
use crate::computer::search::LONGEST_LINE;

/// It is from the side of the player to move.
#[derive(Clone)]
pub(super) struct Outlook {
    pub(super) chance: Chance,
    /// The play that is expected. That of a proved win or loss goes on to the end, where that is known.
    pub(super) line: Vec<Point>,
    /// The most moves that the winner needs, where that is known.
    pub(super) moves: Option<usize>,
}

impl Outlook {
    pub(super) fn ended(value: Value) -> Self {
        Self { chance: Chance::of(value), line: Vec::new(), moves: Some(0) }
    }

    pub(super) fn estimate(chance: Chance, mut line: Vec<Point>) -> Self {
        line.truncate(LONGEST_LINE);
        Self { chance: Chance::estimate(chance.percent()), line, moves: None }
    }

    /// The outlook of the move in `point`, which has led here.
    pub(super) fn preceded_by(&self, point: Point) -> Self {
        let chance = self.chance.for_opponent();
        let moves = self.moves.map(|moves| moves + usize::from(chance.value() == Value::Win));
        Self { chance, line: [&[point], &self.line[..]].concat(), moves }
    }

    pub(super) fn best(&self) -> Option<Point> {
        self.line.first().copied()
    }

    pub(super) fn value(&self) -> Value {
        self.chance.value()
    }
}
