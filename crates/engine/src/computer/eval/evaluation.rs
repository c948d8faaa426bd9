//! How good a position looks: a sum over its free cells.

use std::sync::LazyLock;

use tictactoe_domain::{PerPlayer, Player};

use super::features::weigh;
use super::weights::{MOVING, WAITING};
use crate::computer::board::{PatternBoard, Shape, Shapes, tabulate};

/// What a cell's shapes are worth to their player when that player is to move, and when not.
static VALUES: LazyLock<Vec<[i16; 2]>> = LazyLock::new(|| {
    tabulate(|shapes| match shapes.contains(&Shape::Five) {
        // The search never evaluates a position in which a move wins.
        true => [0, 0],
        false => [&MOVING, &WAITING].map(|weights| weigh(weights, shapes)),
    })
});

/// The score for each player, if it is their move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evaluation(PerPlayer<i32>);

impl Evaluation {
    pub(crate) fn of(board: &PatternBoard) -> Self {
        Self::default()
            .updated(board.free_points().map(|point| (PerPlayer::default(), board.shapes(point))))
    }

    /// The evaluation of `board`, where this is the evaluation before its last mark.
    pub(crate) fn after_last_mark(self, board: &PatternBoard) -> Self {
        self.updated(board.last_changes())
    }

    fn updated(
        mut self,
        changes: impl Iterator<Item = (PerPlayer<Shapes>, PerPlayer<Shapes>)>,
    ) -> Self {
        let values = &**VALUES;
        for (old, new) in changes {
            for player in Player::BOTH {
                let [old, new] = [old, new].map(|shapes| values[usize::from(shapes[player])]);
                self.0[player] += i32::from(new[0] - old[0]);
                self.0[player.opponent()] -= i32::from(new[1] - old[1]);
            }
        }
        self
    }

    pub(crate) fn score(self, to_move: Player) -> i32 {
        self.0[to_move]
    }
}
