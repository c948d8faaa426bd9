//! The host's end of the link.

use std::collections::VecDeque;
use std::error::Error;
use std::time::{Duration, Instant};

use tictactoe_domain::{Act, Link, LinkEvent, LinkState, LinkStatus, Name, Player, Request};

use super::connection::{Connection, End};
use super::events::Events;
use super::listener::{Arrival, Listener};
use super::naming::{Naming, Recall};
use super::referee::{Deed, Objection, Referee};
use super::wake::Wake;
use super::wire::{FIRST_VERSION, Fault, Hello, Message, Reason, Step, version_for};
use crate::log::new_id;

/// A guest that is away misses only the few steps that the host can take alone.
const STEPS_KEPT: usize = 32;

pub(super) struct Host {
    referee: Referee,
    naming: Naming,
    steps: VecDeque<Step>,
    /// Up to when the running clock has been charged.
    charged: Instant,
    /// With the invitation.
    status: LinkStatus,
    listener: Listener,
    wake: Wake,
    connection: Option<Connection>,
    /// The number and the hello of the last connection that was let in.
    newest: Option<(u64, Hello)>,
    events: Events,
    /// What is sent once the front end has taken those events.
    unsent: Vec<Message>,
}

impl Host {
    pub(super) fn new(
        referee: Referee,
        status: LinkStatus,
        listener: Listener,
        recall: Recall,
        wake: Wake,
    ) -> Self {
        let (steps, connection, newest, events, unsent) = Default::default();
        let naming = Naming { side: Referee::remote, name: None, recall };
        Self {
            referee,
            naming,
            steps,
            charged: Instant::now(),
            status,
            listener,
            wake,
            connection,
            newest,
            events,
            unsent,
        }
    }

    fn admit(&mut self, Arrival { number, hello, socket }: Arrival) {
        let is_refused =
            self.is_outdated(number, &hello) || (self.is_taken(&hello) && socket.is_dead());
        let Ok(connection) = Connection::start(socket, false, self.wake.clone()) else { return };
        if is_refused {
            return connection.send(Message::bye(Reason::Replaced));
        }
        let missed = hello.seq.map_or(Some(0), |seen| self.referee.seq.checked_sub(seen));
        let Some(first_missed) =
            missed.and_then(|missed| self.steps.len().checked_sub(missed.try_into().ok()?))
        else {
            connection.send(Message::complaint(&Fault::History));
            return self.turn_away(format!("the guest sent {}", Fault::History));
        };
        let (version, missed) = (hello.version(), self.steps.range(first_missed..));
        let needed = missed
            .clone()
            .map(|step| step.version())
            .fold(version_for(&self.referee.record), u64::max);
        if version < needed {
            connection.send(Message::wrong_version(needed));
            let cause = "your friend's program is too old for this game: ask them to upgrade, and join again";
            return self.turn_away(cause.into());
        }
        self.unsent = missed.flat_map(|&step| Message::step(step, version)).collect();
        // An older guest could neither read such a request nor answer it.
        if version == FIRST_VERSION
            && matches!(self.referee.request, Some((_, Request::Draw | Request::OtherTerms)))
        {
            (self.referee.request, self.referee.terms) = (None, None);
        }
        self.charge();
        // At once, as a ping must not come before it.
        connection.send(Message::Welcome { v: Some(version) });
        // One that comes back need not say its name again.
        let name = hello.name.as_deref().and_then(Name::cleaned);
        let name = name.or(self.naming.name.clone().filter(|_| hello.seq.is_some()));
        if let Some(old) = self.connection.replace(connection) {
            old.send(Message::bye(Reason::Replaced));
            let is_return = hello.seq.is_some() && name == self.naming.name;
            self.events.change_to(if is_return { LinkState::Lost } else { LinkState::Replaced });
        }
        self.naming.name = name;
        let start = match self.newest {
            None => Some(self.naming.start(&mut self.referee, new_id)),
            Some(_) => self.naming.hand_over(&mut self.referee),
        };
        self.events.queue.extend(start);
        self.newest = Some((number, hello));
        self.unsent.push(Message::state(&self.referee));
        self.events.change_to(LinkState::Connected);
    }

    /// Tells why a hello was refused, unless a guest is connected, who stays.
    fn turn_away(&mut self, cause: String) {
        if self.connection.is_none() {
            self.events.change_to(LinkState::Failed(cause));
        }
    }

    /// Whether the last connection that was let in is newer, or took the place of this guest while
    /// it was away.
    fn is_outdated(&self, number: u64, hello: &Hello) -> bool {
        match &self.newest {
            Some((newest, last)) => {
                number < *newest || (hello.seq.is_some() && hello.guest != last.guest)
            }
            None => hello.seq.is_some(),
        }
    }

    /// Whether another guest is there, or is on its way back. A host that was suspended finds the
    /// hellos of all who have given up meanwhile, and those must not put that guest out.
    fn is_taken(&self, hello: &Hello) -> bool {
        let last = self.newest.as_ref().and_then(|(_, last)| last.guest.as_ref());
        let is_another = last.is_some_and(|last| Some(last) != hello.guest.as_ref());
        self.connection.is_some() || (*self.events.state() == LinkState::Lost && is_another)
    }

    fn hear(&mut self, message: &Message) -> Result<(), Fault> {
        if let Message::Bye(bye) = message {
            self.connection = None;
            self.events.change_to(match bye.reason {
                Some(Reason::Left) | None => LinkState::Left,
                Some(Reason::Version) => LinkState::Failed(
                    "the guest speaks another version of the protocol: upgrade the older one"
                        .into(),
                ),
                _ => LinkState::Failed(format!("the guest ended the link over {}", bye.cause())),
            });
            return Ok(());
        }
        let Step { seq, player, deed, .. } = message.as_step(self.version())?;
        match seq.checked_sub(self.referee.seq) {
            // It crossed with a step of ours, or was sent again after a drop.
            None | Some(0) => Ok(()),
            Some(1) if player != self.referee.remote() => Err(Fault::WrongPlayer),
            Some(1) if deed == Deed::Flag => Err(Fault::OutOfPlace),
            Some(1) => Ok(self.take_step(player, deed)?),
            Some(_) => Err(Fault::History),
        }
    }

    /// That of the last guest who was let in.
    fn version(&self) -> u64 {
        self.newest.as_ref().map_or(FIRST_VERSION, |(_, hello)| hello.version())
    }

    /// Whose clock runs, and what it shows. None does until the first guest has come.
    fn running_clock(&self) -> Option<(Player, Duration)> {
        let player = self.newest.as_ref().and(self.referee.running_clock())?;
        Some((
            player,
            self.referee.record.time_left()?[player].saturating_sub(self.charged.elapsed()),
        ))
    }

    /// Puts the running clock's time on the record, in whole milliseconds. Only a flag leaves it none.
    fn charge(&mut self) -> Option<Duration> {
        let left = self.running_clock().map(|(_, left)| {
            Duration::from_millis(left.as_nanos().div_ceil(1_000_000).max(1) as u64)
        });
        self.charged = Instant::now();
        self.events.queue.extend(self.referee.set_running_clock(left?));
        left
    }

    fn watch_flag(&mut self) {
        if let Some((player, Duration::ZERO)) = self.running_clock() {
            self.events.queue.extend(self.referee.set_running_clock(Duration::ZERO));
            // The referee has just said that this clock runs.
            let _ = self.record_step(player, Deed::Flag, Some(Duration::ZERO));
        }
    }

    fn take_step(&mut self, player: Player, deed: Deed) -> Result<(), Objection> {
        Message::step(Step::new(0, player, deed), self.version())?;
        let left = self.charge();
        self.record_step(player, deed, left)
    }

    fn record_step(
        &mut self,
        player: Player,
        deed: Deed,
        left: Option<Duration>,
    ) -> Result<(), Objection> {
        let event = self.referee.apply(player, deed)?;
        let restored =
            self.referee.record.time_left().filter(|_| matches!(event, LinkEvent::TakenBack(_)));
        let step = Step { left, restored, ..Step::new(self.referee.seq, player, deed) };
        self.events.queue.extend(self.naming.events(&mut self.referee, event, new_id));
        if self.steps.len() == STEPS_KEPT {
            self.steps.pop_front();
        }
        self.steps.push_back(step);
        self.unsent.extend([Message::step(step, self.version())?, Message::state(&self.referee)]);
        Ok(())
    }

    fn reject(&mut self, fault: &Fault) {
        if let Some(connection) = self.connection.take() {
            connection.send(Message::complaint(fault));
        }
        self.events.change_to(LinkState::Failed(format!("the guest sent {fault}")));
    }

    fn flush(&mut self) {
        for message in self.unsent.drain(..) {
            self.connection.iter().for_each(|connection| connection.send(message.clone()));
        }
    }

    /// Handles one message, or the end of the connection. False if there was none.
    fn poll(&mut self) -> bool {
        match self.connection.as_ref().and_then(Connection::receive) {
            Some(Ok((message, _))) => {
                self.hear(&message).unwrap_or_else(|fault| self.reject(&fault))
            }
            Some(Err(End::Fault(fault))) => self.reject(&fault),
            Some(Err(End::Closed | End::Silent)) => {
                self.connection = None;
                self.events.change_to(LinkState::Lost);
            }
            None => return false,
        }
        true
    }
}

impl Link for Host {
    fn next_event(&mut self) -> Option<LinkEvent> {
        if self.events.queue.is_empty() {
            self.flush();
            self.watch_flag();
            self.wake.clone().look(|| self.events.queue.is_empty() && self.poll());
            while self.events.queue.is_empty()
                && let Some(arrival) = self.listener.next_guest()
            {
                self.admit(arrival);
            }
        }
        self.events.queue.pop_front()
    }

    fn propose(&mut self, act: Act) -> Result<(), Box<dyn Error + Send + Sync>> {
        if self.newest.is_none() {
            return Err(Objection::Alone.into());
        }
        self.watch_flag();
        Ok(self.take_step(self.referee.local(), Deed::Act(act))?)
    }

    fn status(&self) -> LinkStatus {
        let mut status = self.status.clone();
        (status.state, status.request) = (self.events.state().clone(), self.referee.request);
        status.terms = self.referee.terms;
        status.can_negotiate = self.version() > FIRST_VERSION;
        status
    }

    fn note_suspension(&mut self, time: Duration) {
        if self.running_clock().is_some_and(|(player, _)| player == self.referee.remote()) {
            self.charged += time.min(self.charged.elapsed());
            self.charge();
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if self.events.queue.is_empty() {
            self.flush();
        }
        self.connection
            .take()
            .into_iter()
            .for_each(|connection| connection.close(Message::bye(Reason::Left)));
    }
}
