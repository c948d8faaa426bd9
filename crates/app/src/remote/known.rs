//! What a guest knows of the game, and its check of each step that the host reports.

use std::time::Instant;

use tictactoe_domain::{Act, LinkEvent};

use super::referee::{Deed, Referee};
use super::watch::{GRACE, Watch};
use super::wire::{Fault, Step};

/// The guest's own step, until the host has put it in the order, or another in its place.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub(super) step: Step,
    /// When it was sent on this connection.
    pub(super) sent: Option<Instant>,
}

impl Pending {
    pub(super) fn act(self) -> Option<Act> {
        if let Deed::Act(act) = self.step.deed { Some(act) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Known {
    pub(super) referee: Referee,
    pub(super) watch: Watch,
}

impl Known {
    /// Gives the step's event, and those of any clocks before and after it.
    pub(super) fn replay(
        &mut self,
        (step, earliest): (Step, Instant),
        pending: Option<Pending>,
    ) -> Result<(Option<LinkEvent>, LinkEvent, Option<LinkEvent>), Fault> {
        let Self { referee, watch } = self;
        if step.seq != referee.seq.wrapping_add(1) {
            return Err(Fault::History);
        }
        let is_flag = step.deed == Deed::Flag;
        if step.player == referee.local()
            && !is_flag
            && Some(step.untimed()) != pending.map(|it| it.step)
        {
            return Err(Fault::WrongPlayer);
        }
        let mut clocks = None;
        if let Some((player, mut claim)) = referee.running_clock().zip(referee.record.time_left()) {
            claim[player] =
                step.left.filter(|left| left.is_zero() == is_flag).ok_or(Fault::Time)?;
            // A move that was sent in good time, on a connection that was still alive after that, has not lost on time.
            let moved =
                pending.filter(|it| matches!(it.act(), Some(Act::Move(_) | Act::Choose(_))));
            let arrived =
                moved.and_then(|it| Some(it.sent? + GRACE)).filter(|&it| is_flag && it <= earliest);
            watch.check(referee, claim, arrived.unwrap_or_else(Instant::now))?;
            clocks = referee.set_running_clock(claim[player]);
        }
        let event = referee.apply(step.player, step.deed)?;
        let restored = match event {
            LinkEvent::TakenBack(_) => watch.restore(referee, step.restored)?,
            _ => None,
        };
        watch.follow(referee, &event, earliest);
        Ok((clocks, event, restored))
    }
}
