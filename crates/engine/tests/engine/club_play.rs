//! The computer in renju and caro.

use std::time::Duration;

use tictactoe_domain::Player::{O, X};
use tictactoe_domain::{
    Analysis, Cancel, Cell, Computer, Engine, Level, Question, Reason, Record, Scope, Value, Why,
};
use tictactoe_engine::{StandardComputer, StandardEngine};

use crate::support::{club_rules, set_up, view};

fn levels() -> impl Iterator<Item = Level> {
    (1..=10).filter_map(Level::from_number)
}

/// With no time, the computer does only the work that it is always allowed, and so is repeatable.
fn choose(record: &Record, level: Level, seed: u64) -> Option<Cell> {
    let mut question = Question::about(&view(record), Duration::ZERO)?;
    question.seed = seed;
    StandardComputer.choose(&question, level)
}

fn analyze(record: &Record, time: Duration, scope: Scope) -> Analysis {
    StandardComputer.analyze(&Question::about(&view(record), time).unwrap(), scope).unwrap()
}

#[track_caller]
fn assert_legal(record: &Record, line: &[Cell]) {
    let played = line.iter().fold(record.clone(), |record, &cell| record.then(cell));
    assert_eq!(StandardEngine.review(&played).err(), None, "{played:?}");
}

#[test]
fn no_level_analysis_or_review_names_a_forbidden_cell() {
    let [renju, ..] = club_rules(11, 11);
    // Each of X's most tempting moves is forbidden.
    let start = set_up(renju, "d6 e6 f7 f8 b2 c2 d2 f2 g2 h9 i9 j10", "a1 k1 k5 a11", O);
    let mut temptations = 0;
    for (seed, level) in (0..).zip(levels()) {
        let mut record = start.clone().then("a7".parse().unwrap());
        while let Some(cell) = choose(&record, level, seed).filter(|_| record.moves().len() < 12) {
            temptations += view(&record).forbidden().len();
            let analysis = analyze(&record, Duration::ZERO, Scope::EachMove);
            assert!(
                analysis.cells.iter().map(|&(cell, _)| cell).eq(view(&record).legal_cells().iter())
            );
            analysis.candidates.iter().for_each(|candidate| assert_legal(&record, &candidate.line));
            assert_legal(&record, &[cell]);
            record = record.then(cell);
        }
        let review =
            StandardComputer.review_game(&record, Duration::ZERO, &Cancel::default(), &mut drop);
        for judged in review.unwrap().moves {
            let before = record.clone().truncated(judged.ply - 1);
            judged.mark.iter().for_each(|mark| assert_legal(&before, &mark.line));
        }
    }
    assert!(temptations > 40, "{temptations}");
}

#[test]
fn as_o_it_makes_the_four_that_x_may_not_block() {
    let [renju, ..] = club_rules(15, 15);
    let record = set_up(renju, "h8 i8 j9 j10 o3", "l6 m5 n4", O);
    let four = "k7".parse().ok();
    for level in levels().skip(3) {
        assert_eq!(choose(&record, level, 0), four, "{level:?}");
    }
    let analysis = analyze(&record, Duration::ZERO, Scope::BestMove);
    assert_eq!((Some(analysis.best), analysis.reason), (four, Reason::WinsIn(2)));

    let lost = record.then(four.unwrap());
    assert_eq!(analyze(&lost, Duration::ZERO, Scope::BestMove).value, Value::Loss);
    levels().for_each(|level| assert_legal(&lost, &[choose(&lost, level, 0).unwrap()]));
}

#[test]
fn in_caro_it_stops_two_fives_with_the_one_move_that_does() {
    let [_, caro, _] = club_rules(15, 15);
    let record = set_up(caro, "e8 f8 g8 h8", "j8", O);
    for (seed, level) in (0..).zip(levels().skip(2)) {
        assert_eq!(choose(&record, level, seed), "d8".parse().ok(), "{level:?}");
    }
    assert_eq!(analyze(&record, Duration::ZERO, Scope::BestMove).reason, Reason::Blocks);
}

#[test]
fn in_caro_a_review_takes_a_block_beyond_the_five_for_one() {
    let [_, caro, _] = club_rules(15, 15);
    let leaves_win = |cell: &str| {
        let record = set_up(caro, "e8 f8 g8 h8", "d8", O).then(cell.parse().unwrap());
        let review =
            StandardComputer.review_game(&record, Duration::ZERO, &Cancel::default(), &mut drop);
        review.unwrap().moves[0]
            .mark
            .as_ref()
            .is_some_and(|mark| matches!(mark.why, Why::LeavesWin(_)))
    };
    assert_eq!(["i8", "j8", "k8"].map(leaves_win), [false, false, true]);
}

#[test]
fn short_forced_wins_are_proved() {
    let [renju, caro, exact_caro] = club_rules(15, 15);
    for (rules, x, o, to_move, moves) in [
        (renju, "g8 h8 i8 j9 j10", "f8", X, 3),
        // Two threes at once, which only O may make.
        (renju, "a1 o1 a15", "h8 i8 j9 j10", O, 3),
        (caro, "h8 i8 j9 j10", "a1 o1", X, 3),
        (exact_caro, "g8 h8 i8 j9 j10", "f8", X, 3),
    ] {
        let analysis =
            analyze(&set_up(rules, x, o, to_move), Duration::from_secs(120), Scope::BestMove);
        assert_eq!(
            (analysis.value, analysis.reason),
            (Value::Win, Reason::WinsIn(moves)),
            "{rules}"
        );
    }
}
