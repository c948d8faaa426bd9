//! Boards strewn at random, and a naive search of continuous fours that shares no code with the
//! computer's. The `strewn` benchmark uses them too.

use std::collections::HashSet;

use fastrand::Rng;
use tictactoe_domain::{Board, Cell, Engine, Player, Record, Rules, Setup, Size, Variant};
use tictactoe_engine::StandardEngine;

/// A cell, and a direction through it.
type Place = (Cell, (isize, isize));

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// After so many positions it gives up.
const PATIENCE: usize = 2_000;

/// Five in a row on 15x15, in each of its variants.
pub(crate) fn all_rules() -> [Rules; 5] {
    let five = Rules::for_size(Size::new(15, 15).unwrap());
    let [renju, caro] = [Variant::Renju, Variant::Caro].map(|it| five.with_variant(it).unwrap());
    [five, five.with_exact(true), renju, caro, caro.with_exact(true)]
}

/// Games of 30 to 50 random moves, after which nobody has won or can win at once.
pub(crate) fn boards(rules: Rules) -> impl Iterator<Item = Record> {
    (0..).filter_map(move |seed| {
        let (mut rng, mut cells) = (Rng::with_seed(seed), rules.size().cells().collect::<Vec<_>>());
        let draw = |_| cells.swap_remove(rng.u32(..cells.len() as u32) as usize);
        let record = Record::new(rules).with_moves((0..30 + seed % 21).map(draw));
        let view = StandardEngine.review(&record).ok()?;
        let is_calm = Player::BOTH.iter().all(|&player| fives(view.board(), player).is_empty());
        (view.status().to_move().is_some() && is_calm).then_some(record)
    })
}

/// Whether `attacker`, who is to move, wins by continuous fours. `None` if that takes too long to tell.
pub(crate) fn wins_by_fours(board: &Board, attacker: Player) -> Option<bool> {
    attack(board, attacker, &mut HashSet::new())
}

fn attack(board: &Board, attacker: Player, failed: &mut HashSet<Board>) -> Option<bool> {
    if !failed.insert(board.clone()) {
        return Some(false);
    }
    (failed.len() < PATIENCE).then_some(())?;
    let defender = attacker.opponent();
    let dangers = fives(board, defender);
    'fours: for (four, _) in beside_marks(board, attacker, 3) {
        let after = board.with_mark(four, attacker).unwrap();
        let near = STEPS
            .iter()
            .flat_map(|&step| along(&after, four, step, 4).map(move |cell| (cell, step)));
        let threats: Vec<_> = near.filter(|&five| makes_five(&after, five, attacker)).collect();
        let is_too_slow = dangers.iter().any(|&five| makes_five(&after, five, defender));
        if threats.is_empty() || is_too_slow || !is_legal(board, four, attacker) {
            continue;
        }
        for reply in along(&after, threats[0].0, threats[0].1, 6) {
            let Ok(blocked) = after.with_mark(reply, defender) else { continue };
            let stands = |&five: &Place| makes_five(&blocked, five, attacker);
            if !threats.iter().any(stands)
                && is_legal(&after, reply, defender)
                && !attack(&blocked, attacker, failed)?
            {
                continue 'fours;
            }
        }
        failed.remove(board);
        return Some(true);
    }
    Some(false)
}

/// Where `player` would win.
pub(crate) fn fives(board: &Board, player: Player) -> Vec<Place> {
    beside_marks(board, player, 4).filter(|&place| makes_five(board, place, player)).collect()
}

fn makes_five(board: &Board, (cell, (right, up)): Place, player: Player) -> bool {
    let rules = board.rules();
    let is_exact =
        if rules.variant() == Variant::Renju { player == Player::X } else { rules.exact() };

    let [(before, is_shut_before), (after, is_shut_after)] = [-1, 1].map(|sign| {
        let mark = |steps| board.mark(cell.offset(sign * steps * right, sign * steps * up)?);
        let run = (1..).take_while(|&steps| mark(steps) == Some(player)).count();
        (run, mark(run as isize + 1) == Some(player.opponent()))
    });
    let is_blocked = rules.variant() == Variant::Caro && is_shut_before && is_shut_after;
    board.mark(cell).is_none()
        && !is_blocked
        && (before + after == 4 || (before + after > 4 && !is_exact))
}

/// The free cells that have `least` of `player`'s marks within four steps.
fn beside_marks(board: &Board, player: Player, least: u8) -> impl Iterator<Item = Place> + use<> {
    let (mut near, mut found) = ([[[0; 4]; 15]; 15], Vec::new());
    for mark in board.marks(player).iter() {
        for (direction, step) in STEPS.into_iter().enumerate() {
            for cell in along(board, mark, step, 4) {
                let marks = &mut near[cell.row()][cell.column()][direction];
                *marks += 1;
                if *marks == least && board.mark(cell).is_none() {
                    found.push((cell, step));
                }
            }
        }
    }
    found.into_iter()
}

fn along(
    board: &Board,
    cell: Cell,
    (right, up): (isize, isize),
    reach: isize,
) -> impl Iterator<Item = Cell> + use<> {
    let size = board.rules().size();
    (-reach..=reach)
        .filter_map(move |steps| cell.offset(steps * right, steps * up))
        .filter(move |&cell| size.contains(cell))
}

/// The rules of play are asked, and not the computer.
fn is_legal(board: &Board, cell: Cell, player: Player) -> bool {
    board.rules().variant() != Variant::Renju || player == Player::O || {
        let record =
            Record::new(board.rules()).with_setup(Some(Setup::new(board, player))).unwrap();
        StandardEngine.review(&record).unwrap().legal_cells().contains(cell)
    }
}
