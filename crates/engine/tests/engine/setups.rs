//! Games that start from marks.

use std::time::Duration;

use tictactoe_domain::Player::{O, X};
use tictactoe_domain::{
    Cancel, Cell, Computer, Engine, Game, Record, Rules, StartError, Tree, UndoError, Value,
};
use tictactoe_engine::{Format, GameFile, RuleOptions, StandardComputer, StandardEngine};

use crate::files::fixture;
use crate::naive::{Naive, is_released};
use crate::support::{club_rules, rules, set_up, view};

#[test]
fn a_take_back_stops_at_the_set_up() {
    let start = set_up(Rules::default(), "a1 b1", "", O);
    let mut game = StandardEngine.start(&start.clone().then("c1".parse().unwrap())).unwrap();
    assert_eq!(game.view().board().to_string(), ".../.../XXO");
    assert_eq!([game.undo(), game.undo()], [Ok(()), Err(UndoError::NothingToUndo)]);
    assert_eq!((game.record(), game.view().last_move()), (&start, None));
}

#[test]
fn a_set_up_that_is_won_is_refused_by_the_rules_of_its_game() {
    let [renju, caro, _] = club_rules(15, 15);
    let (five, six) = ("b1 c1 d1 e1 f1", "b1 c1 d1 e1 f1 g1");
    for (rules, x, o, winner) in [
        (Rules::default(), "", "a1 b2 c3", Some(O)),
        (renju, five, "a1 g1", Some(X)),
        (renju, six, "", None),
        (renju, "", six, Some(O)),
        (caro, five, "a1 g1", None),
    ] {
        let error = StandardEngine.review(&set_up(rules, x, o, X)).err();
        assert_eq!(error, winner.map(StartError::WonSetup), "{rules}: {x}");
    }
}

#[test]
fn an_engine_of_a_release_refuses_all_that_it_would_misplay() {
    let setups = [("a1", X), ("", O)].map(|(x, first)| set_up(Rules::default(), x, "", first));
    for record in club_rules(15, 15).map(Record::new).iter().chain(&setups) {
        assert_eq!(Naive(None).review(record), Err(StartError::UnknownRules), "{record:?}");
        assert!(Naive(None).start(&record.rematch(view(record).status())).is_err());
    }
    // A computer is asked about a board, which it can judge however that arose.
    assert!(setups.iter().all(|record| is_released(view(record).rules())));
    // So does the real one, where such a program has copied a record by the parts that it knows.
    let copy = Record::new(setups[0].rules());
    assert_eq!(StandardEngine.review(&copy).err(), Some(StartError::UnknownRules));
    assert!(Naive(None).start(&copy.with_setup(None).unwrap()).is_ok());
}

#[test]
fn a_review_counts_from_the_set_up_and_speaks_for_x_whoever_begins() {
    let moves = Cell::parse_list("c3 c2").unwrap();
    let record = set_up(Rules::default(), "a2 b2", "a1 b1", O).with_moves(moves);
    let review = StandardComputer
        .review_game(&record, Duration::from_secs(60), &Cancel::default(), &mut drop)
        .unwrap();
    assert_eq!(review.start.value(), Value::Loss);
    let judged: Vec<_> =
        review.moves.iter().map(|it| (it.ply, it.player, it.mark.is_some())).collect();
    assert_eq!(judged, [(1, O, true), (2, X, false)]);
}

#[test]
fn sgf_gives_the_stones_and_who_moves_first() {
    for (file, x, o, first, moves) in [
        (fixture("setup-even.sgf"), "h8 i9", "g7 g8", X, ""),
        (fixture("setup-problem.sgf"), "g8 h8 i8 j10 j9", "f8", X, ""),
        (fixture("white-first.sgf"), "", "", O, "h8 i9"),
        ("(;AB[aa:bb]AW[]SZ[15];AE[ab]AW[BB]PL[w])".into(), "a15 b15", "b14", O, ""),
        ("(;AB[hh])".into(), "h8", "", O, ""),
        // The first move counts for more than PL, and a later PL for nothing.
        ("(;AB[hh]PL[W];B[aa]PL[B];W[bb])".into(), "h8", "", X, "a15 b14"),
        ("(;PL[W];B[aa])".into(), "", "", X, "a15"),
    ] {
        let read = GameFile::read(&file, RuleOptions::default()).unwrap();
        let expected =
            set_up(rules(15, 15, 5), x, o, first).with_moves(Cell::parse_list(moves).unwrap());
        assert_eq!((read.record, read.warnings), (expected, Vec::new()));
    }
    let problem = GameFile::read(&fixture("setup-problem.sgf"), RuleOptions::default()).unwrap();
    assert_eq!(problem.into_tree()[Tree::ROOT].comment, "Black to play and win.");
}

#[test]
fn every_export_reads_back_with_the_options_that_it_asks_for() {
    for rules in club_rules(15, 9).into_iter().chain([rules(15, 15, 5)]) {
        for (x, o, first) in [("", "", X), ("", "", O), ("a1 b1 c1", "o9", X), ("", "h8", O)] {
            let record =
                set_up(rules, x, o, first).with_moves(Cell::parse_list("e5 f5 e6").unwrap());
            for format in [Format::Sgf, Format::Psq, Format::Moves] {
                let export = GameFile::new(record.clone()).write(format);
                let back = GameFile::read(export.text.as_bytes(), export.needs).unwrap();
                assert_eq!((&back.record, back.warnings), (&record, Vec::new()), "{}", export.text);
                let is_whole =
                    format == Format::Sgf || (format == Format::Psq && record.setup().is_none());
                assert_eq!(
                    (export.loss.is_none(), export.needs == RuleOptions::default()),
                    (is_whole, is_whole)
                );
            }
        }
    }
}
