//! The observer that puts games on record.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tictactoe_domain::{Event, GameId, Notices, Outcome, Record, View};
use tracing::Dispatch;

use super::file::LogFile;
use crate::log::format::Body;
use crate::observed::Observer;

/// No `i`, `l`, `o` or `u`, which are easily misread.
const ID_LETTERS: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;

/// A move log in format 1. Clones share it.
///
/// Each event is in the file before the call that caused it returns. One that cannot be written
/// is kept and tried again, and meanwhile the log's [`Notices`] say so.
///
/// It writes through a tracing subscriber of its own, which no global filter can silence.
#[derive(Clone)]
pub struct MoveLog {
    shared: Shared,
    subscriber: Dispatch,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

struct State {
    file: LogFile,
    last_game: Option<GameId>,
    /// The games that have changed since the last time that all was written.
    unsaved: Vec<(GameId, Record)>,
}

impl State {
    fn forget_what_is_saved(&mut self) {
        if self.file.failure().is_none() {
            self.unsaved.clear();
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        // A game must still be logged as left while a panic unwinds.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// tracing-subscriber writes each line in one call, and ignores errors. So the file keeps them.
impl Write for Shared {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.lock().file.append(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl MoveLog {
    /// A log at `path`. The file and its folder are made when the first game starts.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let state = State { file: LogFile::new(path.into()), last_game: None, unsaved: Vec::new() };
        let shared = Shared(Arc::new(Mutex::new(state)));
        let writer = shared.clone();
        let lines = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
        let subscriber = lines
            .with_current_span(false)
            .with_span_list(false)
            .with_writer(move || writer.clone());
        Self { shared, subscriber: subscriber.finish().into() }
    }

    /// An observer for one game, to give to [`Observed`](crate::Observed).
    pub fn observer(&self) -> impl Observer + use<> {
        Recorder { log: self.clone(), entry: None, before: Record::default() }
    }

    /// Tries once more to write what is waiting, and gives the games whose moves are still not on
    /// record. Ask before the program exits.
    pub fn unsaved(&self) -> Vec<Record> {
        if self.retry().is_none() {
            return Vec::new();
        }
        self.shared.lock().unsaved.iter().map(|(_, record)| record.clone()).collect()
    }

    /// Opens the file now, and says why it cannot be written if it cannot.
    pub(crate) fn probe(&self) -> Option<String> {
        let mut state = self.shared.lock();
        state.file.refresh();
        state.file.failure().map(String::from)
    }

    /// The id of the newest game, if all is written.
    pub(crate) fn last_saved_game(&self) -> Option<GameId> {
        self.retry();
        let state = self.shared.lock();
        state.last_game.clone().filter(|_| state.file.is_saved())
    }

    fn retry(&self) -> Option<String> {
        let has_failed = self.shared.lock().file.failure().is_some();
        has_failed.then(|| self.probe())?
    }
}

impl Notices for MoveLog {
    fn current(&self) -> Option<String> {
        self.retry().map(|cause| format!("The log cannot be written: {cause}"))
    }
}

struct Recorder {
    log: MoveLog,
    entry: Option<Entry>,
    /// The game before the event in hand.
    before: Record,
}

/// A game's place in the log.
struct Entry {
    id: GameId,
    seq: u64,
    /// Which file it is in.
    generation: u64,
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event, record: &Record, view: &View) {
        // An ending that a move brought about stays in the same file as that move.
        let follows_move =
            matches!(event, Event::Ended(o) if !matches!(o, Outcome::Resignation { .. }));
        if !follows_move {
            let generation = self.log.shared.lock().file.refresh();
            if event == Event::Started {
                self.begin(record.clone(), generation);
            } else if self.entry.as_ref().is_none_or(|entry| entry.generation != generation) {
                self.begin(self.before.clone(), generation);
            }
        }
        if event != Event::Started {
            self.write(&Body::of(event, record, view), record);
        }
        self.before = record.clone();
    }
}

impl Recorder {
    /// Starts a new id, which continues this game's earlier id if it has one.
    fn begin(&mut self, record: Record, generation: u64) {
        let mut random = crate::log::random();
        let letters =
            (0..ID_LENGTH).map(|_| char::from(ID_LETTERS[random.usize(..ID_LETTERS.len())]));
        let Ok(id) = letters.collect::<String>().parse() else { return };
        let earlier = self.entry.replace(Entry { id, seq: 0, generation }).map(|entry| entry.id);
        let continues = earlier.or(record.continues().cloned());
        let record = record.with_continues(continues);
        self.log.shared.lock().file.forget_if_all_written();
        self.write(&Body::Started(Box::new(record.clone())), &record);
    }

    fn write(&mut self, body: &Body, record: &Record) {
        let Some(entry) = &mut self.entry else { return };
        entry.seq += 1;
        self.log.shared.lock().forget_what_is_saved();
        tracing::dispatcher::with_default(&self.log.subscriber, || body.emit(&entry.id, entry.seq));

        let mut state = self.log.shared.lock();
        if body.is_last() {
            state.file.sync();
        }
        state.last_game = Some(entry.id.clone());
        let changes_game = !matches!(body, Body::Plain(Event::Left | Event::Refused { .. }));
        if changes_game && state.file.failure().is_some() {
            state.unsaved.retain(|(id, _)| *id != entry.id);
            state
                .unsaved
                .extend((!record.moves().is_empty()).then(|| (entry.id.clone(), record.clone())));
        }
    }
}
