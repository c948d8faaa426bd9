//! Cells in a straight row.

use tictactoe_domain::{Board, Cell, Player};

pub(super) const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The unbroken run through the first of `given`, if those were `player`'s too.
pub(super) fn run(
    board: &Board,
    player: Player,
    given: &[Cell],
    (right, up): (isize, isize),
) -> Vec<Cell> {
    let holds = |cell: &Cell| given.contains(cell) || board.mark(*cell) == Some(player);
    let from = |cell: Cell, sign: isize| {
        (0..).map_while(move |n| cell.offset(sign * n * right, sign * n * up).filter(holds))
    };
    from(given[0], -1).last().into_iter().flat_map(|first| from(first, 1)).collect()
}

/// The lines of the winning length that hold `cell`, and no mark of `player`'s opponent.
pub(super) fn lines_through(
    board: &Board,
    player: Player,
    cell: Cell,
    (right, up): (isize, isize),
) -> impl Iterator<Item = Vec<Cell>> {
    let (size, length) = (board.rules().size(), board.rules().in_a_row().cast_signed());
    let is_usable =
        move |cell: &Cell| size.contains(*cell) && board.mark(*cell) != Some(player.opponent());
    (1 - length..=0).filter_map(move |first| {
        (first..first + length).map(|n| cell.offset(n * right, n * up).filter(is_usable)).collect()
    })
}
