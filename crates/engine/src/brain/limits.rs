//! What `INFO` tells a brain, and how it shares out its clock.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use crate::computer::MOST_THREADS;
use crate::files::RuleSet;

/// Kept back from each move, in milliseconds, for the pipe and for a busy machine.
const MARGIN: u64 = 25;
/// Each move gets this part of the time left, so that the clock never runs out.
const MOVES_TO_GO: u64 = 15;
const USUAL_TURN: u64 = 1000;
/// Managers send this `time_left` for a match without a clock.
const NO_LIMIT: u64 = i32::MAX as u64;
/// What the process needs beside the search's tables.
const OVERHEAD: u64 = 8 << 20;
/// What each further thread needs.
const THREAD_BYTES: u64 = 512 << 10;

/// Times are in milliseconds.
#[derive(Debug, Default)]
pub(super) struct Limits {
    turn: Option<u64>,
    whole_match: Option<u64>,
    /// As last told, less what has been used since.
    left: Option<u64>,
    used: u64,
    memory: Option<u64>,
    threads: Option<NonZeroUsize>,
    rule: u64,
}

impl Limits {
    /// `INFO` gets no reply, so what cannot be understood is ignored.
    pub(super) fn apply_info(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i128>))
        else {
            return;
        };
        let value = value.clamp(0, u64::MAX.into()) as u64;
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn = Some(value),
            "timeout_match" => self.whole_match = Some(value),
            "time_left" => self.left = Some(value),
            "max_memory" => self.memory = Some(value).filter(|&bytes| bytes > 0),
            "thread_num" => {
                self.threads = NonZeroUsize::new(value.min(MOST_THREADS as u64) as usize)
            }
            "rule" => self.rule = value,
            _ => {}
        }
    }

    pub(super) fn begin_game(&mut self) {
        (self.left, self.used) = (None, 0);
    }

    pub(super) fn rule_set(&self) -> Result<RuleSet, String> {
        RuleSet::numbered(self.rule).ok_or_else(|| {
            let known = "0 (five or more), 1 (exactly five), 4 and 5 (renju), and 8 and 9 (caro)";
            format!("rule {} is not supported: only {known}", self.rule)
        })
    }

    pub(super) fn move_time(&self) -> Duration {
        let by_own_count = self.whole_match.map(|time| time.saturating_sub(self.used));
        let left = self
            .left
            .or(by_own_count)
            .filter(|&left| self.whole_match != Some(0) && left < NO_LIMIT);
        let limits = self.turn.into_iter().chain(left.map(|left| left / MOVES_TO_GO));
        let time = limits.min().unwrap_or(USUAL_TURN);
        Duration::from_millis(time.saturating_sub(MARGIN + time / 50))
    }

    /// The time for a move by the limits that have been told, if there are any.
    pub(super) fn told_move_time(&self) -> Option<Duration> {
        self.turn.or(self.left.filter(|&left| left < NO_LIMIT)).map(|_| self.move_time())
    }

    /// Tournaments allow one, unless they say otherwise. Threads may take up to half of the memory.
    pub(super) fn threads(&self) -> NonZeroUsize {
        let room =
            self.memory.map_or(u64::MAX, |bytes| bytes.saturating_sub(OVERHEAD) / 2 / THREAD_BYTES);
        let room = NonZeroUsize::new(usize::try_from(room).unwrap_or(usize::MAX));
        self.threads.min(room).unwrap_or(NonZeroUsize::MIN)
    }

    pub(super) fn table_memory(&self) -> Option<usize> {
        let memory = self.memory?;
        let left =
            memory.saturating_sub(OVERHEAD + (self.threads().get() as u64 - 1) * THREAD_BYTES);
        Some(usize::try_from(left).unwrap_or(usize::MAX))
    }

    /// Keeps count of the time, for managers that do not send `time_left`.
    pub(super) fn timed<T>(&mut self, think: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = think();
        let taken = began.elapsed().as_millis() as u64 + 1;
        self.left = self.left.map(|left| left.saturating_sub(taken));
        self.used += taken;
        result
    }
}
