//! A game's variations.
#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use tictactoe_domain::Player::{O, X};
use tictactoe_domain::{Cell, NodeId, Player, Record, Setup, Step, Tree};

fn resigned_game() -> Record {
    let record = Record::default().with_moves(Cell::parse_list("b2 a1").unwrap());
    record.with_resigned(Some(X)).with_continues("abc".parse().ok())
}

fn add(tree: &mut Tree, parent: NodeId, moves: &[(Player, &str)]) -> NodeId {
    let step = |&(player, cell): &(_, &str)| Step::Move(player, cell.parse().unwrap());
    moves.iter().map(step).fold(parent, |parent, step| tree.add(parent, step))
}

/// The set-up, who moves first from it, and the moves.
fn spelled(tree: &Tree, id: NodeId) -> String {
    let record = tree.record_at(id).unwrap();
    let (board, first) = (record.starting_board(), record.first_player());
    format!("{board} {first}: {}", Cell::spell_list(record.moves()))
}

#[test]
fn only_the_game_itself_has_its_resignation_and_only_its_start_continues_it() {
    let mut tree = Tree::new(resigned_game());
    let [_, first, last] = tree.line(Tree::ROOT).collect::<Vec<_>>()[..] else { unreachable!() };
    let (other, beyond) = (add(&mut tree, first, &[(O, "c3")]), add(&mut tree, last, &[(X, "c3")]));
    let facts = [first, last, other, beyond].map(|id| {
        let record = tree.record_at(id).unwrap();
        (record.continues().is_some(), record.resigned().is_some())
    });
    assert_eq!(facts, [(true, false), (true, true), (false, false), (false, false)]);
}

#[test]
fn a_set_up_or_a_move_out_of_turn_starts_the_record_afresh() {
    let mut tree = Tree::new(Record::default());
    let twice = add(&mut tree, Tree::ROOT, &[(X, "a1"), (X, "b1"), (O, "c1")]);
    assert_eq!(spelled(&tree, twice), ".../.../X.. X: b1 c1");
    let set_up = tree.add(twice, Setup::parse("O../.../...", Some(O)).unwrap().into());
    let pause = tree.add(set_up, Step::Stay);
    let after = add(&mut tree, pause, &[(O, "b2")]);
    assert_eq!(spelled(&tree, after), "O../.../... O: b2");
    let taken = add(&mut tree, after, &[(X, "a3"), (X, "c3")]);
    assert_eq!(spelled(&tree, taken), "O../.../... O: b2 a3");
}

#[test]
fn what_is_moved_or_taken_out_can_be_put_back() {
    let mut tree = Tree::new(resigned_game());
    let variation = add(&mut tree, Tree::ROOT, &[(X, "c3")]);
    let whole = tree.clone();
    assert_eq!(tree.set_index(variation, Some(0)), Some(1));
    assert_eq!(tree.line(Tree::ROOT).last(), Some(variation));
    assert_ne!(tree, whole);
    assert_eq!(tree.set_index(variation, None), Some(0));
    assert_eq!(tree, Tree::new(resigned_game()));
    assert_eq!(tree.set_index(variation, Some(9)), None);
    assert_eq!(tree, whole);
}
