//! Holds the search's mutable board to the rules of play.

use std::collections::HashMap;

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_domain::{Board, Cell, Player, Rules, Size, Variant};

use super::{PatternBoard, Point, Threat};
use crate::computer::eval::{Evaluation, Moves};
use crate::rules::line::Line;
use crate::rules::position::Position;
use crate::rules::renju;

/// The free cells in which `player` would win, by the rules' own lines.
fn winning_cells(board: &Board, player: Player, near: Cell) -> Vec<Cell> {
    let lacking_one = |line: &Line| {
        line.is_open_to(player, board)
            && line.cells().filter(|&cell| board.mark(cell).is_none()).count() == 1
    };
    let lines = Line::all(board.rules()).filter(|line| line.cells().any(|cell| cell == near));
    lines
        .filter(lacking_one)
        .flat_map(Line::cells)
        .filter(|&cell| board.mark(cell).is_none())
        .collect()
}

fn facts(board: &PatternBoard) -> impl PartialEq + std::fmt::Debug + use<> {
    let side = |player| {
        let points: Vec<_> = board
            .free_points()
            .map(|p| (p, board.threat(p, player), board.shapes(p, player)))
            .collect();

        (points, board.strongest(player), board.key(player))
    };
    Player::BOTH.map(side)
}

fn check(board: &mut PatternBoard, position: &Position, moves: &[Point]) {
    let (view, before) = (position.view(), facts(board));
    let Some(player) = view.status().to_move() else { return };
    assert_eq!(before, facts(&PatternBoard::of(view.board())));
    assert!(
        board.free_points().filter_map(|point| board.cell(point)).eq(view.legal_cells().iter())
    );
    for (point, cell) in board.free_points().zip(view.legal_cells().iter()) {
        let after = position.play(cell).unwrap();
        let mut next_wins = winning_cells(after.view().board(), player, cell);
        next_wins.sort_by_key(Cell::to_string);
        next_wins.dedup();
        let expected = match next_wins.len() {
            _ if !after.view().winning_cells().is_empty() => Threat::Five..=Threat::Five,
            0 => Threat::None..=Threat::DoubleThree,
            1 => Threat::Four..=Threat::FourThree,
            _ => Threat::Fork..=Threat::Fork,
        };
        assert!(expected.contains(&board.threat(point, player)), "{cell} on {}", view.board());
    }
    if let Some((&point, rest)) = moves.split_first() {
        let next = position.play(board.cell(point).unwrap()).unwrap();
        let evaluation = Evaluation::of(board);
        board.with_mark(point, player, |board| {
            assert_eq!(evaluation.after_last_mark(board), Evaluation::of(board));
            check(board, &next, rest);
        });
        assert_eq!(before, facts(board));
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_board_agrees_with_the_rules_as_marks_come_and_go(
        (columns, rows) in prop_oneof![(2..=9_usize, 1..=9_usize), (Just(26), 1..=3_usize)],
        in_a_row in 2..=8_usize,
        exact: bool,
        seed: u64,
    ) {
        let size = Size::new(columns, rows).unwrap();
        let rules = Rules::new(size, in_a_row.min(columns.max(rows))).unwrap().with_exact(exact);
        let mut moves: Vec<Point> = (0..size.area()).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut moves);
        let position = Position::new(Board::empty(rules), Player::X).unwrap();
        check(&mut PatternBoard::of(position.view().board()), &position, &moves);
    }
}

/// Each width of vector that this processor has, and none at all.
fn simd_levels() -> Vec<Level> {
    let widest = Level::new();
    let levels = [
        Some(Level::fallback()),
        Some(Level::baseline()),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        widest.as_sse4_2().map(Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        widest.as_avx2().map(Level::Avx2),
        Some(widest),
    ];
    levels.into_iter().flatten().collect()
}

/// All that vector code works out, after each of `moves`.
fn opinions(
    board: &mut PatternBoard,
    evaluation: Evaluation,
    me: Player,
    moves: &[Point],
    all: &mut Vec<i32>,
) {
    let mut order = Moves::making(board, &evaluation, Threat::Near, me);
    all.extend([evaluation.score(board, me), board.strongest(me) as i32]);
    all.extend(
        std::iter::from_fn(|| order.next(board))
            .flat_map(|(point, priority)| [point as i32, priority]),
    );
    if let Some((&point, rest)) = moves.split_first() {
        board.with_mark(point, me, |board| {
            opinions(board, evaluation.after_last_mark(board), me.opponent(), rest, all)
        });
    }
}

#[test]
fn vectors_of_every_width_give_the_same_scores() {
    for (side, variant) in [(9, Variant::Caro), (15, Variant::Renju), (26, Variant::Freestyle)] {
        let rules = Rules::for_size(Size::new(side, side).unwrap()).with_variant(variant).unwrap();
        let mut moves: Vec<Point> = (0..side * side).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut moves);
        let results = simd_levels().into_iter().map(|level| {
            let (mut board, mut all) =
                (PatternBoard::with_simd(&Board::empty(rules), level), Vec::new());
            let evaluation = Evaluation::of(&board);
            opinions(&mut board, evaluation, Player::X, &moves[..side * side / 3], &mut all);
            all
        });
        let results: Vec<_> = results.collect();
        assert!(results.iter().all(|all| *all == results[0]), "{rules}");
    }
}

#[test]
fn the_board_forbids_just_what_renju_does() {
    let rules = Rules::for_size(Size::new(12, 12).unwrap()).with_variant(Variant::Renju).unwrap();
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(1), HashMap::<_, usize>::new());
    for _ in 0..1500 {
        let (share_of_x, share_of_o) = (rng.u8(10..45), rng.u8(0..15));
        let marks =
            rules.size().cells().fold(Board::empty(rules), |marks, cell| match rng.u8(..100) {
                draw if draw < share_of_x => marks.with_mark(cell, Player::X).unwrap(),
                draw if draw < share_of_x + share_of_o => marks.with_mark(cell, Player::O).unwrap(),
                _ => marks,
            });
        let board = PatternBoard::of(&marks);
        for point in board.free_points() {
            let refusal =
                renju::forbidden(&marks, board.cell(point).unwrap()).map(|it| it.refusal.name());
            assert_eq!(board.is_legal(point, Player::X), refusal.is_none(), "{point} on {marks}");
            *seen
                .entry((refusal, board.threat(point, Player::X) == Threat::DoubleThree))
                .or_default() += 1;
        }
    }
    // Each refusal, and two threes of which one is not real.
    assert!(seen.values().filter(|&&count| count >= 100).count() >= 6, "{seen:?}");
}

#[test]
fn threes_that_the_rules_must_judge_are_paid_for_once() {
    let rules = Rules::for_size(Size::new(26, 26).unwrap()).with_variant(Variant::Renju).unwrap();
    let stripes = rules.size().cells().filter(|cell| (cell.column() + cell.row()) % 6 < 2);
    let board =
        stripes.fold(Board::empty(rules), |board, cell| board.with_mark(cell, Player::X).unwrap());
    let board = PatternBoard::of(&board);
    assert_eq!(board.take_cost(), board.cost());
    assert!(board.legal_points(Player::X).count() < board.free_count());
    assert!(board.take_cost() > 100 * board.cost());
    assert_eq!(board.take_cost(), board.cost());
}
