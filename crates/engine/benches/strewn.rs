//! Proofs on boards strewn at random: wins by fours against a naive search, and wins by threes and fours
//! against a longer analysis.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

#[path = "../tests/engine/strewn.rs"]
mod strewn;

use std::time::{Duration, Instant};

use tictactoe_domain::{Analysis, Computer, Engine, Level, Question, Record, Rules, Scope, Value};
use tictactoe_engine::{StandardComputer, StandardEngine};

const DEFAULT_THINK: Duration = Duration::from_secs(1);
const LONG_THINK: Duration = Duration::from_secs(30);
const BOARDS: usize = 2000;
const BOARDS_WITHOUT_FOURS: usize = 200;

fn main() {
    if std::env::args().any(|argument| argument == "--bench") {
        strewn::all_rules().into_iter().for_each(fours);
        threes_and_fours(strewn::all_rules()[0]);
    }
}

fn question(record: &Record) -> Question {
    Question::about(&StandardEngine.review(record).unwrap(), DEFAULT_THINK).unwrap()
}

fn analyze(question: &Question) -> Analysis {
    StandardComputer.analyze(question, Scope::BestMove).unwrap()
}

fn timed<T>(times: &mut Vec<Duration>, task: impl FnOnce() -> T) -> T {
    let (began, result) = (Instant::now(), task());
    times.push(began.elapsed());
    result
}

fn fours(rules: Rules) {
    let (mut times, mut proved, mut longest, mut undecided) = ([Vec::new(), Vec::new()], 0, 0, 0);
    for question in strewn::boards(rules).take(BOARDS).map(|record| question(&record)) {
        let wins = strewn::wins_by_fours(&question.board, question.to_move);
        undecided += usize::from(wins.is_none());
        if wins == Some(true) {
            timed(&mut times[0], || StandardComputer.choose(&question, Level::Best));
            let analysis = timed(&mut times[1], || analyze(&question));
            proved += usize::from(analysis.value == Value::Win);
            longest = longest.max(analysis.proof.len());
        }
    }
    println!(
        "{rules}: {proved} of {} wins by fours proved, in up to {longest} plies",
        times[0].len()
    );
    println!("  the naive search gave up on {undecided} of {BOARDS} boards");
    for (name, mut times) in ["a move", "an analysis"].into_iter().zip(times) {
        times.sort_unstable();
        println!(
            "  {name}: median {:.1?}, longest {:.1?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}

fn threes_and_fours(rules: Rules) {
    let questions = strewn::boards(rules).map(|record| question(&record));
    let without_fours =
        questions.filter(|it| strewn::wins_by_fours(&it.board, it.to_move) == Some(false));
    let (mut quickly, mut unproved, mut slowly) = (0, 0, 0);
    for mut question in without_fours.take(BOARDS_WITHOUT_FOURS) {
        let value = analyze(&question).value;
        quickly += usize::from(value == Value::Win);
        if value == Value::Unknown {
            question.time = LONG_THINK;
            unproved += 1;
            slowly += usize::from(analyze(&question).value == Value::Win);
        }
    }
    println!(
        "{BOARDS_WITHOUT_FOURS} boards without a win by fours: {quickly} wins proved in {DEFAULT_THINK:?}"
    );
    println!(
        "  and {slowly} more in {LONG_THINK:?}, of the {unproved} that were neither won nor lost"
    );
}
