//! What reviews and hints say of shapes, checked by counting marks.

use tictactoe_domain::{Board, Cell, CellSet, Effect, Player, Record, Shape, Tactic};

use crate::support::view;

type Step = (isize, isize);

const STEPS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn along(
    cell: Cell,
    (right, up): Step,
    steps: impl Iterator<Item = isize>,
) -> impl Iterator<Item = Cell> {
    steps.filter_map(move |n| cell.offset(n * right, n * up))
}

/// The free cells on one line through `near` in which `player` would win with a run through it.
fn wins_along(board: &Board, player: Player, near: Cell, step: Step) -> usize {
    let rules = board.rules();
    let wins = |&cell: &Cell| {
        let side = |sign: isize| {
            along(cell, step, (1..26).map(move |n| n * sign))
                .take_while(|&it| board.mark(it) == Some(player))
        };
        let run: Vec<Cell> = side(1).chain(side(-1)).chain([cell]).collect();
        board.with_mark(cell, player).is_ok()
            && run.contains(&near)
            && (run.len() == rules.in_a_row() || (run.len() > rules.in_a_row() && !rules.exact()))
    };
    along(near, step, -25..26).filter(wins).count()
}

/// The most cells to win in that `player` can have on that line after `more` marks on it.
fn wins_after(board: &Board, player: Player, near: Cell, step: Step, more: usize) -> usize {
    let boards = along(near, step, -4..5).filter_map(|cell| board.with_mark(cell, player).ok());
    match more {
        0 => wins_along(board, player, near, step),
        _ => boards.map(|it| wins_after(&it, player, near, step, more - 1)).max().unwrap_or(0),
    }
}

/// Whether `shape` is on `board`, or would be after a mark in its cell.
pub(crate) fn is_there(shape: &Shape, board: &Board) -> bool {
    let player = shape.player;
    let Ok(board) = shape.at.map_or(Ok(board.clone()), |cell| board.with_mark(cell, player)) else {
        return false;
    };
    // For each line: how many marks it lacks, and in how many cells it can win once it lacks one.
    let measure = |line: &CellSet| {
        let first = line.iter().next()?;
        let holds_all =
            |&step: &Step| line.iter().all(|cell| along(first, step, -25..26).any(|it| it == cell));
        let step = STEPS.into_iter().find(holds_all)?;
        let missing = board.rules().in_a_row().checked_sub(line.len())?;
        let near = shape.at.unwrap_or(first);
        line.iter().all(|cell| board.mark(cell) == Some(player)).then(|| match missing {
            0 => (0, 0),
            _ => (missing, wins_after(&board, player, near, step, missing - 1).min(2)),
        })
    };
    let Some(lines) = shape.lines.iter().map(measure).collect::<Option<Vec<_>>>() else {
        return false;
    };
    match shape.tactic {
        Tactic::Win(Some(1)) => lines[0] == (0, 0),
        Tactic::Fork => {
            let is_shared = |&cell: &Cell| shape.lines.iter().all(|line| line.contains(cell));
            let wins = |cell| STEPS.map(|step| wins_along(&board, player, cell, step)).iter().sum();
            lines.iter().all(|&(missing, _)| missing == 1)
                && shape.at.or(shape.cells().iter().find(is_shared)).map(wins) > Some(1_usize)
        }
        Tactic::FourThree => matches!(lines[..], [(1, 1), (2, 2)]),
        Tactic::DoubleThree => lines == [(2, 2); 2],
        Tactic::Four => lines == [(1, 1)],
        Tactic::OpenThree => lines == [(2, 2)],
        Tactic::Three => lines == [(2, 1)],
        Tactic::OpenTwo => matches!(lines[..], [(3, 2)] | [(3, 2), (3, 2)]),
        other => unreachable!("{other:?} is not checked"),
    }
}

/// Plays `line` after `game`, checks what each move is said to do, and gives the game that results.
pub(crate) fn play_out(mut game: Record, line: &[Effect]) -> Record {
    for effect in line {
        let before = view(&game);
        game = game.then(effect.cell);
        let (after, moves) = (view(&game), Cell::spell_list(game.moves()));
        if !game.rules().variant().is_plain() {
            continue;
        }
        if let Some(shape) = &effect.makes {
            let is_own = Some(shape.player) == before.status().to_move();
            let is_new = !is_there(shape, before.board());
            assert!(is_own && is_new && is_there(shape, after.board()), "{shape:?} in {moves}");
        }
        for shape in &effect.blocks {
            // A four with two ways to win is blocked in vain, and a two may still grow the other way.
            let may_stay =
                shape.at.is_none() && !matches!(shape.tactic, Tactic::Four | Tactic::OpenThree);
            let is_theirs = Some(shape.player.opponent()) == before.status().to_move();
            assert!(is_theirs && is_there(shape, before.board()), "{shape:?} in {moves}");
            assert!(may_stay || !is_there(shape, after.board()), "{shape:?} stays in {moves}");
        }
    }
    game
}
