//! Seeded choices that are the same on every machine.

use fastrand::Rng;

/// It draws no `usize`, as fastrand's own `shuffle` and `choice` do: that gives other numbers where
/// it has 32 bits.
pub(super) struct Random(Rng);

impl Random {
    pub(super) fn with_seed(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.0.u64(..)
    }

    /// True so many times in a hundred.
    pub(super) fn chance(&mut self, percent: u32) -> bool {
        self.0.u32(..100) < percent
    }

    pub(super) fn choice<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        Some(items[self.index_up_to(items.len().checked_sub(1)?)])
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index_up_to(last)));
    }

    fn index_up_to(&mut self, last: usize) -> usize {
        self.0.u64(..=last as u64) as usize
    }
}
