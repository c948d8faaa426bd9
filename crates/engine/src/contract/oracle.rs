//! What a legal record must look like, by counting runs on the board.

use tictactoe_domain::{Board, Cell, CellSet, Player, Record, Rules, View};

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub(super) fn view(record: &Record) -> View {
    let (rules, moves) = (record.rules(), record.moves());
    let mut board = Board::empty(rules);
    for (&cell, player) in moves.iter().zip(Player::BOTH.into_iter().cycle()) {
        board = board.with_mark(cell, player).unwrap_or(board);
    }
    let (to_move, last) = (Player::BOTH[moves.len() % 2], moves.last().copied());
    let free: CellSet = rules.size().cells().filter(|&cell| board.mark(cell).is_none()).collect();

    let holds = |cell| board.mark(cell) == Some(to_move.opponent());
    let runs = last.into_iter().flat_map(|cell| STEPS.map(|step| run(cell, step, holds)));
    let winning: CellSet = runs.filter(|run| wins(rules, run.len())).flatten().collect();

    let view = if !winning.is_empty() {
        View::won(board, to_move.opponent(), winning)
    } else if free.is_empty() {
        View::drawn(board)
    } else {
        let winnable = Player::BOTH.into_iter().any(|player| could_win(&board, player));
        View::in_play(board, to_move, free).with_winnable(winnable)
    };
    let view = view.with_last_move(last);
    record.resigned().map_or(view.clone(), |player| view.resigned_by(player))
}

fn wins(rules: Rules, length: usize) -> bool {
    length == rules.in_a_row() || (length > rules.in_a_row() && !rules.exact())
}

/// The unbroken run through `cell` of cells that `holds` accepts.
fn run(cell: Cell, (right, up): (isize, isize), holds: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let side = |sign: isize| (1..).map_while(move |n| cell.offset(sign * n * right, sign * n * up));
    side(-1)
        .take_while(|&c| holds(c))
        .chain([cell])
        .chain(side(1).take_while(|&c| holds(c)))
        .collect()
}

/// Whether `player` would win if given the empty cells of some line.
fn could_win(board: &Board, player: Player) -> bool {
    let rules = board.rules();
    let available =
        |cell: &Cell| rules.size().contains(*cell) && board.mark(*cell) != Some(player.opponent());
    rules.size().cells().any(|first| {
        STEPS.into_iter().any(|(right, up)| {
            let cells = (0..rules.in_a_row().cast_signed())
                .map(|n| first.offset(n * right, n * up).filter(available));
            cells.collect::<Option<Vec<Cell>>>().is_some_and(|line| {
                let holds = |cell| line.contains(&cell) || board.mark(cell) == Some(player);
                wins(rules, run(first, (right, up), holds).len())
            })
        })
    })
}
