//! What a take-back removes.

use tictactoe_domain::{Board, Cell, CellSet, Player, Record, View};

#[test]
fn it_is_a_declared_ending_alone_or_else_the_askers_last_move_and_any_reply() {
    let record = Record::default().with_moves(Cell::parse_list("a1 b1 a2 b2 a3").unwrap());
    let marks = record.moves().iter().zip(Player::BOTH.into_iter().cycle());
    let empty = Board::empty(record.rules());
    let board =
        marks.fold(empty.clone(), |board, (&cell, player)| board.with_mark(cell, player).unwrap());
    let open = View::in_play(board.clone(), Player::O, CellSet::default());
    let won = View::won(board, Player::X, CellSet::default());
    let askers = [Some(Player::X), Some(Player::O), None];
    for (view, kept) in
        [(open.resigned_by(Player::O), [5, 5, 5]), (open, [4, 3, 4]), (won, [4, 3, 4])]
    {
        assert_eq!(askers.map(|asker| record.moves_after_take_back(&view, asker)), kept.map(Some));
    }
    let start = View::in_play(empty, Player::X, CellSet::default());
    assert_eq!(
        askers.map(|asker| Record::default().moves_after_take_back(&start, asker)),
        [None; 3]
    );
}
