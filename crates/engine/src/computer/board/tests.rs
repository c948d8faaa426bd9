//! Holds the search's mutable board to the rules of play.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_domain::{Board, Cell, Player, Rules, Size};

use super::{PatternBoard, Point, Threat};
use crate::computer::eval::Evaluation;
use crate::rules::line::Line;
use crate::rules::position::Position;

/// The free cells in which `player` would win, by the rules' own lines.
fn winning_cells(board: &Board, player: Player, near: Cell) -> Vec<Cell> {
    let lacking_one =
        |line: &Line| line.held_by(player, board) == Some(board.rules().in_a_row() - 1);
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
