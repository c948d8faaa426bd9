//! The computer player. It first looks for a [`proof`] of the position's value. Failing that, a
//! fast [`search`] chooses a move. Only a proved value is ever reported.

mod analysis;
mod board;
mod budget;
mod choice;
mod eval;
mod levels;
mod naming;
mod parallel;
mod proof;
pub(crate) mod puzzle;
mod random;
mod review;
mod schedule;
mod search;
mod swap2;
mod thinker;
mod transposition;
#[cfg(feature = "tuning")]
pub mod tuning;

use std::time::Duration;

use tictactoe_domain::{
    Analysis, Cancel, Cell, Choice, Computer, Effect, Judgement, Level, PuzzleKind, Question,
    Record, Review, Scope, Thought, Verdict,
};

pub use self::levels::level_rating;
pub(crate) use self::parallel::MOST_THREADS;
pub use self::parallel::ParallelComputer;
use self::search::Searcher;

/// The [`Computer`] for every size, length of line and variant.
///
/// It thinks on one thread, and no question changes its answer to the next: its tables, at most 70 MiB,
/// live only as long as a search. Where the system has less memory to give, they are smaller. The network,
/// and about a MiB of line patterns for each set of rules, stay once they are loaded.
/// [`ParallelComputer`] is stronger.
///
/// ```
/// use std::time::Duration;
/// use tictactoe_domain::{Cell, Computer, Engine, Question, Record, Scope, Value};
/// use tictactoe_engine::{StandardComputer, StandardEngine};
///
/// let view = StandardEngine.review(&Record::default().with_moves(Cell::parse_list("b2 b1")?))?;
/// let question = Question::about(&view, Duration::from_secs(1)).ok_or("the game is over")?;
/// let analysis = StandardComputer.analyze(&question, Scope::BestMove).ok_or("no move")?;
/// assert_eq!(analysis.value, Value::Win);
/// assert_eq!(analysis.reason.to_string(), "wins in 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardComputer;

impl Computer for StandardComputer {
    fn choose(&self, question: &Question, level: Level) -> Option<Cell> {
        self.choose_with_thought(question, level).map(|(cell, _)| cell)
    }

    fn choose_with_thought(&self, question: &Question, level: Level) -> Option<(Cell, Thought)> {
        choice::choose(question, level, &Searcher::new)
    }

    fn place_evenly(&self, question: &Question, stones: usize) -> Option<Vec<Cell>> {
        swap2::place_evenly(question, stones)
    }

    fn choose_side(&self, question: &Question, options: &[Choice]) -> Option<Choice> {
        swap2::choose_side(question, options)
    }

    fn analyze(&self, question: &Question, scope: Scope) -> Option<Analysis> {
        analysis::analyze(question, scope, &Searcher::new)
    }

    fn review_game(
        &self,
        record: &Record,
        time: Duration,
        cancel: &Cancel,
        progress: &mut dyn FnMut(Review),
    ) -> Option<Review> {
        review::review(record, time, cancel, progress)
    }

    fn judge_move(
        &self,
        record: &Record,
        better: Cell,
        time: Duration,
        cancel: &Cancel,
    ) -> Option<Judgement> {
        review::judge_move(record, better, time, cancel)
    }

    fn judge_puzzle_move(
        &self,
        record: &Record,
        kind: PuzzleKind,
        solution: &[Cell],
        cancel: &Cancel,
    ) -> Option<Verdict> {
        puzzle::judge(record, kind, solution, cancel)
    }

    fn describe_moves(&self, record: &Record) -> Vec<Effect> {
        naming::describe_moves(record).unwrap_or_default()
    }
}
