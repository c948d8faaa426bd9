//! How good a position looks. The features of its free cells are kept summed as marks come and go.

use fearless_simd::dispatch;
use tictactoe_domain::Player;

use super::network::{NETWORK, Sum};
use crate::computer::board::PatternBoard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation(Sum);

impl Evaluation {
    pub(crate) fn of(board: &PatternBoard) -> Self {
        let (network, mut sum) = (&*NETWORK, Sum::default());
        dispatch!(board.simd(), simd => for point in board.free_points() {
            network.add(simd, &mut sum, board.patterns(point));
        });
        Self(sum)
    }

    /// The evaluation of `board`, where this is the evaluation before its last mark.
    pub(crate) fn after_last_mark(mut self, board: &PatternBoard) -> Self {
        let (network, taken) = (&*NETWORK, board.patterns(board.last_mark()));
        dispatch!(board.simd(), simd => network.update(simd, &mut self.0, taken, board.last_changes()));
        self
    }

    /// `board` must be the one that this is the evaluation of.
    pub(crate) fn score(&self, board: &PatternBoard, to_move: Player) -> i32 {
        let network = &*NETWORK;
        dispatch!(board.simd(), simd => network.score(simd, &self.0, to_move))
    }
}
