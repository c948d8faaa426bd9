//! The computer that thinks on several threads, and remembers.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tictactoe_domain::{
    Analysis, Cancel, Cell, Computer, Level, Question, Record, Review, Rules, Scope, Thought,
};

use super::budget::Budget;
use super::search::Searcher;
use super::{analysis, choice, review};

/// More would only get in each other's way.
const MOST_THREADS: usize = 64;

/// A stronger [`StandardComputer`](super::StandardComputer), whose answers need not repeat.
///
/// [`Level::Best`] and analyses search on several threads, and keep their table of up to 32 MiB for the
/// next question with the same rules. The other levels and reviews answer just as the standard one's do.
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
    /// It uses up to `threads`, or fewer if a question [says so](Question::threads), and never over 64.
    /// It takes no memory and starts no thread until it is asked.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { threads, kept: Mutex::new(None) }
    }

    fn searcher(&self, question: &Question, budget: &Budget) -> Searcher {
        let (rules, wanted) = (question.board.rules(), budget.table_bytes());
        // The time differs a little from move to move, which is no reason to start afresh.
        let fits = |kept: &Kept| {
            kept.rules == rules && (wanted / 2..=budget.most_table_bytes()).contains(&kept.bytes)
        };
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|kept| !fits(kept));
        let kept = kept.get_or_insert_with(|| Kept {
            rules,
            bytes: wanted,
            searcher: Searcher::new(budget),
        });
        let threads = question.threads.map_or(self.threads, |most| most.min(self.threads));
        kept.searcher.clone().on_threads(threads.get().min(MOST_THREADS))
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
        choice::choose(question, level, &|budget| self.searcher(question, budget))
    }

    fn analyze(&self, question: &Question, scope: Scope) -> Option<Analysis> {
        analysis::analyze(question, scope, &|budget| self.searcher(question, budget))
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
}
