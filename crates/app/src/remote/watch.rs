//! The guest's own clock, by which it checks the times that the host reports.

use std::time::{Duration, Instant};

use tictactoe_domain::{LinkEvent, PastGame, PerPlayer, Player};

use super::referee::Referee;
use super::wire::Fault;

/// What the network and a busy machine may add to a turn, beyond what the guest can see.
pub(super) const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// The least that the guest can have had when this turn began, and the earliest that it can have begun.
    had: Duration,
    began: Instant,
    /// A guest that joined in mid-game does not know what a take-back restores, until it is told.
    is_guessing: bool,
}

impl Watch {
    pub(super) fn start(referee: &Referee, began: Instant) -> Self {
        let had = referee.record.time_left().unwrap_or_default()[referee.local()];
        Self { had, began, is_guessing: false }
    }

    /// Call it once `referee` has given `event`, for a step that was not taken before `earliest`.
    pub(super) fn follow(&mut self, referee: &Referee, event: &LinkEvent, earliest: Instant) {
        let fresh = Self { is_guessing: self.is_guessing, ..Self::start(referee, earliest) };
        *self = match (event, referee.record.time_control()) {
            (LinkEvent::Asked(..) | LinkEvent::Declined(..), _) => *self,
            (LinkEvent::TakenBack(_), Some(control)) => Self {
                had: fresh.had.saturating_sub(2 * control.increment()),
                is_guessing: true,
                ..fresh
            },
            _ => fresh,
        };
    }

    /// Whether the clocks can have shown `claim` by `now`: the guest's has lost no more than the time that
    /// has passed, and neither has gained any.
    pub(super) fn check(
        &self,
        referee: &Referee,
        claim: PerPlayer<Duration>,
        now: Instant,
    ) -> Result<(), Fault> {
        let (record, own) = (&referee.record, referee.local());
        let Some((control, known)) = record.time_control().zip(record.time_left()) else {
            return Ok(());
        };
        let most = |player| {
            if self.is_guessing { control.most_after(record.moves().len()) } else { known[player] }
        };
        let is_running = referee.running_clock() == Some(own);
        let passed =
            if is_running { now.saturating_duration_since(self.began) } else { Duration::ZERO };
        let is_possible = Player::BOTH.into_iter().all(|player| claim[player] <= most(player))
            && claim[own] + passed + GRACE >= self.had;
        is_possible.then_some(()).ok_or(Fault::Time)
    }

    /// The host has told both times.
    pub(super) fn settle(&mut self) {
        self.is_guessing = false;
    }
}

/// The same check for a guest that has been started again, by what its log has of the game.
pub(super) fn check_return(referee: &Referee, logged: &PastGame) -> Result<(), Fault> {
    let is_earlier = referee.record.moves().starts_with(logged.record.moves());
    let had = logged.record.time_left().zip(logged.record.remote()).filter(|_| is_earlier);
    let had = had.map_or(Duration::ZERO, |(left, remote)| left[remote.opponent()]);
    let passed = logged.started.and_then(|time| time.elapsed().ok()).unwrap_or(had);
    (referee.record.time_left().map_or(had, |left| left[referee.local()]) + passed + GRACE >= had)
        .then_some(())
        .ok_or(Fault::Time)
}
