//! The observer that puts games on record.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use tictactoe_domain::{Event, GameId, Notices, Record, Thought, View};

use super::line::lock;
use super::queue::{GameHandle, Queue, Waiting};
use crate::log::format::Body;
use crate::observed::Observer;

/// How long a pipe's reader is waited for at the end, when it is that or the moves are not saved.
const LAST_PATIENCE: Duration = Duration::from_secs(1);

/// A move log. Clones share it.
///
/// Each event is in the file before the call that caused it returns. One that cannot be written
/// is kept and tried again, and meanwhile the log's [`Notices`] say so.
///
/// It writes through a tracing subscriber of its own, which no global filter can silence.
#[derive(Clone)]
pub struct MoveLog {
    queue: Arc<Mutex<Queue>>,
}

impl MoveLog {
    /// A log at `path`. The file and its folder are made when the first game starts.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { queue: Arc::new(Mutex::new(Queue::new(path.into()))) }
    }

    /// An observer for one game, to give to [`Observed`](crate::Observed).
    pub fn observer(&self) -> impl Observer + use<> {
        Recorder { log: self.clone(), game: GameHandle::default() }
    }

    /// Tries once more to write what is waiting, and gives the games whose moves are still not on
    /// record. Ask before the program exits.
    pub fn unsaved(&self) -> Vec<Record> {
        let mut queue = lock(&self.queue);
        queue.flush(LAST_PATIENCE);
        queue.unsaved()
    }

    /// Opens the file now, and says why it cannot be written if it cannot.
    pub(crate) fn probe(&self) -> Option<String> {
        lock(&self.queue).probe()
    }

    /// The id of the newest game, if all is written.
    pub(crate) fn last_saved_game(&self) -> Option<GameId> {
        let mut queue = lock(&self.queue);
        queue.flush(Duration::ZERO);
        queue.last_saved_game()
    }
}

impl Notices for MoveLog {
    fn current(&self) -> Option<String> {
        lock(&self.queue)
            .flush(Duration::ZERO)
            .map(|cause| format!("The log cannot be written: {cause}"))
    }
}

struct Recorder {
    log: MoveLog,
    game: GameHandle,
}

impl Recorder {
    fn write(&mut self, body: Body, record: &Record) {
        let (game, time) = (self.game.clone(), Timestamp::now());
        lock(&self.log.queue).push(Waiting { game, time, body, record: record.clone() });
    }
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event, record: &Record, view: &View) {
        self.write(Body::of(event, record, view), record);
    }

    fn observe_with_thought(&mut self, event: Event, thought: Thought, record: &Record, _: &View) {
        self.write(Body::Computed(Box::new((event, thought))), record);
    }
}
