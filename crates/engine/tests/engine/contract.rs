#![cfg(feature = "contract")]

use tictactoe_engine::{StandardEngine, contract};

use crate::naive::{Flaw, Naive};

#[test]
fn the_real_engine_keeps_the_contract() {
    contract::check(&StandardEngine).unwrap();
}

#[test]
fn an_engine_written_from_the_docs_keeps_it_too() {
    contract::check(&Naive(None)).unwrap();
}

#[test]
fn a_broken_engine_is_told_the_promise_and_the_moves() {
    for (flaw, promise, last_step) in [
        (Flaw::MissesADiagonal, "a run in any of the four directions wins", None),
        (Flaw::AcceptsTakenCells, "a taken or off-board cell is refused", None),
        (Flaw::UndoesTwoMoves, "undo takes back", Some("(undo)")),
        (Flaw::IgnoresExact, "whether a line can still be completed", None),
    ] {
        let message = contract::check(&Naive(Some(flaw))).unwrap_err().to_string();
        let [first, rules, moves, _] = message.lines().collect::<Vec<_>>()[..] else {
            panic!("{message}")
        };
        assert!(first.starts_with("broken promise: ") && first.contains(promise), "{message}");
        assert!(rules.ends_with("in a row"), "{message}");
        let last = moves.strip_prefix("moves: ").unwrap().split(' ').next_back().unwrap();
        assert!(
            last_step.map_or(last.parse::<tictactoe_domain::Cell>().is_ok(), |step| step == last),
            "{message}"
        );
    }
}

#[test]
fn an_engine_that_plays_what_it_does_not_know_is_caught() {
    for (flaw, setting) in
        [(Flaw::IgnoresVariants, "9x1, caro"), (Flaw::IgnoresSetups, "set up as")]
    {
        let message = contract::check(&Naive(Some(flaw))).unwrap_err().to_string();
        assert!(message.lines().nth(1).unwrap().contains(setting), "{message}");
    }
}

#[test]
fn the_suite_uses_nothing_of_the_engine() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/contract")).unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(!source.contains("crate::") && !source.contains("super::super"));
    }
}
