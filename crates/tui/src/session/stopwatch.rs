use std::rc::Rc;
use std::time::{Duration, Instant};

/// Tells the time. Tests give their own.
pub(crate) type Now = Rc<dyn Fn() -> Instant>;

pub(super) struct Stopwatch {
    now: Now,
    since: Instant,
}

impl Stopwatch {
    pub(super) fn start(now: Now) -> Self {
        Self { since: now(), now }
    }

    pub(super) fn elapsed(&self) -> Duration {
        (self.now)().saturating_duration_since(self.since)
    }

    pub(super) fn restart(&mut self) {
        self.since = (self.now)();
    }

    pub(super) fn skip(&mut self, time: Duration) {
        self.since += time.min(self.elapsed());
    }
}
