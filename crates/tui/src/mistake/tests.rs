use tictactoe_domain::{Analysis, Level};

use super::*;
use crate::fake::{Script, reviewed_game};

const SCRIPT: Script = Script { won_at: 5, dead_at: usize::MAX };

fn sentences(computer: &dyn Computer, record: &Record) -> Vec<String> {
    let mistakes = find_mistakes(&SCRIPT, computer, record, Duration::from_secs(60)).unwrap();
    mistakes.iter().map(Mistake::to_string).collect()
}

fn lost_by_a2() -> Record {
    Record::default().with_moves(Cell::parse_list("b2 a2 a1 b1 c3").unwrap())
}

/// It proves in its review that the second move lost, and analyzes nothing.
struct Reviewer;

impl Computer for Reviewer {
    fn choose(&self, _: &Question, _: Level) -> Option<Cell> {
        None
    }

    fn analyze(&self, _: &Question, _: Scope) -> Option<Analysis> {
        None
    }

    fn review_game(
        &self,
        record: &Record,
        time: Duration,
        cancel: &Cancel,
        _: &mut dyn FnMut(Review),
    ) -> Option<Review> {
        Some(review_by_analysis(None, &views_of(&SCRIPT, record).ok()?, &SCRIPT, time, cancel))
    }
}

#[test]
fn what_the_review_has_proved_needs_no_analysis() {
    let expected = ["Move 2, O a2, turned a draw into a loss; a3 was better"];
    assert_eq!(sentences(&Reviewer, &lost_by_a2()), expected);
}

#[test]
fn what_the_review_only_estimates_is_analyzed() {
    let expected = ["Move 2, O h7, turned a draw into a loss; a15 was better"];
    assert_eq!(sentences(&SCRIPT, &reviewed_game().truncated(4)), expected);
}

#[test]
fn a_computer_that_makes_no_review_is_asked_about_each_position() {
    let expected = ["Move 2, O a2, turned a draw into a loss; a3 was better"];
    assert_eq!(sentences(&SCRIPT, &lost_by_a2()), expected);
}
