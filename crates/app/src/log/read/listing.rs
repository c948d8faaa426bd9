//! What readers show of a log: which games, and how many warnings.

use std::collections::HashSet;

use tictactoe_domain::GameId;

use crate::commands::console::warn;
use crate::log::{Fault, LogPath, LoggedGame};

const MOST_WARNINGS: usize = 20;

/// Leaves out unfinished games that have no move, or that another game continues.
pub(crate) struct Listing {
    all: bool,
    /// Whether these are continued is known only at the end.
    unfinished: Vec<LoggedGame>,
    continued: HashSet<GameId>,
}

impl Listing {
    pub(crate) fn new(all: bool) -> Self {
        Self { all, unfinished: Vec::new(), continued: HashSet::new() }
    }

    /// Gives the game back if it is sure to be listed.
    pub(crate) fn offer(&mut self, logged: LoggedGame) -> Option<LoggedGame> {
        self.continued.extend(logged.game.record.continues().cloned());
        if self.all || !logged.is_unfinished() {
            return Some(logged);
        }
        if logged.game.damaged || !logged.game.record.moves().is_empty() {
            self.unfinished.push(logged);
        }
        None
    }

    /// The other games to list.
    pub(crate) fn finish(self) -> impl Iterator<Item = LoggedGame> {
        self.unfinished.into_iter().filter(move |logged| !self.continued.contains(&logged.game.id))
    }
}

/// Warns of the first few faults, and says when there are more.
pub(crate) struct Warnings<'a> {
    place: &'a LogPath,
    count: usize,
}

impl<'a> Warnings<'a> {
    pub(crate) fn new(place: &'a LogPath) -> Self {
        Self { place, count: 0 }
    }

    pub(crate) fn add(&mut self, fault: &Fault) {
        self.count += 1;
        if self.count <= MOST_WARNINGS {
            warn(format_args!("{}:{}: {}", self.place, fault.line, fault.cause));
        } else if self.count == MOST_WARNINGS + 1 {
            warn("there are more faults; `tictactoe log verify` lists them all");
        }
    }
}
