//! What a legal record must look like, by counting runs on the board.

use tictactoe_domain::{Board, Cell, CellSet, Player, Record, Variant, View};

use super::renju;
use super::runs::{STEPS, lines_through, run};

pub(super) fn view(record: &Record) -> View {
    let (mut board, mut to_move) = (record.starting_board(), record.first_player());
    for &cell in record.moves() {
        (board, to_move) = (board.with_mark(cell, to_move).unwrap_or(board), to_move.opponent());
    }
    let (rules, winning) = (board.rules(), winning_cells(&board, to_move.opponent()));
    let free: CellSet = rules.size().cells().filter(|&cell| board.mark(cell).is_none()).collect();
    let is_restricted = rules.variant() == Variant::Renju && to_move == Player::X;
    let forbidden: Vec<_> = free
        .iter()
        .filter(|_| is_restricted)
        .filter_map(|cell| renju::forbidden(&board, cell))
        .collect();

    let view = if !winning.is_empty() {
        View::won(board, to_move.opponent(), winning)
    } else if free.is_empty() {
        View::drawn(board)
    } else if forbidden.len() == free.len() {
        View::without_move(board)
    } else {
        let winnable = Player::BOTH.into_iter().any(|player| could_win(&board, player));
        View::in_play(board, to_move, free).with_winnable(winnable).with_forbidden(forbidden)
    };
    let view = view.with_last_move(record.moves().last().copied());
    record.ending().map_or(view.clone(), |ending| view.ended_by(ending))
}

pub(super) fn winning_cells(board: &Board, player: Player) -> CellSet {
    let runs = board.marks(player).iter().flat_map(|cell| STEPS.map(|step| (cell, step)));
    let winning = runs.filter(|&(cell, step)| wins(board, player, &[cell], step));
    winning.map(|(cell, _)| cell).collect()
}

/// Whether `player` would have a winning run through `given`, which lie along `step`.
fn wins(board: &Board, player: Player, given: &[Cell], step: (isize, isize)) -> bool {
    let (rules, run) = (board.rules(), run(board, player, given, step));
    let beyond = [run[0].offset(-step.0, -step.1), run[run.len() - 1].offset(step.0, step.1)];
    let blocked = beyond.map(|end| end.and_then(|end| board.mark(end)) == Some(player.opponent()));
    let is_exact = rules.exact() || (rules.variant() == Variant::Renju && player == Player::X);
    (run.len() == rules.in_a_row() || (run.len() > rules.in_a_row() && !is_exact))
        && !(rules.variant() == Variant::Caro && blocked == [true; 2])
}

/// Whether `player` would win if given the empty cells of some line.
fn could_win(board: &Board, player: Player) -> bool {
    let mut starts = board.rules().size().cells().flat_map(|cell| STEPS.map(|step| (cell, step)));
    starts.any(|(cell, step)| {
        lines_through(board, player, cell, step).any(|line| wins(board, player, &line, step))
    })
}
