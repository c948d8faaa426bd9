//! Telling the front end to look at its link.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// So many messages are read at a time, so that a flood cannot hold the front end.
const BATCH: usize = 256;

/// Wakes do not pile up: after one, there is no other until the link has been looked at.
#[derive(Clone)]
pub(super) struct Wake(Arc<(AtomicBool, Box<dyn Fn() + Send + Sync>)>);

impl Wake {
    pub(super) fn new(wake: Box<dyn Fn() + Send + Sync>) -> Self {
        Self(Arc::new((AtomicBool::new(false), wake)))
    }

    pub(super) fn wake(&self) {
        if !self.0.0.swap(true, Ordering::SeqCst) {
            self.0.1();
        }
    }

    /// Looks at the link: calls `step` until it gives false, or else asks for another look.
    pub(super) fn look(&self, mut step: impl FnMut() -> bool) {
        self.0.0.store(false, Ordering::SeqCst);
        if (0..BATCH).all(|_| step()) {
            self.wake();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_flood_causes_one_wake_for_each_look() {
        let (sender, wakes) = mpsc::channel();
        let wake = Wake::new(Box::new(move || sender.send(()).unwrap()));
        (0..1000).for_each(|_| wake.wake());
        assert_eq!(wakes.try_iter().count(), 1);
        wake.look(|| true);
        assert_eq!(wakes.try_iter().count(), 1);
        wake.look(|| false);
        assert_eq!(wakes.try_iter().count(), 0);
    }
}
