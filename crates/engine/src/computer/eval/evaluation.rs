//! How good a position looks. The features of its free cells are kept summed as marks come and go.

use tictactoe_domain::Player;

use super::network::{Features, NETWORK};
use crate::computer::board::PatternBoard;
use crate::computer::board::pattern::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation(Features);

impl Evaluation {
    pub(crate) fn of(board: &PatternBoard) -> Self {
        Self(Features::default())
            .updated(board.free_points().map(|point| [[0; 4], board.patterns(point)]))
    }

    /// The evaluation of `board`, where this is the evaluation before its last mark.
    pub(crate) fn after_last_mark(&self, board: &PatternBoard) -> Self {
        let changed = board.last_changes().map(|(new, [replaced, by])| {
            let mut old = new;
            old[new.iter().position(|&pattern| pattern == by).unwrap_or_default()] = replaced;
            [old, new]
        });
        self.updated(changed.chain([[board.patterns(board.last_mark()), [0; 4]]]))
    }

    #[inline(always)]
    fn updated(&self, changes: impl Iterator<Item = [[Pattern; 4]; 2]>) -> Self {
        let (network, mut sum) = (&*NETWORK, self.0);
        for [old, new] in changes {
            let (old, new) = (network.features(old), network.features(new));
            for at in 0..sum.len() {
                sum[at] += new[at] - old[at];
            }
        }
        Self(sum)
    }

    pub(crate) fn score(&self, to_move: Player) -> i32 {
        NETWORK.score(&self.0, to_move)
    }
}
