//! The search's inner figures, for the examples that fit its numbers. This is no part of the API.

use tictactoe_domain::{Board, Cell, Player, Question};

use super::board::{PatternBoard, Shape, Threat, unpack};
use super::eval::features::{self, pairs};
use super::search;
use super::thinker::Thinker;
use super::transposition::TranspositionTable;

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

/// The search's move and its score, without any proof. The score is `None` for a forced win or loss.
pub fn search_score(question: &Question) -> Option<(Cell, Option<i32>)> {
    let Thinker { mut board, me, moves, mut budget, .. } = Thinker::begin(question)?;
    let mut table = TranspositionTable::new(budget.table_bytes());
    let (point, score) =
        search::rank(&mut board, me, (&moves, 1), &mut table, &mut budget).moves[0];
    Some((board.cell(point)?, Some(score).filter(|&score| !search::chance::is_decided(score))))
}
