//! The clocks of the game in play. Its record has the times as they were last set, and the time since
//! then is counted here.

use std::time::Duration;

use tictactoe_domain::{Game, Outcome, PerPlayer, Player};

use super::current::CurrentGame;

/// What the computer keeps back for each move that it may still have to make, for all that is not thinking.
const RESERVE: Duration = Duration::from_millis(6);
/// It spends this part of the rest on a move, so that its time never runs out.
const MOVES_TO_GO: u32 = 15;
/// The log counts in these, and a player who has not lost has at least one.
const MILLISECOND: Duration = Duration::from_millis(1);

impl<G: Game> CurrentGame<G> {
    pub(crate) fn running_clock(&self) -> Option<Player> {
        self.record().running_clock().filter(|_| !self.is_over())
    }

    /// What the clocks show now.
    pub(crate) fn time_left(&self) -> Option<PerPlayer<Duration>> {
        let mut left = self.record().time_left()?;
        if let Some(player) = self.running_clock() {
            left[player] = left[player].saturating_sub(self.stopwatch.elapsed());
        }
        Some(left)
    }

    /// That of the clock that runs, unless it has run out.
    pub(crate) fn running_time(&self) -> Option<Duration> {
        Some(self.time_left()?[self.running_clock()?]).filter(|left| !left.is_zero())
    }

    pub(super) fn set_clocks(&mut self, left: PerPlayer<Duration>) -> bool {
        self.stopwatch.restart();
        self.live().is_some_and(|game| game.set_clocks(left).is_ok())
    }

    /// Puts the running clock's time on the record.
    pub(super) fn charge(&mut self) {
        let Some((player, mut left)) = self.running_clock().zip(self.time_left()) else { return };
        let whole = left[player].as_nanos().div_ceil(MILLISECOND.as_nanos());
        left[player] = Duration::from_millis(whole as u64).max(MILLISECOND);
        self.set_clocks(left);
    }

    /// The ending, if a flag has fallen. That clock is then set to zero.
    pub(super) fn fallen_flag(&mut self) -> Option<Outcome> {
        let (loser, left) = self.running_clock().zip(self.time_left())?;
        (left[loser].is_zero() && self.set_clocks(left))
            .then_some(Outcome::Time { winner: loser.opponent() })
    }

    /// How long the computer may think now, if `most` is its limit.
    pub(super) fn time_to_think(&self, most: Duration) -> Duration {
        let (record, view) = (self.record(), self.view());
        let Some((control, left)) = record.time_control().zip(self.time_left()) else {
            return most;
        };
        let (left, increment) = (left[record.to_act()], control.increment());
        let moves = view.legal_cells().len().div_ceil(2) as u32;
        let spare = left.saturating_sub(RESERVE.saturating_sub(increment) * moves);
        most.min(spare / MOVES_TO_GO + increment.saturating_sub(RESERVE) * 3 / 4).min(left / 2)
    }
}

/// A game that is left goes on record with the time that it had.
impl<G: Game> Drop for CurrentGame<G> {
    fn drop(&mut self) {
        self.charge();
    }
}
