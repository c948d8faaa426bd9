use std::time::Duration;

use tictactoe_domain::{Engine, Player, Seat, StartError};

use super::current::{NextGame, Session};

/// What outlasts a game, and starts the next.
pub(crate) struct Starter<E> {
    pub(crate) engine: E,
    pub(crate) think_time: Duration,
    /// Goes up by one for each game against the computer, so that a series does not repeat itself.
    pub(crate) seed: u64,
}

impl<E: Engine> Starter<E> {
    pub(crate) fn start(&mut self, next: NextGame) -> Result<Session<E::Game>, StartError> {
        let NextGame { mut record, score } = next;
        if Player::BOTH.iter().any(|&player| record.seats()[player] != Seat::Human) {
            let seed = record.seed().unwrap_or(self.seed);
            record = record.with_seed(Some(seed));
            self.seed = seed.wrapping_add(1);
        }
        Ok(Session::new(self.engine.start(&record)?, score, self.think_time))
    }
}
