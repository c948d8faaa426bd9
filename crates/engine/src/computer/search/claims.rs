//! Which positions the threads are searching just now. A thread puts off a move that another has
//! claimed, and later finds its score in the table (ABDADA). Otherwise they would all do the same work.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 2048;

/// Keys, or 0. A claim that is lost in a race costs only time.
pub(super) struct Claims([AtomicU64; SLOTS]);

/// It ends when this is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub(super) fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SLOTS])
    }

    /// `None` if another thread has the position with `key`.
    pub(super) fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let slot = &self.0[key as usize % SLOTS];
        (slot.swap(key, Relaxed) != key).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
