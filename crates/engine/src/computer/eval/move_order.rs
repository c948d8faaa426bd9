//! Move ordering: how likely each move is to be the best.

use std::sync::LazyLock;

use tictactoe_domain::Player;

use super::features::weigh;
use super::weights::{ATTACK, DEFENCE};
use crate::computer::board::{PatternBoard, Point, Threat, tabulate};

// The weights are fitted only on positions without a win at hand, so these are set by hand.
const WIN: i16 = 12_000;
const BLOCK: i16 = 8_000;
const FORK: i16 = 4_000;

/// How much a cell's shapes draw their own player to it, and how much the opponent.
static PRIORITIES: LazyLock<Vec<[i16; 2]>> = LazyLock::new(|| {
    tabulate(|shapes| match Threat::of(shapes) {
        Threat::Five => [WIN, BLOCK],
        Threat::Fork => [FORK, weigh(&DEFENCE, shapes)],
        _ => [weigh(&ATTACK, shapes), weigh(&DEFENCE, shapes)],
    })
});

/// Greater for a point that is more likely to be the best move for `me`.
pub(crate) fn priority(board: &PatternBoard, point: Point, me: Player) -> i16 {
    let shapes = board.shapes(point);
    PRIORITIES[usize::from(shapes[me])][0] + PRIORITIES[usize::from(shapes[me.opponent()])][1]
}

/// Moves that come out likeliest first. They are not sorted, as few are ever asked for.
pub(crate) struct Moves(Vec<i32>);

impl Moves {
    /// The moves for `me` in the points where either player would make `least` or more.
    pub(crate) fn making(board: &PatternBoard, least: Threat, me: Player) -> Self {
        // Writing every point, and then keeping or overwriting it, avoids an unpredictable branch.
        let (mut moves, mut kept) = (vec![0; board.area()], 0);
        for (point, threat) in (0..).zip(board.strongest_threats()) {
            moves[kept] = point;
            kept += usize::from(threat >= least);
        }
        moves.truncate(kept);
        for entry in &mut moves {
            let point = point_of(*entry);
            *entry = Self::rank(priority(board, point, me), point);
        }
        Self(moves)
    }

    /// A move as one number, which is greater for a greater priority.
    fn rank(priority: i16, point: Point) -> i32 {
        i32::from(priority) << 16 | point as i32
    }

    /// Puts `point` first, if it is among them.
    pub(crate) fn prefer(&mut self, point: Point) {
        if let Some(rank) = self.0.iter_mut().find(|rank| point_of(**rank) == point) {
            *rank = Self::rank(i16::MAX, point);
        }
    }
}

impl Iterator for Moves {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let best = self.0.iter().copied().max()?;
        let index = self.0.iter().position(|&rank| rank == best)?;
        Some(point_of(self.0.swap_remove(index)))
    }
}

fn point_of(rank: i32) -> Point {
    (rank as u16).into()
}
