//! The evaluation's inputs, for the `fit_weights` example. This is no part of the API.

use tictactoe_domain::{Board, Cell, Player};

use super::board::{PatternBoard, Shape, Threat, unpack};
use super::eval::features::{self, pairs};

/// How many weights each table has.
pub const PAIRS: usize = features::PAIRS;
/// How many of the first pairs have no shape better than an open one.
pub const WEAK_PAIRS: usize = Shape::Two as usize * (Shape::Two as usize + 1) / 2;

/// The shapes that name a table's rows.
pub fn shape_names() -> impl Iterator<Item = String> {
    Shape::ALL[..Shape::Five as usize].iter().map(|shape| format!("{shape:?}"))
}

/// Each free cell near a mark, with its pairs for `me` and for the opponent. `None` where a win is
/// at hand, as the search never evaluates such a position.
pub fn cell_pairs(board: &Board, me: Player) -> Option<Vec<(Cell, [[usize; 6]; 2])>> {
    let board = PatternBoard::of(board);
    let cell = |point| {
        let [mine, theirs] = [me, me.opponent()].map(|player| unpack(board.shapes(point)[player]));
        let is_quiet = mine?.iter().all(|&shape| shape < Shape::OpenFour)
            && board.threat(point, me.opponent()) != Threat::Five;
        Some((board.cell(point).filter(|_| is_quiet)?, [pairs(mine?), pairs(theirs?)]))
    };
    board.free_points().filter(|&point| board.is_near(point)).map(cell).collect()
}
