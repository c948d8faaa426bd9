//! The moves that renju forbids X. An overline, a four or a three counts only if it holds the new mark.

use tictactoe_domain::{Board, Cell, CellSet, Forbidden, Player, Refusal, Size};

use super::line::{DIRECTIONS, Line};

const FIVE: usize = 5;
/// How many further moves are judged for one cell, before its threes are taken to be real. Boards
/// can be built that need millions. Logs replay by this number, and by the order of the tests.
const MOST_NESTED: usize = 250;

/// Those of `free_cells` that X may not mark. Most need no judging, as every forbidden shape has four
/// of X's marks within four steps of its cell.
pub(crate) fn all_forbidden(board: &Board, free_cells: &CellSet) -> Vec<Forbidden> {
    let mut near = [[0_u8; Size::MAX_SIDE]; Size::MAX_SIDE];
    for mark in board.marks(Player::X).iter() {
        for (right, up) in DIRECTIONS {
            for cell in (-4..=4).filter_map(|steps| mark.offset(steps * right, steps * up)) {
                near[cell.row()][cell.column()] += 1;
            }
        }
    }
    let suspects = free_cells.iter().filter(|cell| near[cell.row()][cell.column()] >= 4);
    suspects.filter_map(|cell| forbidden(board, cell)).collect()
}

/// Why X may not mark the empty `cell`. `None` if X may.
pub(crate) fn forbidden(board: &Board, cell: Cell) -> Option<Forbidden> {
    judge(board, cell, &mut { MOST_NESTED })
}

fn judge(board: &Board, cell: Cell, nested_left: &mut usize) -> Option<Forbidden> {
    let board = &board.with_mark(cell, Player::X).ok()?;
    let runs = DIRECTIONS.map(|step| Line::run_through(cell, step, Player::X, board));
    let at_least = |count, refusal, lines: Vec<CellSet>| {
        (lines.len() >= count).then(|| Forbidden::new(cell, refusal, lines))
    };
    // 1. Exactly five wins, whatever else the move makes.
    if has_five(runs) {
        return None;
    }
    // 2. Six or more.
    let overlines = runs.into_iter().filter(|run| run.len() > FIVE);
    at_least(1, Refusal::Overline, overlines.map(|run| run.cells().collect()).collect())
        // 3. Two fours, even on one line.
        .or_else(|| {
            let fours = runs.into_iter().flat_map(|run| fours(run, board));
            at_least(2, Refusal::DoubleFour, fours.collect())
        })
        // 4. Two threes. Telling a real one is recursive, and so is left until two look like it.
        .or_else(|| {
            runs.into_iter().filter(|&run| straight_fours(run, board).next().is_some()).nth(1)?;
            let threes = runs.into_iter().filter_map(|run| three(run, board, nested_left));
            at_least(2, Refusal::DoubleThree, threes.collect())
        })
}

fn has_five(runs: impl IntoIterator<Item = Line>) -> bool {
    runs.into_iter().any(|run| run.len() == FIVE)
}

/// The fours that hold `run`. The two ways to complete a straight four are one four.
fn fours(run: Line, board: &Board) -> impl Iterator<Item = CellSet> {
    growths(run, FIVE, board).take(if run.len() == FIVE - 1 { 1 } else { 2 }).map(marks)
}

/// The real three that holds `run`: its straight four needs a move that neither makes five nor is
/// forbidden. A line has at most one.
fn three(run: Line, board: &Board, nested_left: &mut usize) -> Option<CellSet> {
    let is_allowed = |&(cell, _): &(Cell, Line)| {
        *nested_left == 0 || {
            *nested_left -= 1;
            judge(board, cell, nested_left).is_none()
        }
    };
    straight_fours(run, board)
        .filter(|&(cell, _)| !has_five(Line::runs_through(cell, Player::X, board)))
        .find(is_allowed)
        .map(marks)
}

/// The moves that make `run` part of a four with two ways to make exactly five, each with that four.
fn straight_fours(run: Line, board: &Board) -> impl Iterator<Item = (Cell, Line)> {
    growths(run, FIVE - 1, board).filter(|&(cell, four)| {
        board.with_mark(cell, Player::X).is_ok_and(|after| growths(four, FIVE, &after).count() == 2)
    })
}

/// The empty cells beside `run` that would make it just `length` long, each with that longer run.
fn growths(run: Line, length: usize, board: &Board) -> impl Iterator<Item = (Cell, Line)> {
    let grown = move |cell| (cell, Line::run_through(cell, run.step(), Player::X, board));
    run.free_flanks(board).map(grown).filter(move |(_, longer)| longer.len() == length)
}

/// The marks that a longer run has before the move that makes it.
fn marks((cell, longer): (Cell, Line)) -> CellSet {
    longer.cells().filter(|&other| other != cell).collect()
}
