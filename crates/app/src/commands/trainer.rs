//! Puzzles and progress for a front end, from the log or from a file.

use std::collections::HashMap;
use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::Result;
use jiff::tz::TimeZone;
use tictactoe_domain::{Cancel, Name, Progress, Puzzle, Record, Trainer};

use super::log_path::LogPath;
use super::log_reader::LogReader;
use super::puzzle_file::PuzzleFile;
use crate::log::MoveLog;
use crate::log::read::Finding;
use crate::training::{History, Wanted, in_game};

/// Clones share what has been read.
#[derive(Clone)]
pub(super) struct LogTrainer {
    pub(super) path: LogPath,
    pub(super) seed: u64,
    pub(super) wanted: Wanted,
    /// The log that this run writes, which knows the id of its last game.
    pub(super) written: Option<MoveLog>,
    /// If there is one, all puzzles come from it.
    file: Option<Arc<Mutex<PuzzleFile>>>,
    /// The log is read once for all of a player's puzzles, as the front end tells of the attempts since.
    histories: Arc<Mutex<HashMap<Option<Name>, History>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl LogTrainer {
    pub(super) fn new(path: LogPath, seed: u64) -> Self {
        let (wanted, written, file, histories) = Default::default();
        Self { path, seed, wanted, written, file, histories }
    }

    pub(super) fn with_file(self, file: PuzzleFile) -> Self {
        Self { file: Some(Arc::new(Mutex::new(file))), ..self }
    }

    fn read(&self, player: Option<&Name>) -> Result<History> {
        let mut history = History::of(player, TimeZone::system());
        // Reading a pipe would take the events from its real reader, or wait for ever.
        if self.path.is_regular_file() {
            for found in LogReader::quiet(&self.path).whole(None)? {
                if let Finding::Game(game) = found? {
                    history.add(game);
                }
            }
        }
        Ok(history)
    }

    pub(super) fn with_history<T>(
        &self,
        player: Option<&Name>,
        task: impl FnOnce(&mut History) -> T,
    ) -> Result<T> {
        let mut histories = lock(&self.histories);
        let mut history =
            match histories.remove(&player.cloned()).map_or_else(|| self.read(player), Ok) {
                // The built-in puzzles need no log.
                Err(_) if !self.wanted.is_own => History::of(player, TimeZone::system()),
                read => read?,
            };
        let result = task(&mut history);
        histories.insert(player.cloned(), history);
        Ok(result)
    }

    fn none_left(&self, is_first: bool) -> &'static str {
        match (self.wanted.is_own, is_first) {
            (true, true) => "Your recent games have no new puzzle, and none from them is due",
            (true, false) => "That was the last puzzle from your recent games",
            (false, true) => "There is no such puzzle; `tictactoe puzzle list` shows them all",
            (false, false) => "That was the last of these puzzles",
        }
    }
}

impl Trainer for LogTrainer {
    fn progress(&self, player: Option<&Name>) -> Result<Progress, Box<dyn Error + Send + Sync>> {
        Ok(self.read(player).map_err(|error| format!("{error:#}"))?.progress(SystemTime::now()))
    }

    fn next_puzzle(
        &self,
        player: Option<&Name>,
        given: &[(Puzzle, Option<bool>)],
        cancel: &Cancel,
    ) -> (Option<Puzzle>, Vec<String>) {
        if let Some(file) = &self.file {
            return lock(file).next(self.wanted.kind, cancel);
        }
        let now = SystemTime::now();
        let chosen = self.with_history(player, |history| {
            history.add_given(given, now);
            history.choose(self.wanted, given, (now, self.seed), cancel)
        });
        match chosen {
            Ok(None) => (None, vec![self.none_left(given.is_empty()).into()]),
            Ok(puzzle) => (puzzle, Vec::new()),
            Err(error) => (None, vec![format!("{error:#}")]),
        }
    }

    fn puzzles_in(&self, game: &Record, cancel: &Cancel) -> Vec<Puzzle> {
        in_game(game, self.written.as_ref().and_then(MoveLog::last_saved_game).as_ref(), cancel)
    }
}
