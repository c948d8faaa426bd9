//! The limits on thinking: time, work, memory and cancellation.

use std::time::{Duration, Instant};

use tictactoe_domain::{Cancel, Question};

/// The work between two looks at the clock. A unit of work takes 10 to 50 nanoseconds.
const CHECK_EVERY: u64 = 20_000;
/// The work before the first look. It covers any 3x3 proof, so that play there is perfect however
/// little time there is.
const ALWAYS_ALLOWED: u64 = 150_000;
/// The time that a repeatable budget allows for each unit of work, and the least work that it has.
const SAFE_NANOSECONDS: u128 = 100;
const LEAST_REPEATABLE: u64 = 1_000_000;
const LARGEST_TABLE: usize = 32 << 20;
/// Far beyond any wait, and small enough for arithmetic.
const LONGEST: Duration = Duration::from_secs(u32::MAX as u64);

/// The budget has run out.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutOfBudget;

#[derive(Clone)]
pub(super) struct Budget {
    began: Instant,
    time: Duration,
    /// Whether a share of it is also a share of the time. If not, what is found depends on the work alone.
    is_timed: bool,
    work_limit: u64,
    work_done: u64,
    /// How many positions the work was done on.
    nodes: u64,
    next_check: u64,
    cancel: Cancel,
    /// In a helper: raised once the thread that it helps has finished.
    done: Option<Cancel>,
    memory: Option<usize>,
}

impl Budget {
    pub(super) fn new(question: &Question) -> Self {
        let (time, memory) = (question.time.min(LONGEST), question.memory);
        Self { time, is_timed: true, memory, ..Self::of_work(u64::MAX, &question.cancel) }
    }

    /// A budget that no clock cuts short, so that it gives the same answer on every machine.
    pub(super) fn of_work(work: u64, cancel: &Cancel) -> Self {
        Self {
            began: Instant::now(),
            time: LONGEST,
            is_timed: false,
            work_limit: work,
            work_done: 0,
            nodes: 0,
            next_check: ALWAYS_ALLOWED,
            cancel: cancel.clone(),
            done: None,
            memory: None,
        }
    }

    /// A budget of as much work as a busy machine does in the question's time. It gives the same answer
    /// on every run, unless that time runs out first.
    pub(super) fn repeatable(question: &Question) -> Self {
        let budget = Self::new(question);
        let work = u64::try_from(budget.time.as_nanos() / SAFE_NANOSECONDS).unwrap_or(u64::MAX);
        Self { is_timed: false, work_limit: work.max(LEAST_REPEATABLE), ..budget }
    }

    /// The budget of another thread. It has the same time, and also runs out when `done` is raised.
    pub(super) fn for_helper(&self, done: &Cancel) -> Self {
        Self { nodes: 0, next_check: self.work_done, done: Some(done.clone()), ..self.clone() }
    }

    /// Counts the positions that another thread visited.
    pub(super) fn count_nodes_of(&mut self, helper: &Self) {
        self.nodes += helper.nodes;
    }

    pub(super) fn limit_work(&mut self, work: u64) {
        self.work_limit = self.work_limit.min(self.work_done.saturating_add(work));
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), OutOfBudget> {
        self.work_done += work as u64;
        if self.work_done > self.work_limit {
            return Err(OutOfBudget);
        }
        if self.work_done >= self.next_check {
            if self.must_stop() {
                return Err(OutOfBudget);
            }
            self.next_check = self.work_done + CHECK_EVERY;
        }
        Ok(())
    }

    /// Pays `work` for one more position.
    pub(super) fn visit(&mut self, work: usize) -> Result<(), OutOfBudget> {
        self.nodes += 1;
        self.spend(work)
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work_done >= ALWAYS_ALLOWED && self.must_stop()
    }

    fn must_stop(&self) -> bool {
        self.cancel.is_cancelled()
            || self.done.as_ref().is_some_and(Cancel::is_cancelled)
            || self.began.elapsed() >= self.time
    }

    /// Runs `task` on a fraction of the time and the work that are left.
    pub(super) fn share<T>(&mut self, fraction: f64, task: impl FnOnce(&mut Self) -> T) -> T {
        let (time, elapsed) = (self.time, self.began.elapsed());
        if self.is_timed {
            self.time = time.min(elapsed + time.saturating_sub(elapsed).mul_f64(fraction));
        }
        let work = self.work_limit.saturating_sub(self.work_done) as f64 * fraction;
        let result = self.at_most(work as u64, task);
        self.time = time;
        result
    }

    /// Runs `task` on no more than `work`.
    pub(super) fn at_most<T>(&mut self, work: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.work_limit;
        self.limit_work(work);
        let result = task(self);
        self.work_limit = limit;
        result
    }

    /// The size for a table. Allocating takes time, so it is no larger than this budget can fill.
    pub(super) fn table_bytes(&self) -> usize {
        let in_time = self.time.saturating_sub(self.began.elapsed()).as_nanos() / 10;
        let work = u128::from(self.work_limit.saturating_sub(self.work_done));
        let work = if self.is_timed { work.min(in_time) } else { work };
        let useful = usize::try_from(work / 2).unwrap_or(usize::MAX).max(1 << 16);
        useful.min(self.most_table_bytes())
    }

    /// The memory is shared by the search's table, the solver's, and some that are much smaller.
    pub(super) fn most_table_bytes(&self) -> usize {
        LARGEST_TABLE.min(self.memory.map_or(usize::MAX, |bytes| bytes / 3))
    }
}
