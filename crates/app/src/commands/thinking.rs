//! Which computer the options ask for.

use std::num::NonZeroUsize;
use std::thread;

use super::cli::ThinkingArgs;
use crate::log;

/// More gain little, and would take a large machine away from its other work.
const MOST_USUAL_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

impl ThinkingArgs {
    pub(super) fn threads(&self) -> NonZeroUsize {
        let cores = || thread::available_parallelism().ok().filter(|_| self.seed.is_none());
        self.threads.or_else(|| Some(cores()?.min(MOST_USUAL_THREADS))).unwrap_or(NonZeroUsize::MIN)
    }

    pub(super) fn first_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| log::random().u32(..).into())
    }

    /// Whether answers must repeat, which rules out a table that is kept between moves.
    pub(super) fn is_repeatable(&self) -> bool {
        self.seed.is_some() && self.threads() == NonZeroUsize::MIN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_means_one_thread_and_a_fresh_table_unless_more_threads_are_asked_for() {
        let usual = thread::available_parallelism().unwrap().get().min(4);
        for (seed, threads, expected) in [
            (None, 0, (usual, false)),
            (None, 1, (1, false)),
            (None, 9, (9, false)),
            (Some(7), 0, (1, true)),
            (Some(7), 1, (1, true)),
            (Some(7), 2, (2, false)),
        ] {
            let args = ThinkingArgs { think_ms: 1, seed, threads: NonZeroUsize::new(threads) };
            assert_eq!((args.threads().get(), args.is_repeatable()), expected);
        }
    }
}
