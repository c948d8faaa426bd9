//! The guest's own clock, by which it checks the times that the host reports.

use std::time::{Duration, Instant};

use tictactoe_domain::{Event, LinkEvent, PerPlayer, Player, Swap2};

use super::referee::Referee;
use super::wire::Fault;
use crate::log::read::LoggedGame;

/// What the network and a busy machine may add to a turn, beyond what the guest can see.
pub(super) const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// What the guest had when this turn began, and the earliest that it can have begun.
    had: Duration,
    began: Instant,
    /// From the turn after so many moves on, the guest knows the times that each began with.
    known_from: usize,
}

fn possible(is_possible: bool) -> Result<(), Fault> {
    is_possible.then_some(()).ok_or(Fault::Time)
}

impl Watch {
    pub(super) fn start(referee: &Referee, began: Instant) -> Self {
        let (had, moves) = (
            referee.record.time_left().unwrap_or_default()[referee.local()],
            referee.record.moves().len(),
        );
        Self { had, began, known_from: if moves == 0 { 0 } else { moves + 1 } }
    }

    /// Call it once `referee` has given `event`, for a step that was not taken before `earliest`.
    pub(super) fn follow(&mut self, referee: &Referee, event: &LinkEvent, earliest: Instant) {
        match event {
            LinkEvent::Asked(..) | LinkEvent::Declined(..) => {}
            LinkEvent::Started(_) => *self = Self::start(referee, earliest),
            _ => *self = Self { known_from: self.known_from, ..Self::start(referee, earliest) },
        }
    }

    /// Whether the clocks can have shown `claim` by `now`: the guest's has lost no more than the time that
    /// has passed, and neither has gained any.
    pub(super) fn check(
        &self,
        referee: &Referee,
        claim: PerPlayer<Duration>,
        now: Instant,
    ) -> Result<(), Fault> {
        let (known, own) = (referee.record.time_left().unwrap_or_default(), referee.local());
        let is_running = referee.running_clock() == Some(own);
        let passed =
            if is_running { now.saturating_duration_since(self.began) } else { Duration::ZERO };
        possible(Player::BOTH.into_iter().all(|player| claim[player] <= known[player]))?;
        possible(claim[own] + passed + GRACE >= self.had)
    }

    /// Takes the times that the host says a take-back has restored. Those of a turn before the guest came
    /// can only be held to what is possible.
    pub(super) fn restore(
        &mut self,
        referee: &mut Referee,
        claim: Option<PerPlayer<Duration>>,
    ) -> Result<Option<LinkEvent>, Fault> {
        let (record, own) = (&referee.record, referee.local());
        let Some((control, known)) = record.time_control().zip(record.time_left()) else {
            return Ok(None);
        };
        let (claim, moves) = (claim.ok_or(Fault::Time)?, record.moves().len());
        if moves >= self.known_from {
            return possible(claim == known).map(|()| Some(LinkEvent::Clocks(claim)));
        }
        possible(claim[Player::X].max(claim[Player::O]) <= control.most_after(moves))?;
        possible(claim[own] + 2 * control.increment() >= known[own])?;
        (referee.record, self.known_from) = (record.clone().resumed_with(claim), moves);
        Ok(Some(LinkEvent::Clocks(claim)))
    }
}

/// The same check for a guest that has been started again, by what its log has of the game.
pub(super) fn check_return(
    referee: &Referee,
    LoggedGame { game, events, .. }: &LoggedGame,
) -> Result<(), Fault> {
    let (logged, now) = (&game.record, &referee.record);
    let (Some(control), Some(had), Some(claim), Some(friend)) =
        (now.time_control(), logged.time_left(), now.time_left(), logged.remote())
    else {
        return Ok(());
    };
    // A move may be logged long after it was made. But the guest's own last one, which its logged time is
    // no older than, was made after the move before it was logged.
    // In swap2's opening, a mark does not tell who has placed it.
    let opening = logged.swap2().map_or(0, Swap2::stones);
    let moves = events.iter().rev().filter_map(|&(time, event)| match event {
        Event::Played { ply, player, .. } if ply > opening => Some((time, player)),
        _ => None,
    });
    let before_own = moves.skip_while(|&(_, player)| player == friend).nth(1);
    let since = before_own.map_or(game.started, |(time, _)| time);
    let Some(passed) = since.and_then(|time| time.elapsed().ok()) else { return Ok(()) };
    // After a take-back, the log may have a guess.
    let slack = passed + GRACE + 2 * control.increment();
    possible(
        !now.moves().starts_with(logged.moves())
            || claim[referee.local()] + slack >= had[friend.opponent()],
    )
}
