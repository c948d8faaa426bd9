//! Renju and caro in worked cases. The contract suite holds them to an oracle on crowded boards.

use tictactoe_domain::Player::{O, X};
use tictactoe_domain::Refusal::{DoubleFour, DoubleThree, Overline};
use tictactoe_domain::{Cell, Engine, Game, Outcome, Status, Turn};
use tictactoe_engine::StandardEngine;

use crate::support::{club_rules, set_up, view};

#[test]
fn renju_judges_a_move_of_xs_as_the_rule_book_does() {
    let [renju, ..] = club_rules(15, 15);
    for (x, o, cell, refusal) in [
        ("h8 i8 j9 j10", "", "j8", Some(DoubleThree)),
        ("g8 i8 j9 j11", "", "j8", Some(DoubleThree)),
        // A four and a three.
        ("g8 h8 i8 j9 j10", "", "j8", None),
        ("g8 h8 i8 j9 j10 j11", "f8 j12", "j8", Some(DoubleFour)),
        ("e8 g8 i8 k8", "", "h8", Some(DoubleFour)),
        ("e8 f8 i8 k8 l8", "", "h8", Some(DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", "h8", Some(DoubleFour)),
        ("e8 f8 g8 i8 j8", "", "h8", Some(Overline)),
        // It makes five too.
        ("e8 f8 g8 i8 j8 h9 h10 h11 h12", "", "h8", None),
        ("h8 i8 j9 j10", "l8", "j8", Some(DoubleThree)),
        // The row has no room for a straight four, or each of its fours has an end that makes six.
        ("h8 i8 j9 j10", "f8 l8", "j8", None),
        ("e8 h8 i8 m8 j9 j10", "", "j8", None),
        // The row needs g8, which would be an overline, a five, or a double three.
        ("h8 i8 j9 j10 g6 g7 g9 g10 g11", "l8", "j8", None),
        ("h8 i8 j9 j10 g7 g9 g10 g11", "l8", "j8", None),
        ("h8 i8 j9 j10 g9 g10 f7 e6", "l8", "j8", None),
    ] {
        let answer = |to_move| {
            let mut game = StandardEngine.start(&set_up(renju, x, o, to_move)).unwrap();
            game.turn().unwrap().play(cell.parse().unwrap()).err()
        };
        assert_eq!([X, O].map(answer), [refusal, None], "{cell} after {x}");
    }
}

#[test]
fn a_forbidden_cell_comes_with_the_lines_that_forbid_it() {
    let [renju, ..] = club_rules(15, 15);
    for (x, cell, lines) in [
        ("g8 i8 j9 j11 a1", "j8", &["g8 i8 j8", "j11 j9 j8"][..]),
        ("e8 g8 i8 k8", "h8", &["e8 g8 h8 i8", "g8 h8 i8 k8"]),
        ("e8 f8 g8 i8 j8", "h8", &["e8 f8 g8 h8 i8 j8"]),
    ] {
        let view = view(&set_up(renju, x, "", X));
        let forbidden = view.forbidden().iter().find(|it| it.cell.to_string() == cell).unwrap();
        let found: Vec<_> =
            forbidden.lines.iter().map(|line| Cell::spell_list(line.iter())).collect();
        assert_eq!(found, lines);
        assert!(!view.legal_cells().contains(forbidden.cell));
    }
}

#[test]
fn a_long_or_a_blocked_run_wins_only_where_its_variant_says() {
    let [renju, caro, exact_caro] = club_rules(15, 15);
    for (rules, mover, own, other, wins) in [
        (renju, O, "b1 c1 d1 f1 g1", "", true),
        (renju, X, "b1 c1 d1 f1", "a1 g1", true),
        (caro, X, "b1 c1 d1 f1", "a1", true),
        (caro, X, "b1 c1 d1 f1", "a1 h1", true),
        (caro, X, "b1 c1 d1 f1", "a1 g1", false),
        (caro, O, "b1 c1 d1 f1", "a1 g1", false),
        (caro, X, "a1 b1 c1 d1", "f1", true),
        (caro, X, "b1 c1 d1 f1 g1", "a1", true),
        (caro, X, "b1 c1 d1 f1 g1", "a1 h1", false),
        (caro, X, "b1 c1 d1 f1 e2 e3 e4 e5", "a1 g1", true),
        (exact_caro, X, "b1 c1 d1 f1", "a1", true),
        (exact_caro, X, "b1 c1 d1 f1 g1", "", false),
    ] {
        let [x, o] = if mover == X { [own, other] } else { [other, own] };
        let status = view(&set_up(rules, x, o, mover).then("e1".parse().unwrap())).status();
        let won = Status::Over(Outcome::Line { winner: mover });
        assert_eq!(
            status,
            if wins { won } else { Status::ToMove(mover.opponent()) },
            "{rules}: {own}"
        );
    }
}

#[test]
fn the_game_is_drawn_when_x_has_no_legal_move() {
    let [renju, ..] = club_rules(7, 1);
    let mut game = StandardEngine.start(&set_up(renju, "a1 b1 c1 e1 f1", "", O)).unwrap();
    let status = game.turn().unwrap().play("g1".parse().unwrap()).unwrap().status();
    assert_eq!(status, Status::Over(Outcome::NoMove));
    assert_eq!((Outcome::NoMove.result(), Outcome::NoMove.by()), ("draw", "no_move"));
}

#[test]
fn threes_that_depend_on_each_other_across_the_board_are_judged_with_bounded_work() {
    // Without the bound this takes 48 million tests, which is many minutes in a debug build.
    let [renju, ..] = club_rules(26, 26);
    let stripes = renju.size().cells().filter(|cell| (cell.column() + cell.row()) % 6 < 2);
    let view = view(&set_up(renju, &Cell::spell_list(stripes), "", X));
    assert!(!view.forbidden().is_empty() && !view.legal_cells().is_empty());
}
