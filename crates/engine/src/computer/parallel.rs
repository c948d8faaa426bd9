//! The computer that thinks on several threads, and remembers.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tictactoe_domain::{
    Analysis, Cancel, Cell, Choice, Computer, Effect, Judgement, Level, PuzzleKind, Question,
    Record, Review, Rules, Scope, Thought, Verdict,
};

use super::budget::Budget;
use super::search::Searcher;
use super::{analysis, choice, naming, puzzle, review, swap2};

/// More would only get in each other's way.
pub(crate) const MOST_THREADS: usize = 64;

/// A stronger [`StandardComputer`](super::StandardComputer), whose answers need not repeat.
///
/// [`Level::Best`] and analyses search on several threads, and keep their table for the next question
/// with the same rules. The other levels, swap2, the first few moves of a game and reviews are just as the
/// standard one's.
///
/// ```
/// use std::{thread, time::Duration};
/// use tictactoe_domain::{Computer, Engine, Level, Question, Record};
/// use tictactoe_engine::{ParallelComputer, StandardEngine};
///
/// let computer = ParallelComputer::new(thread::available_parallelism()?);
/// let view = StandardEngine.review(&Record::default())?;
/// let question = Question::about(&view, Duration::from_secs(1)).ok_or("the game is over")?;
/// let cell = computer.choose(&question, Level::Best).ok_or("no move")?;
/// assert!(view.legal_cells().contains(cell));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ParallelComputer {
    threads: NonZeroUsize,
    kept: Mutex<Option<Kept>>,
}

struct Kept {
    /// A position's key does not tell its rules.
    rules: Rules,
    bytes: usize,
    searcher: Searcher,
}

impl ParallelComputer {
    /// It uses up to `threads`: fewer if a question [says so](Question::threads), or if more would not help.
    /// It takes no memory and starts no thread until it is asked.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { threads, kept: Mutex::new(None) }
    }

    fn kept(&self) -> MutexGuard<'_, Option<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It gives up a table that `question` has no use or no memory for, even if no searcher is then wanted.
    fn searcher_for(&self, question: &Question) -> impl Fn(&Budget) -> Searcher {
        let (rules, most) = (question.board.rules(), Budget::new(question).most_table_bytes());
        self.kept().take_if(|kept| kept.rules != rules || kept.bytes > most);
        let threads = question.threads.map_or(self.threads, |most| most.min(self.threads));
        move |budget| {
            let (mut kept, bytes) = (self.kept(), budget.table_bytes());
            // The time differs a little from move to move, which is no reason to start afresh.
            kept.take_if(|kept| kept.rules != rules || kept.bytes < bytes / 2);
            let kept =
                kept.get_or_insert_with(|| Kept { rules, bytes, searcher: Searcher::new(budget) });
            kept.searcher.clone().on_threads(threads.get().min(MOST_THREADS))
        }
    }
}

impl fmt::Debug for ParallelComputer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParallelComputer").field("threads", &self.threads).finish_non_exhaustive()
    }
}

impl Computer for ParallelComputer {
    fn choose(&self, question: &Question, level: Level) -> Option<Cell> {
        self.choose_with_thought(question, level).map(|(cell, _)| cell)
    }

    fn choose_with_thought(&self, question: &Question, level: Level) -> Option<(Cell, Thought)> {
        choice::choose(question, level, &self.searcher_for(question))
    }

    fn place_evenly(&self, question: &Question, stones: usize) -> Option<Vec<Cell>> {
        swap2::place_evenly(question, stones)
    }

    fn choose_side(&self, question: &Question, options: &[Choice]) -> Option<Choice> {
        swap2::choose_side(question, options)
    }

    fn analyze(&self, question: &Question, scope: Scope) -> Option<Analysis> {
        analysis::analyze(question, scope, &self.searcher_for(question))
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
