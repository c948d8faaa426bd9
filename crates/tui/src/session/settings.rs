use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tictactoe_domain::{GameId, Name, Network, PerPlayer, Record, Seat};

use super::stopwatch::Now;

/// What a session starts its games and links with.
pub(crate) struct Settings<E> {
    pub(crate) engine: E,
    pub(crate) think_time: Duration,
    pub(crate) now: Now,
    /// Goes up by one for each game against the computer, so that a series does not repeat itself.
    pub(crate) seed: u64,
    /// For the person in a game against the computer, if they have none.
    pub(crate) own_name: Option<Name>,
    pub(crate) new_series_id: fn() -> Option<GameId>,
    pub(crate) network: Option<Box<dyn Network>>,
    /// Makes the front end's loop look at its link.
    pub(crate) wake: Arc<dyn Fn() + Send + Sync>,
}

impl<E> Settings<E> {
    pub(crate) fn new(engine: E) -> Self {
        Self {
            engine,
            think_time: Duration::from_secs(1),
            now: Rc::new(Instant::now),
            seed: 0,
            own_name: None,
            new_series_id: || None,
            network: None,
            wake: Arc::new(|| {}),
        }
    }

    /// A review covers a whole game, and so gets more time than a move.
    pub(crate) fn review_time(&self) -> Duration {
        self.think_time.saturating_mul(3)
    }

    /// `record` as a game that is all played here, with the seed, name and series id that it lacks.
    pub(super) fn complete(&mut self, mut record: Record) -> Record {
        let seats = record.seats();
        if seats != Default::default() {
            let seed = record.seed().unwrap_or(self.seed);
            let own_name = |player| self.own_name.clone().filter(|_| seats[player] == Seat::Human);
            let names =
                PerPlayer::from_fn(|player| record.names()[player].clone().or(own_name(player)));
            record = record.with_seed(Some(seed)).with_names(names);
            self.seed = seed.wrapping_add(1);
        }
        record.or_series_id(self.new_series_id).with_remote(None).with_puzzle(None)
    }
}
