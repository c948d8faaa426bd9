//! Move ordering: how likely each move is to be the best.

use fearless_simd::{Simd, dispatch};
use tictactoe_domain::{PerPlayer, Player};

use super::evaluation::Evaluation;
use super::network::{NETWORK, Network, Row};
use crate::computer::board::{PatternBoard, Point, Threat};

// The network is fitted only on positions without a win at hand, so these are set by hand.
const WIN: i32 = 30_000;
const BLOCK: i32 = 28_000;
const FORK: i32 = 26_000;
const MOST: i32 = 20_000;

/// How likely each move is to be the best for one player in one position.
pub(crate) struct Policy {
    me: Player,
    weights: Row,
}

impl Policy {
    pub(crate) fn new(board: &PatternBoard, evaluation: &Evaluation, me: Player) -> Self {
        Self { me, weights: evaluation.policy(board, me) }
    }

    /// Greater for a likelier move.
    pub(crate) fn priority(&self, board: &PatternBoard, point: Point) -> i32 {
        match [self.me, self.me.opponent()].map(|player| board.threat(point, player)) {
            [Threat::Five, _] => WIN,
            [_, Threat::Five] => BLOCK,
            [Threat::Fork, _] if board.is_legal(point, self.me) => FORK,
            _ => dispatch!(board.simd(), simd => self.learned(simd, &NETWORK, board, point)),
        }
    }

    #[inline(always)]
    fn learned<S: Simd>(
        &self,
        simd: S,
        network: &Network,
        board: &PatternBoard,
        point: Point,
    ) -> i32 {
        network.priority(simd, &self.weights, board.patterns(point)).clamp(-MOST, MOST)
    }
}

/// A move for `me` against a five that no move stops: one of its points, where that is legal.
pub(crate) fn last_resort(board: &PatternBoard, me: Player) -> Option<Point> {
    let five =
        board.points_making(Threat::Five, me.opponent()).find(|&point| board.is_legal(point, me));
    five.or_else(|| {
        Some(Moves::of(board, &Evaluation::of(board), board.free_points(), me).next(board)?.0)
    })
}

/// Moves that come out likeliest first, with their priorities. As few are ever asked for, they are not
/// sorted, and each is tested for legality only then. They are for positions in which `me` has no win
/// at hand.
pub(crate) struct Moves {
    me: Player,
    /// The priority in the high half, and the point in the low one.
    ranks: Vec<i32>,
}

impl Moves {
    pub(crate) fn of(
        board: &PatternBoard,
        evaluation: &Evaluation,
        points: impl Iterator<Item = Point>,
        me: Player,
    ) -> Self {
        let (network, mut ranks) = (&*NETWORK, Vec::with_capacity(128));
        // In two loops, as the first has branches that cannot be foreseen and the second has none.
        points.for_each(|point| ranks.push(point as i32));
        if ranks.len() > 1 {
            let policy = Policy::new(board, evaluation, me);
            dispatch!(board.simd(), simd => for rank in &mut ranks {
                *rank |= policy.learned(simd, network, board, *rank as Point) << 16;
            });
        }
        Self { me, ranks }
    }

    /// The moves in the points where either player would make `least` or more.
    pub(crate) fn making(
        board: &PatternBoard,
        evaluation: &Evaluation,
        least: Threat,
        me: Player,
    ) -> Self {
        Self::of(board, evaluation, board.points_with(PerPlayer::new(Some(least), Some(least))), me)
    }

    /// The likeliest legal move that is left. `board` must be as it was when they were listed.
    pub(crate) fn next(&mut self, board: &PatternBoard) -> Option<(Point, i32)> {
        loop {
            let ranks = &mut self.ranks;
            let best = dispatch!(board.simd(), _ => take_greatest(ranks));
            let point = (best != TAKEN).then_some(usize::from(best as u16))?;
            if board.is_legal(point, self.me) {
                return Some((point, best >> 16));
            }
        }
    }
}

/// Below the rank of any move.
const TAKEN: i32 = i32::MIN;

/// Neither loop has a branch, so the compiler makes vector code of both.
#[inline(always)]
fn take_greatest(ranks: &mut [i32]) -> i32 {
    let greatest = ranks.iter().copied().fold(TAKEN, i32::max);
    ranks.iter_mut().for_each(|rank| *rank = if *rank == greatest { TAKEN } else { *rank });
    greatest
}
