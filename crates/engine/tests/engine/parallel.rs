//! What holds of the computer with threads and a kept table.

use std::num::NonZeroUsize;
use std::time::Duration;

use tictactoe_domain::{Computer, Level, Player, Question, Record, Rules, Scope, Value};
use tictactoe_engine::{ParallelComputer, StandardComputer};

use crate::strewn::{all_rules, boards};
use crate::support::{record, rules, view};

fn computer(threads: usize) -> ParallelComputer {
    ParallelComputer::new(NonZeroUsize::new(threads).unwrap())
}

/// With no time, a search does a fixed small amount of work.
fn at_once(record: &Record) -> Question {
    Question::about(&view(record), Duration::ZERO).unwrap()
}

#[test]
fn the_levels_below_the_best_answer_alike_whatever_was_asked_before() {
    let computer = computer(3);
    for record in boards(all_rules()[0]).take(4) {
        computer.analyze(&at_once(&record), Scope::BestMove).unwrap();
        let question = Question::about(&view(&record), Duration::MAX).unwrap();
        for level in (1..=9).filter_map(Level::from_number) {
            let [own, standard] = [&computer as &dyn Computer, &StandardComputer].map(|it| {
                it.choose_with_thought(&question, level)
                    .map(|(cell, thought)| (cell, thought.nodes))
            });
            assert_eq!(own, standard, "{level:?}");
        }
    }
}

/// X wins by two threes. So an analysis ends after a fixed amount of work, however much time it has.
fn won(rules: Rules) -> Question {
    Question::about(&view(&record(rules, "h8 a1 i8 a15 j9 o1 j10 o15")), Duration::MAX).unwrap()
}

fn nodes(computer: &impl Computer, question: &Question) -> u64 {
    computer.analyze(question, Scope::BestMove).unwrap().nodes
}

#[test]
fn the_table_is_kept_for_the_same_rules_and_no_others() {
    let ([freestyle, exact, ..], computer) = (all_rules().map(won), computer(1));
    assert_eq!(nodes(&computer, &freestyle), nodes(&StandardComputer, &freestyle));
    assert_ne!(nodes(&computer, &freestyle), nodes(&StandardComputer, &freestyle));
    assert_eq!(nodes(&computer, &exact), nodes(&StandardComputer, &exact));
}

#[test]
fn a_question_can_ask_for_fewer_threads() {
    let mut question = won(all_rules()[0]);
    question.threads = Some(NonZeroUsize::MIN);
    assert_eq!(nodes(&computer(8), &question), nodes(&StandardComputer, &question));
}

#[test]
fn many_threads_play_legally_under_every_rule_and_beat_a_low_level() {
    let computer = computer(4);
    for rules in all_rules() {
        let mut game = record(rules, "h8 h9");
        while view(&game).status().to_move().is_some() {
            let question = at_once(&game);
            let level = if question.to_move == Player::X { Level::Best } else { Level::Two };
            game = game.then(computer.choose(&question, level).unwrap());
        }
        assert_eq!(view(&game).status().outcome().unwrap().winner(), Some(Player::X), "{rules}");
    }
}

#[test]
fn a_cancelled_search_ends_on_all_its_threads() {
    let question =
        Question::about(&view(&record(rules(15, 15, 5), "h8 i9 g10 k7")), Duration::MAX).unwrap();
    question.cancel.cancel();
    let computer = computer(usize::MAX);
    assert!(computer.choose(&question, Level::Best).is_some());
    assert_eq!(computer.analyze(&question, Scope::EachMove).unwrap().value, Value::Unknown);
}
