//! How good a position looks. The features of its free cells are kept summed as marks come and go.

use fearless_simd::dispatch;
use tictactoe_domain::Player;

use super::network::{NETWORK, Pool, Row, head_for};
use crate::computer::board::PatternBoard;

/// Its methods take the board that it is the evaluation of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation(Pool);

impl Evaluation {
    pub(crate) fn of(board: &PatternBoard) -> Self {
        let (network, mut pool) = (&*NETWORK, Pool::default());
        dispatch!(board.simd(), simd => for point in board.free_points() {
            network.count(simd, &mut pool, board.patterns(point), 1);
        });
        Self(pool)
    }

    /// The evaluation of `board`, where this is the evaluation before its last mark.
    pub(crate) fn after_last_mark(mut self, board: &PatternBoard) -> Self {
        let network = &*NETWORK;
        dispatch!(board.simd(), simd => {
            network.count(simd, &mut self.0, board.patterns(board.last_mark()), -1);
            network.update(simd, &mut self.0, board.last_changes());
        });
        self
    }

    pub(crate) fn score(&self, board: &PatternBoard, to_move: Player) -> i32 {
        let head = &NETWORK.heads[head_for(board.rules(), to_move)];
        dispatch!(board.simd(), simd => head.score(simd, &self.0, to_move))
    }

    pub(super) fn policy(&self, board: &PatternBoard, to_move: Player) -> Row {
        let head = &NETWORK.heads[head_for(board.rules(), to_move)];
        dispatch!(board.simd(), simd => head.policy(simd, &self.0, to_move))
    }
}
