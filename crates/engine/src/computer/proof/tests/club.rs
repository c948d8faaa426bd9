//! The same in renju and caro, where brute force is the rules of play themselves.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe_domain::{Board, Cell, CellSet, Player, Rules, Size, Value, Variant};

use super::prove;
use crate::computer::board::{PatternBoard, Threat};
use crate::rules::position::Position;

fn club_rules(side: usize) -> [Rules; 3] {
    let five = Rules::for_size(Size::new(side, side).unwrap());
    let [renju, caro] = [Variant::Renju, Variant::Caro].map(|it| five.with_variant(it).unwrap());
    [renju, caro, caro.with_exact(true)]
}

/// Marks at random, more of one player's than the other's, until `free` cells are left or any more
/// would give somebody a win at once.
fn crowded(rules: Rules, free: usize, rng: &mut Rng) -> Position {
    let (mut board, mut cells) = (Board::empty(rules), rules.size().cells().collect::<Vec<_>>());
    let (share, mut left) = (rng.u8(25..75), cells.len());
    rng.shuffle(&mut cells);
    for cell in cells {
        let likely = if rng.u8(..100) < share { Player::X } else { Player::O };
        let is_calm = |board: &Board| {
            let board = PatternBoard::of(board);
            Player::BOTH.iter().all(|&player| !board.has_five(player))
        };
        let marked =
            [likely, likely.opponent()].map(|player| board.with_mark(cell, player).unwrap());
        if let Some(next) = marked.into_iter().find(is_calm).filter(|_| left > free) {
            (board, left) = (next, left - 1);
        }
    }
    Position::new(board, Player::BOTH[rng.usize(..2)]).unwrap()
}

#[derive(Default)]
struct BruteForce(HashMap<(Board, Player, usize), bool>);

impl BruteForce {
    /// Whether `player` wins with at most `moves` more, whoever is to move.
    fn wins(&mut self, position: &Position, player: Player, moves: usize) -> bool {
        let (view, key) = (position.view(), (position.view().board().clone(), player, moves));
        let Some(mover) = view.status().to_move().filter(|_| moves > 0) else {
            return view.status().outcome().and_then(|outcome| outcome.winner()) == Some(player);
        };
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut next = view.legal_cells().iter().map(|cell| position.play(cell).unwrap());
        let wins = match mover == player {
            true if moves > 1 && self.wins(position, player, moves - 1) => true,
            true => next.any(|next| self.wins(&next, player, moves - 1)),
            false => next.all(|next| self.wins(&next, player, moves)),
        };
        *self.0.entry(key).or_insert(wins)
    }
}

#[test]
fn the_board_knows_just_the_legal_moves_the_wins_the_blocks_and_the_forks() {
    let (mut rng, mut seen) = (Rng::with_seed(1), HashMap::<_, usize>::new());
    let mut traps = 0;
    for rules in club_rules(8).into_iter().cycle().take(300) {
        let position = crowded(rules, rng.usize(12..32), &mut rng);
        let Some(me) = position.view().status().to_move() else { continue };
        let (mut board, brute_force) =
            (PatternBoard::of(position.view().board()), &mut BruteForce::default());
        let (legal, forks) =
            (Vec::from_iter(board.legal_points(me)), Vec::from_iter(board.forks(me)));
        let cells: Vec<Cell> = legal.iter().filter_map(|&point| board.cell(point)).collect();
        assert!(
            position.view().legal_cells().iter().eq(cells.clone()),
            "{}",
            position.view().board()
        );
        for (point, cell) in legal.into_iter().zip(cells) {
            let after = position.play(cell).unwrap();
            let place = format!("{rules}: {me} {cell} on {}", position.view().board());
            let is_fork = forks.contains(&point);
            if is_fork || rules.variant() == Variant::Renju {
                assert_eq!(brute_force.wins(&after, me, 1), is_fork, "{place}");
            }
            traps += usize::from(is_fork && board.threat(point, me) < Threat::Fork);
            let Ok(passed) = Position::new(after.view().board().clone(), me) else { continue };
            board.with_mark(point, me, |board| {
                assert_eq!(board.has_five(me), brute_force_five(&passed, me), "{place}");
                if board.has_five(me) {
                    let holds = |&cell: &Cell| !brute_force_five(&after.play(cell).unwrap(), me);
                    let expected: Vec<Cell> =
                        after.view().legal_cells().iter().filter(holds).collect();
                    let blocks: Vec<_> = board.blocks(me.opponent()).collect();
                    let blocks =
                        CellSet::from_iter(blocks.into_iter().filter_map(|it| board.cell(it)));
                    assert_eq!(blocks, CellSet::from_iter(expected), "{place}");
                    *seen.entry((rules, blocks.len())).or_default() += 1;
                }
            });
        }
    }
    // No block or one in each variant, and also two in each caro.
    assert!(seen.values().filter(|&&times| times >= 20).count() >= 8, "{seen:?}");
    assert!(traps >= 5, "{traps} lone fours whose block is forbidden");
}

/// Whether `player`, who is to move, can win at once.
fn brute_force_five(position: &Position, player: Player) -> bool {
    BruteForce::default().wins(position, player, 1)
}

#[test]
fn proofs_agree_with_brute_force_and_miss_no_win_in_three() {
    let (mut rng, mut claims) = (Rng::with_seed(1), HashMap::<_, usize>::new());
    for rules in club_rules(8).into_iter().cycle().take(450) {
        let position = crowded(rules, rng.usize(13..=18), &mut rng);
        let Some(me) = position.view().status().to_move() else { continue };
        let (brute_force, board) = (&mut BruteForce::default(), position.view().board());
        let Some((proof, best)) = prove(&position, 300_000) else {
            assert!(!brute_force.wins(&position, me, 3), "{rules}: {me} wins on {board}");
            continue;
        };
        let (moves, after) = (proof.moves.unwrap(), position.play(best).unwrap());
        let is_true = match proof.value {
            Value::Win => brute_force.wins(&after, me, moves - 1),
            _ => brute_force.wins(&position, me.opponent(), moves),
        };
        assert!(is_true, "{proof:?} in {rules} for {me} on {board}");
        *claims.entry((rules, proof.value)).or_default() += usize::from(moves >= 3);
    }
    assert_eq!(claims.values().filter(|&&count| count > 0).count(), 6, "{claims:?}");
}
