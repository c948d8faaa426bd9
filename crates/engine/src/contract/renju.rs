//! Renju's forbidden moves, word for word from their definitions.

use tictactoe_domain::{Board, Cell, CellSet, Forbidden, Player, Refusal};

use super::runs::{STEPS, lines_through, run};

pub(super) fn forbidden(board: &Board, cell: Cell) -> Option<Forbidden> {
    let board = &board.with_mark(cell, Player::X).ok().filter(|_| !makes_five(board, cell))?;
    let runs = STEPS.map(|step| run(board, Player::X, &[cell], step));
    let overlines: Vec<_> =
        runs.into_iter().filter(|run| run.len() > 5).map(CellSet::from_iter).collect();
    let fours = distinct(STEPS.into_iter().flat_map(|step| fours(board, cell, step)));
    let (refusal, lines) = match (overlines.len(), fours.len()) {
        (1.., _) => (Refusal::Overline, overlines),
        (_, 2..) => (Refusal::DoubleFour, fours),
        _ => {
            let threes = distinct(STEPS.into_iter().flat_map(|step| threes(board, cell, step)));
            (Refusal::DoubleThree, Some(threes).filter(|threes| threes.len() > 1)?)
        }
    };
    Some(Forbidden::new(cell, refusal, lines))
}

fn makes_five(board: &Board, cell: Cell) -> bool {
    STEPS.into_iter().any(|step| run(board, Player::X, &[cell], step).len() == 5)
}

/// The marks of each four through `cell`, once for each way to make it exactly five.
fn fours(board: &Board, cell: Cell, step: (isize, isize)) -> Vec<CellSet> {
    let fives = lines_through(board, Player::X, cell, step)
        .filter(|line| run(board, Player::X, line, step).len() == 5);
    let marks =
        |line: Vec<Cell>| line.into_iter().filter(|&cell| board.mark(cell).is_some()).collect();
    fives.map(marks).filter(|marks: &CellSet| marks.len() == 4).collect()
}

/// The marks of each real three through `cell`.
fn threes(board: &Board, cell: Cell, step: (isize, isize)) -> Vec<CellSet> {
    let three_for = |next: Cell| {
        let fours = fours(&board.with_mark(next, Player::X).ok()?, cell, step);
        let is_straight = |four: &&CellSet| fours.iter().filter(|other| other == four).count() == 2;
        let mut three = *fours.iter().filter(is_straight).find(|four| four.contains(next))?;
        three.remove(next);
        (!makes_five(board, next) && forbidden(board, next).is_none()).then_some(three)
    };
    (-4..=4).filter_map(|n| cell.offset(n * step.0, n * step.1)).filter_map(three_for).collect()
}

fn distinct(lines: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let mut lines: Vec<CellSet> = lines.collect();
    lines.dedup();
    lines
}
