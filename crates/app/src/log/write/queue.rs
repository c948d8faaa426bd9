//! Events on their way to the file. Each gets its id and number only as it is written, so one that
//! has waited for a full disk can still go to a new file.

use std::collections::{HashSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tictactoe_domain::{Event, GameId, Record};

use super::file::LogFile;
use super::line::{Formatter, lock};
use crate::log::format::Body;
use crate::log::id::new_id;

/// How long a pipe's reader is waited for before the game goes on under a warning.
const PATIENCE: Duration = Duration::from_millis(250);

/// One game's place in the log, shared by all its events. It is `None` until the first is written.
#[derive(Clone, Default)]
pub(super) struct GameHandle(Arc<Mutex<Option<Place>>>);

struct Place {
    id: GameId,
    seq: u64,
    /// Which file it is in.
    generation: u64,
    /// The game as far as it is written.
    record: Record,
}

pub(super) struct Waiting {
    pub(super) game: GameHandle,
    pub(super) time: Timestamp,
    pub(super) body: Body,
    /// The game after the event.
    pub(super) record: Record,
}

pub(super) struct Queue {
    file: LogFile,
    formatter: Formatter,
    waiting: VecDeque<Waiting>,
    /// A game whose last event is written, but may not be on the disk yet.
    unsynced: Option<Record>,
    last_game: Option<GameId>,
    /// Why the last attempt failed, if it did.
    failure: Option<String>,
}

impl Queue {
    pub(super) fn new(path: PathBuf) -> Self {
        let (file, formatter) = (LogFile::new(path), Formatter::new());
        let (waiting, unsynced, last_game, failure) = Default::default();
        Self { file, formatter, waiting, unsynced, last_game, failure }
    }

    pub(super) fn push(&mut self, event: Waiting) {
        self.waiting.push_back(event);
        self.flush(if self.failure.is_some() { Duration::ZERO } else { PATIENCE });
    }

    /// Writes what is waiting, and gives the reason if it cannot. It gives up on a pipe once that
    /// has taken nothing for `patience`.
    pub(super) fn flush(&mut self, patience: Duration) -> Option<&str> {
        let mut progress = (self.waiting.len(), Instant::now());
        let outcome = loop {
            let outcome = self.write_waiting();
            if self.waiting.len() < progress.0 {
                progress = (self.waiting.len(), Instant::now());
            }
            match outcome {
                Err(error)
                    if error.kind() == ErrorKind::WouldBlock && progress.1.elapsed() < patience =>
                {
                    thread::sleep(Duration::from_millis(1));
                }
                outcome => break outcome,
            }
        };
        self.failure = outcome.err().map(|error| error.to_string());
        self.failure.as_deref()
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        while let Some(event) = self.waiting.pop_front() {
            if let Err(error) = self.sync().and_then(|()| self.write(&event)) {
                self.waiting.push_front(event);
                return Err(error);
            }
            self.unsynced = event.body.is_last().then_some(event.record);
        }
        self.sync()
    }

    fn sync(&mut self) -> io::Result<()> {
        self.file.flush(self.unsynced.is_some())?;
        self.unsynced = None;
        Ok(())
    }

    fn write(&mut self, Waiting { game, time, body, record }: &Waiting) -> io::Result<()> {
        // An ending that a move brought about belongs in the same file as that move.
        let follows_move = matches!(body, Body::Ended(end) if end.outcome.is_by_move());
        if !follows_move || self.failure.is_some() {
            self.file.reopen()?;
        }
        let mut place = lock(&game.0);
        let earlier = place.as_ref().map(|place| place.id.clone());
        match (&*place, body) {
            (None, _) | (_, Body::Started(_)) => {
                *place = Some(self.start(record.clone(), earlier, *time)?);
                return Ok(());
            }
            (Some(old), _) if old.generation == self.file.generation() => {}
            // The old file has the move, from which readers get the result.
            _ if follows_move => return Ok(()),
            (Some(old), _) => *place = Some(self.start(old.record.clone(), earlier, *time)?),
        }
        if let Some(place) = &mut *place {
            self.file.append(&self.formatter.line(
                *time,
                &place.id,
                place.seq + 1,
                body,
                record,
            ))?;
            (place.seq, place.record) = (place.seq + 1, record.clone());
            self.last_game = Some(place.id.clone());
        }
        Ok(())
    }

    /// Writes the start of a new id, which continues the game's `earlier` id if it has one.
    fn start(
        &mut self,
        record: Record,
        earlier: Option<GameId>,
        time: Timestamp,
    ) -> io::Result<Place> {
        let id = new_id().ok_or(ErrorKind::InvalidData)?;
        let continues = earlier.or(record.continues().cloned());
        let record = record.with_continues(continues);
        let body = Body::Started(Box::new(record.clone()));
        self.file.append(&self.formatter.line(time, &id, 1, &body, &record))?;
        self.last_game = Some(id.clone());
        Ok(Place { id, seq: 1, generation: self.file.generation(), record })
    }

    /// Opens the file now. A pipe may still get its reader.
    pub(super) fn probe(&mut self) -> Option<String> {
        self.file
            .reopen()
            .err()
            .filter(|error| error.kind() != ErrorKind::WouldBlock)
            .map(|error| error.to_string())
    }

    /// The id of the newest game, if all is written, and to a file that can be read again.
    pub(super) fn last_saved_game(&self) -> Option<GameId> {
        self.last_game.clone().filter(|_| self.failure.is_none() && self.file.is_regular())
    }

    /// The games with moves that are not safely on record, oldest first.
    pub(super) fn unsaved(&self) -> Vec<Record> {
        let mut seen = HashSet::new();
        let changes = self.waiting.iter().rev().filter(|event| {
            !matches!(
                event.body,
                Body::Plain(
                    Event::Left | Event::Refused { .. } | Event::Hinted { .. } | Event::Noted(_)
                )
            )
        });
        let latest = changes
            .filter(|event| seen.insert(Arc::as_ptr(&event.game.0)))
            .map(|event| &event.record);
        let mut games: Vec<Record> = latest
            .chain(&self.unsynced)
            .filter(|record| !record.moves().is_empty())
            .cloned()
            .collect();
        games.reverse();
        games
    }
}
