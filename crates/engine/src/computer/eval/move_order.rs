//! Move ordering: how likely each move is to be the best.

use fearless_simd::{Simd, dispatch};
use tictactoe_domain::{PerPlayer, Player};

use super::network::{NETWORK, Network};
use crate::computer::board::{PatternBoard, Point, Threat};

// The network is fitted only on positions without a win at hand, so these are set by hand.
const WIN: i16 = 30_000;
const BLOCK: i16 = 28_000;
const FORK: i16 = 26_000;
const MOST: i32 = 20_000;

/// Greater for a point that is more likely to be the best move for `me`.
pub(crate) fn priority(board: &PatternBoard, point: Point, me: Player) -> i16 {
    match [me, me.opponent()].map(|player| board.threat(point, player)) {
        [Threat::Five, _] => WIN,
        [_, Threat::Five] => BLOCK,
        [Threat::Fork, _] => FORK,
        _ => dispatch!(board.simd(), simd => learned(simd, &NETWORK, board, point, me)),
    }
}

/// A move for `me` against a five that no move stops: one of its points, where that is legal.
pub(crate) fn last_resort(board: &PatternBoard, me: Player) -> Option<Point> {
    let five =
        board.points_making(Threat::Five, me.opponent()).find(|&point| board.is_legal(point, me));
    five.or_else(|| Some(Moves::of(board, board.free_points(), me).next()?.0))
}

#[inline(always)]
fn learned<S: Simd>(
    simd: S,
    network: &Network,
    board: &PatternBoard,
    point: Point,
    me: Player,
) -> i16 {
    network.priority(simd, board.patterns(point), me).clamp(-MOST, MOST) as i16
}

/// Legal moves that come out likeliest first, with their priorities. They are not sorted, as few are ever
/// asked for. They are for positions in which `me` has no win at hand.
pub(crate) struct Moves(Vec<i32>);

impl Moves {
    pub(crate) fn of(
        board: &PatternBoard,
        points: impl Iterator<Item = Point>,
        me: Player,
    ) -> Self {
        let (network, mut moves) = (&*NETWORK, Vec::with_capacity(128));
        // In two loops, as the first has branches that cannot be foreseen and the second has none.
        points.for_each(|point| moves.push(point as i32));
        if board.restricts(me) {
            moves.retain(|&point| board.is_legal(point as Point, me));
        }
        dispatch!(board.simd(), simd => for rank in &mut moves {
            *rank |= i32::from(learned(simd, network, board, *rank as Point, me)) << 16;
        });
        Self(moves)
    }

    /// The moves in the points where either player would make `least` or more.
    pub(crate) fn making(board: &PatternBoard, least: Threat, me: Player) -> Self {
        Self::of(board, board.points_with(PerPlayer::new(Some(least), Some(least))), me)
    }

    /// Takes `point` out, and says whether it was among them.
    pub(crate) fn remove(&mut self, point: Point) -> bool {
        let index = self.0.iter().position(|&rank| usize::from(rank as u16) == point);
        index.map(|index| self.0.swap_remove(index)).is_some()
    }

    /// The priority of the likeliest.
    pub(crate) fn top(&self) -> i32 {
        self.0.iter().copied().max().unwrap_or_default() >> 16
    }
}

impl Iterator for Moves {
    type Item = (Point, i32);

    fn next(&mut self) -> Option<(Point, i32)> {
        let best = self.0.iter().copied().max()?;
        let point = usize::from(best as u16);
        self.remove(point);
        Some((point, best >> 16))
    }
}
