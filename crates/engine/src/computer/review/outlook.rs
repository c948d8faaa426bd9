//! How a position stands, with the play that shows it.

use tictactoe_domain::{Chance, Value};

use crate::computer::board::Point;
use crate::computer::search::LONGEST_LINE;

/// It is from the side of the player to move.
#[derive(Clone)]
pub(crate) struct Outlook {
    pub(crate) chance: Chance,
    /// The play that is expected. That of a proved win or loss goes on to the end, where that is known.
    pub(crate) line: Vec<Point>,
    /// The most moves that the winner needs, where that is known.
    pub(crate) moves: Option<usize>,
}

impl Outlook {
    pub(crate) fn ended(value: Value) -> Self {
        Self { chance: Chance::of(value), line: Vec::new(), moves: Some(0) }
    }

    pub(crate) fn estimate(chance: Chance, mut line: Vec<Point>) -> Self {
        line.truncate(LONGEST_LINE);
        Self { chance: Chance::estimate(chance.percent()), line, moves: None }
    }

    /// The outlook of the move in `point`, which has led here.
    pub(crate) fn preceded_by(&self, point: Point) -> Self {
        let chance = self.chance.for_opponent();
        let moves = self.moves.map(|moves| moves + usize::from(chance.value() == Value::Win));
        Self { chance, line: [&[point], &self.line[..]].concat(), moves }
    }

    pub(crate) fn best(&self) -> Option<Point> {
        self.line.first().copied()
    }

    pub(crate) fn value(&self) -> Value {
        self.chance.value()
    }
}
