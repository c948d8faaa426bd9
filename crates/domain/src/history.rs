use std::error::Error;
use std::time::SystemTime;

use crate::{GameId, Record, Status};

/// A game on record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastGame {
    /// Its name.
    pub id: GameId,
    /// The game as far as it can be replayed.
    pub record: Record,
    /// How `record` stands.
    pub status: Status,
    /// When it began, if that is known.
    pub started: Option<SystemTime>,
    /// Whether part of it is missing or impossible, so that `record` stops short.
    pub damaged: bool,
    /// How many hints were given in it, and in the games that it goes on from.
    pub hints: u32,
    /// The same for take-backs. Several moves that are taken back in a row count as one.
    pub take_backs: u32,
    /// For an attempt at a puzzle that was judged: whether it was solved.
    pub solved: Option<bool>,
}

impl PastGame {
    /// A whole game with no starting time, hint or take-back.
    pub const fn new(id: GameId, record: Record, status: Status) -> Self {
        Self {
            id,
            record,
            status,
            started: None,
            damaged: false,
            hints: 0,
            take_backs: 0,
            solved: None,
        }
    }

    /// Its record, as the start of an ordinary game that continues it.
    pub fn continuation(&self) -> Record {
        self.record.clone().with_continues(Some(self.id.clone())).with_puzzle(None)
    }

    /// What there is to go on with: this game if it is unfinished, or else the next of its
    /// undecided best-of. `None` for a damaged game.
    pub fn sequel(&self) -> Option<Record> {
        let is_undecided = || self.record.series().clone().counting(self.status).is_undecided();
        let seed = self.record.seed().map(|seed| seed.wrapping_add(1));
        match self.status {
            _ if self.damaged => None,
            Status::ToMove(_) => Some(self.continuation()),
            Status::Over(_) => {
                is_undecided().then(|| self.record.rematch(self.status).with_seed(seed))
            }
        }
    }

    /// Whether the `newest` game of this unfinished game's best-of has taken its place: that one is
    /// finished, or has started from another score. False if `newest` is of another series.
    pub fn is_superseded_by(&self, newest: &Self) -> bool {
        let (series, now) = (self.record.series(), newest.record.series());
        series.best_of.is_some()
            && series.id == now.id
            && (newest.status.outcome().is_some() || now.games() != series.games())
    }
}

/// Past games, for a front end to browse.
pub trait Archive: Send + Sync {
    /// Up to `count` games, newest first, after the newest `skip`. A short page is the last.
    /// Games may be added between two calls, so a page may repeat part of the one before.
    ///
    /// # Errors
    /// The games cannot be read. The error's text is shown to the player.
    fn page(
        &self,
        skip: usize,
        count: usize,
    ) -> Result<Vec<PastGame>, Box<dyn Error + Send + Sync>>;
}

/// Trouble outside the game that the player must know of, such as a log that cannot be written.
pub trait Notices {
    /// The warning that stands now, as one line. Front ends ask after each action.
    fn current(&self) -> Option<String>;
}
