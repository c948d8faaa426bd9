//! From an event to its line, through a tracing subscriber that no global filter can silence.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io, mem};

use jiff::Timestamp;
use tictactoe_domain::{GameId, Record};
use tracing::Dispatch;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::time::FormatTime;

use crate::log::format::Body;

/// A game must still be logged as left while a panic unwinds.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Formatter {
    subscriber: Dispatch,
    draft: Draft,
}

/// The time of the event in hand, and its line. An event may be written long after it happened.
#[derive(Clone, Default)]
struct Draft(Arc<Mutex<(Timestamp, Vec<u8>)>>);

impl FormatTime for Draft {
    fn format_time(&self, out: &mut Writer<'_>) -> fmt::Result {
        write!(out, "{:.6}", lock(&self.0).0)
    }
}

impl io::Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Formatter {
    pub(super) fn new() -> Self {
        let draft = Draft::default();
        let (clock, writer) = (draft.clone(), draft.clone());
        let json = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
        let json = json.with_current_span(false).with_span_list(false).with_timer(clock);
        Self { subscriber: json.with_writer(move || writer.clone()).finish().into(), draft }
    }

    pub(super) fn line(
        &self,
        time: Timestamp,
        game: &GameId,
        seq: u64,
        body: &Body,
        record: &Record,
    ) -> Vec<u8> {
        lock(&self.draft.0).0 = time;
        tracing::dispatcher::with_default(&self.subscriber, || body.emit(record, game, seq));
        mem::take(&mut lock(&self.draft.0).1)
    }
}
