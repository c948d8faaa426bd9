//! Puzzles and progress for a front end, from the log or from a file.

use std::collections::HashMap;
use std::error::Error;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use anyhow::Result;
use jiff::tz::TimeZone;
use tictactoe_domain::{Attempted, Cancel, Name, Progress, Puzzle, Record, Trainer};

use super::log_path::LogPath;
use super::log_reader::LogReader;
use super::puzzle_file::PuzzleFile;
use crate::log::MoveLog;
use crate::log::read::Finding;
use crate::training::{History, Wanted, in_game};

/// Where the puzzles come from.
#[derive(Default)]
pub(super) struct Supply {
    pub(super) wanted: Wanted,
    /// If there is one, they all come from it.
    pub(super) file: Option<PuzzleFile>,
    pub(super) seed: u64,
    /// The log is read once for all of a player's puzzles, as the front end tells of the attempts since.
    histories: HashMap<Option<Name>, History>,
}

impl Supply {
    pub(super) fn new(wanted: Wanted, seed: u64) -> Self {
        Self { wanted, seed, ..Self::default() }
    }

    pub(super) fn history(
        &mut self,
        path: &LogPath,
        player: Option<&Name>,
    ) -> Result<&mut History> {
        let history =
            match self.histories.remove(&player.cloned()).map_or_else(|| read(path, player), Ok) {
                // The built-in puzzles need no log.
                Err(_) if !self.wanted.is_own => History::of(player, TimeZone::system()),
                read => read?,
            };
        Ok(self.histories.entry(player.cloned()).or_insert(history))
    }

    /// As [`Trainer::next_puzzle`]. Once those that were asked for have run out, it gives any others.
    pub(super) fn next(
        &mut self,
        (path, player): (&LogPath, Option<&Name>),
        given: &[Attempted],
        cancel: &Cancel,
        remark: &mut dyn FnMut(String),
    ) -> Result<Option<Puzzle>> {
        let (wanted, seed, now) = (self.wanted, self.seed, SystemTime::now());
        let (puzzle, none_left) = match &mut self.file {
            Some(file) => (
                file.next(wanted.kind, given.last(), cancel, remark),
                "There are no more positions in the file",
            ),
            None => {
                let history = self.history(path, player)?;
                history.add_given(given, now);
                (
                    history.choose(wanted, given, (now, seed), cancel),
                    none_left(wanted, given.is_empty()),
                )
            }
        };
        if puzzle.is_none() && !cancel.is_cancelled() {
            remark(none_left.into());
            (self.wanted, self.file) = Default::default();
        }
        Ok(puzzle)
    }
}

fn none_left(wanted: Wanted, is_first: bool) -> &'static str {
    match (wanted.is_own, is_first) {
        (true, true) => {
            "No recent game of yours has a puzzle that is new or due; `tictactoe puzzle` has others"
        }
        (true, false) => "Your recent games have no other puzzle",
        (false, true) => "There is no such puzzle; `tictactoe puzzle list` shows them all",
        (false, false) => "There is no other puzzle of this sort",
    }
}

fn read(path: &LogPath, player: Option<&Name>) -> Result<History> {
    let mut history = History::of(player, TimeZone::system());
    // Reading a pipe would take the events from its real reader, or wait for ever.
    if path.is_regular_file() {
        for found in LogReader::quiet(path).whole(None)? {
            if let Finding::Game(game) = found? {
                history.add(game);
            }
        }
    }
    Ok(history)
}

pub(super) struct LogTrainer {
    pub(super) path: LogPath,
    /// The log that this run writes, which knows the id of its last game.
    pub(super) written: Option<MoveLog>,
    pub(super) supply: Mutex<Supply>,
}

impl Trainer for LogTrainer {
    fn progress(&self, player: Option<&Name>) -> Result<Progress, Box<dyn Error + Send + Sync>> {
        Ok(read(&self.path, player)
            .map_err(|error| format!("{error:#}"))?
            .progress(SystemTime::now()))
    }

    fn next_puzzle(
        &self,
        player: Option<&Name>,
        attempts: &[Attempted],
        cancel: &Cancel,
        remark: &mut dyn FnMut(String),
    ) -> Option<Puzzle> {
        let mut supply = self.supply.lock().unwrap_or_else(PoisonError::into_inner);
        let next = supply.next((&self.path, player), attempts, cancel, remark);
        next.map_err(|error| remark(format!("{error:#}"))).ok()?
    }

    fn puzzles_in(&self, game: &Record, cancel: &Cancel) -> Vec<Puzzle> {
        let id = self.written.as_ref().and_then(MoveLog::last_saved_game);
        in_game(game, id.as_ref(), SystemTime::now(), cancel)
    }
}
