use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::prelude::*;
use tictactoe_domain::{Analysis, Cell, Computer, Level, Question, Scope};
use tictactoe_engine::{Brain, Reply, StandardComputer};

use crate::support::seeded;

/// Plays the first free cell, and keeps the last question.
#[derive(Clone, Default)]
struct FirstFree(Arc<Mutex<Option<Question>>>);

impl Computer for FirstFree {
    fn choose(&self, question: &Question, _: Level) -> Option<Cell> {
        *self.0.lock().unwrap() = Some(question.clone());
        question.board.rules().size().cells().find(|&cell| question.board.mark(cell).is_none())
    }

    fn analyze(&self, _: &Question, _: Scope) -> Option<Analysis> {
        None
    }
}

/// `script` has `|` between its lines, and so has the answer. Errors are cut to their first word.
fn talk(computer: impl Computer, script: &str) -> String {
    let mut brain = Brain::new(computer);
    let reply = |line| match brain.respond(line) {
        Reply::Line(reply) => Some(reply.split(' ').next().unwrap().to_owned()),
        Reply::End => Some("(exit)".into()),
        _ => None,
    };
    script.split('|').filter_map(reply).collect::<Vec<_>>().join("|")
}

#[test]
fn commands_get_their_replies() {
    for (script, replies) in [
        (
            "ABOUT|INFO folder x|START 20|BEGIN|TURN 1,0|END",
            "name=\"tictactoe\",|OK|0,0|2,0|(exit)",
        ),
        ("\u{feff}start 15\r||turn 0 , 0\r", "OK|1,0"),
        (
            "RECTSTART 7,5|TURN 6,4|TURN 4,6|RESTART|BEGIN|START 5|BEGIN",
            "OK|0,0|ERROR|OK|0,0|OK|0,0",
        ),
        ("START 15|BEGIN|BOARD|1,0,2|0,0,1|DONE|BOARD|DONE", "OK|0,0|2,0|0,0"),
        ("START 15|BEGIN|TAKEBACK 0,0|TAKEBACK 0,0|BEGIN|BEGIN", "OK|0,0|OK|ERROR|0,0|ERROR"),
        (
            "BEGIN|RESTART|START 4|START 27|START x|START|HELLO|DONE",
            "ERROR|ERROR|ERROR|ERROR|ERROR|ERROR|UNKNOWN|UNKNOWN",
        ),
        (
            "START 15|BEGIN|TURN 0,0|TURN -1,2|TURN 1|TURN 99999999999999999999,1|TURN 1,0",
            "OK|0,0|ERROR|ERROR|ERROR|ERROR|2,0",
        ),
        (
            "START 15|BEGIN|BOARD|5,5,1|5,5,2|DONE|BOARD|1,1,3|DONE|TURN 9,9",
            "OK|0,0|ERROR|ERROR|1,0",
        ),
        ("START 15|YXBOARD|7,7,1|DONE|BEGIN", "OK|UNKNOWN|0,0"),
        ("START 15|SWAP2BOARD|DONE|TURN 3,0", "OK|0,0|4,0"),
        (
            "SWAP2BOARD|DONE|START 15|SWAP2BOARD|7,7|DONE|SWAP2BOARD|1,1|1,1|2,2|DONE|BEGIN",
            "ERROR|OK|ERROR|ERROR|0,0",
        ),
        ("INFO rule 2|START 15|TURN 0,0|INFO rule 1|TURN 0,0", "OK|ERROR|1,0"),
    ] {
        assert_eq!(talk(FirstFree::default(), script), replies, "{script}");
    }
}

#[test]
fn the_clock_the_memory_and_the_rule_reach_the_computer() {
    let ask = |info: &str| {
        let computer = FirstFree::default();
        talk(computer.clone(), &format!("START 15|{info}|BEGIN"));
        computer.0.lock().unwrap().take().unwrap()
    };
    for (info, least, most) in [
        ("INFO timeout_turn 1000", 900, 990),
        ("INFO timeout_turn 0", 0, 0),
        ("INFO timeout_match 300|INFO timeout_match 600000", 30_000, 40_000),
        ("INFO timeout_match 180000|INFO time_left 90000", 5000, 6000),
        ("INFO time_left 2147483647", 900, 990),
        ("INFO timeout_match 0", 900, 990),
        ("INFO timeout_turn 5000|INFO time_left 3000", 50, 500),
        ("INFO timeout_turn 5000|INFO timeout_match 3000", 50, 500),
        ("INFO timeout_turn 5000|INFO time_left -20", 0, 0),
        ("INFO timeout_turn 500|INFO timeout_match 0|INFO time_left 2147483647", 400, 490),
    ] {
        let time = ask(info).time;
        assert!(
            (Duration::from_millis(least)..=Duration::from_millis(most)).contains(&time),
            "{info}: {time:?}"
        );
    }
    assert!(ask("INFO max_memory 20000000").memory.is_some_and(|bytes| bytes < 15_000_000));
    assert_eq!(ask("INFO max_memory 0").memory, None);
    let rules =
        [1, 4, 8, 9].map(|rule| ask(&format!("INFO rule {rule}")).board.rules().to_string());
    let expected = ["exactly 5 in a row", "renju", "caro", "caro, exactly 5"];
    assert_eq!(rules, expected.map(|rule| format!("15x15, {rule}")));
}

#[test]
fn stones_are_own_or_the_opponents_and_count_from_the_top_left() {
    let board = "BOARD|1,2,2|2,2,2|3,2,2|4,2,2|0,2,1|9,0,1|9,1,1|9,2,1";
    assert_eq!(talk(StandardComputer, &format!("START 20|{board}|DONE")), "OK|5,2");
    assert_eq!(talk(StandardComputer, &format!("START 20|{board}|9,3,1|DONE")), "OK|9,4");
}

#[test]
fn in_renju_the_counts_say_whose_moves_are_restricted() {
    // 0,0 is the first free point, and would make six for the brain.
    let own = "START 15|INFO rule 4|BOARD|1,0,1|2,0,1|3,0,1|4,0,1|5,0,1";
    let black = format!("{own}|6,0,2|0,9,2|2,9,2|9,12,2|12,9,2");
    assert_eq!(talk(FirstFree::default(), &format!("{black}|DONE")), "OK|ERROR");
    assert_eq!(talk(FirstFree::default(), &format!("{black}|14,14,2|DONE")), "OK|0,0");
    assert_eq!(talk(FirstFree::default(), &format!("{own}|DONE")), "OK|ERROR");

    let own = "START 15|INFO rule 4|INFO timeout_turn 0|BOARD|1,0,1|2,0,1|3,0,1|5,0,1|6,0,1";
    let black = format!("{own}|0,0,2|7,0,2|2,9,2|9,12,2|12,9,2");
    assert!(!["OK|4,0", "OK|ERROR"].contains(&&*talk(StandardComputer, &format!("{black}|DONE"))));
    assert_eq!(talk(StandardComputer, &format!("{black}|14,14,2|DONE")), "OK|4,0");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_script_leaves_a_brain_unable_to_start_again(
        script in "((START|RECTSTART|RESTART|BEGIN|TURN|BOARD|DONE|TAKEBACK|INFO rule|INFO time_left|)( -?[0-9]{1,2}(,[0-9]){0,2})?\\||\\PC{0,6}\\|){0,30}"
    ) {
        let replies = talk(FirstFree::default(), &format!("{script}INFO rule 0|START 15|BEGIN"));
        prop_assert!(replies.ends_with("OK|0,0"), "{}", replies);
    }
}

#[test]
fn a_brain_thinks_on_one_thread_unless_it_is_told_of_more_and_has_the_memory() {
    for (info, threads) in [
        ("", 1),
        ("INFO thread_num 4", 4),
        ("INFO thread_num 4|INFO thread_num 0", 1),
        ("INFO thread_num -3", 1),
        ("INFO thread_num many", 1),
        ("INFO thread_num 64|INFO max_memory 12582912", 4),
        ("INFO thread_num 99999999999999999999999|INFO max_memory 1", 1),
    ] {
        let computer = FirstFree::default();
        assert_eq!(talk(computer.clone(), &format!("START 15|{info}|BEGIN")), "OK|0,0");
        let question = computer.0.lock().unwrap().take().unwrap();
        assert_eq!(question.threads.map(usize::from), Some(threads), "{info}");
    }
}

#[test]
fn swap2_is_opened_with_three_stones_and_answered_by_taking_the_better_side() {
    let answer = |stones: &str| {
        let mut brain = Brain::new(StandardComputer);
        let script = format!("START 15|INFO rule 1|INFO timeout_turn 200|SWAP2BOARD|{stones}DONE");
        let Some(Reply::Line(reply)) = script.split('|').map(|it| brain.respond(it)).last() else {
            panic!("no reply to {script}")
        };
        reply
            .split(' ')
            .map(|word| if word.contains(',') { "point" } else { word })
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(answer(""), "point point point");
    assert_eq!(answer("7,7|0,0|8,7|"), "SWAP");
    assert_eq!(answer("0,0|7,7|14,14|"), "point");
    assert_eq!(answer("7,7|0,0|8,7|14,0|7,8|"), "SWAP");
    assert_eq!(answer("0,0|7,7|14,14|8,7|0,14|"), "point");
}
