use std::collections::HashMap;

use proptest::prelude::*;
use tictactoe_domain::{Board, Cell, Engine, Game, Outcome, Record, Refusal, Rules, Turn};
use tictactoe_engine::StandardEngine;

use crate::naive::Naive;
use crate::support::{random_game, record, rules, seeded, view};

fn walk(
    game: &mut impl Game,
    endings: &mut HashMap<&str, usize>,
    boards: &mut HashMap<Board, bool>,
) {
    let view = game.view().clone();
    boards.insert(view.board().clone(), view.status().outcome().is_some());
    if let Some(outcome) = view.status().outcome() {
        *endings.entry(outcome.result()).or_default() += 1;
    }
    for cell in view.legal_cells().iter() {
        game.turn().unwrap().play(cell).unwrap();
        walk(game, endings, boards);
        game.undo().unwrap();
    }
}

#[test]
fn the_whole_3x3_tree_has_the_known_counts() {
    let (mut endings, mut boards) = Default::default();
    walk(&mut StandardEngine.start(&Record::default()).unwrap(), &mut endings, &mut boards);
    assert_eq!(endings, HashMap::from([("X", 131_184), ("O", 77_904), ("draw", 46_080)]));
    assert_eq!(boards.len(), 5_478);
    assert_eq!(boards.values().filter(|&&over| over).count(), 958);
}

#[test]
fn endings() {
    let (row, classic) = (rules(9, 1, 3), Rules::default());
    for (rules, moves, status, winning) in [
        (classic, "a1 a2 c3 b1 b2", "X wins", "c3 b2 a1"),
        (classic, "a3 b3 c3 a2 a1 c2 c1 b1 b2", "X wins", "a3 c3 b2 a1 c1"),
        (classic, "b2 a3 c3 a1 a2 c2 b3 b1 c1", "Draw", ""),
        (row, "a1 g1 b1 i1 d1 f1 c1", "X wins", "a1 b1 c1 d1"),
        (row.with_exact(true), "a1 g1 b1 i1 d1 f1 c1", "O to move", ""),
        (rules(26, 26, 2), "z26 a1 y25", "X wins", "z26 y25"),
        (rules(1, 1, 1), "a1", "X wins", "a1"),
    ] {
        let view = view(&record(rules, moves));
        assert_eq!(view.status().to_string(), status, "{moves}");
        assert_eq!(Cell::spell_list(view.winning_cells().iter()), winning, "{moves}");
    }
}

#[test]
fn play_goes_on_when_no_line_can_be_completed() {
    let dead = record(Rules::default(), "b2 a3 c3 a1 a2 c2 b1 b3");
    assert!(view(&dead.clone().truncated(7)).winnable());
    let mut game = StandardEngine.start(&dead).unwrap();
    assert!(!game.view().winnable());
    let view = game.turn().unwrap().play("c1".parse().unwrap()).unwrap();
    assert_eq!(view.status().outcome(), Some(Outcome::FullBoard));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let square = (1..=9_usize).prop_map(|side| (side, side));
    let sides = prop_oneof![
        square,
        (1..=12_usize, 1..=6_usize),
        (1..=26_usize, Just(1)),
        (Just(2), 1..=26_usize)
    ];
    (sides, 1..=7_usize, any::<bool>()).prop_map(|((columns, rows), k, exact)| {
        rules(columns, rows, k.min(columns.max(rows))).with_exact(exact)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_view_is_what_a_naive_scan_gives(rules in any_rules(), seed: u64) {
        let mut game = StandardEngine.start(&Record::new(rules)).unwrap();
        for &cell in random_game(rules, usize::MAX, seed).moves() {
            let expected = Naive(None).step(game.view(), cell).unwrap();
            prop_assert_eq!(game.turn().unwrap().play(cell), Ok(&expected));
        }
    }

    #[test]
    fn just_the_listed_cells_are_accepted(rules in any_rules(), moves in 0..20_usize, seed: u64) {
        let record = random_game(rules, moves, seed);
        let Ok(mut game) = StandardEngine.start(&record) else { return Ok(()) };
        let before = game.view().clone();
        for cell in crate::support::rules(26, 26, 1).size().cells() {
            let answer = game.turn().unwrap().play(cell).map(drop);
            let refusal = if rules.size().contains(cell) { Refusal::Taken } else { Refusal::OffBoard };
            prop_assert_eq!(answer, if before.legal_cells().contains(cell) { Ok(()) } else { Err(refusal) });
            if answer.is_ok() {
                game.undo().unwrap();
            }
            prop_assert_eq!((game.view(), game.record()), (&before, &record));
        }
    }
}
