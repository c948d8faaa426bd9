//! The guest's end of the link.

use std::error::Error;
use std::io;
use std::time::Instant;

use tictactoe_domain::{Act, Link, LinkEvent, LinkState, LinkStatus, Name, Record, Request};

use super::belief::catch_up;
use super::connection::{Connection, End, SILENCE};
use super::dialer::{Answer, Dialer};
use super::events::Events;
use super::invitation::Invitation;
use super::known::{Known, Pending};
use super::naming::{Naming, Recall};
use super::referee::{Deed, Objection, Referee};
use super::state::GameState;
use super::wake::Wake;
use super::watch::{Watch, check_return};
use super::way_back::{LastWayBack, WayBack};
use super::wire::{
    Bye, FIRST_VERSION, Fault, Hello, Message, NEWEST_VERSION, Reason, Step, unreadable,
};
use crate::log::new_id;

/// More steps than an honest host sends before their state.
const MOST_UNCONFIRMED: usize = 64;

enum Line {
    Dialing(Dialer),
    Open(Connection),
    Closed,
}

pub(super) struct Guest {
    invitation: Invitation,
    hello: Hello,
    wake: Wake,
    naming: Naming,
    way_back: LastWayBack,
    line: Line,
    /// That of the host's last welcome.
    version: u64,
    /// When the host first let it in.
    welcomed: Option<Instant>,
    /// `None` until the host has said what the game is.
    known: Option<Known>,
    /// What the host says from now on has not happened before this time.
    heard: Instant,
    pending: Option<Pending>,
    /// Steps count only once the state after them has come, and agrees. Each is with its `heard`.
    unconfirmed: Vec<(Step, Instant)>,
    events: Events,
}

impl Guest {
    pub(super) fn new(
        invitation: Invitation,
        name: Option<Name>,
        recall: Recall,
        way_back: LastWayBack,
        wake: Wake,
    ) -> io::Result<Self> {
        let hello = Hello {
            v: Some(FIRST_VERSION),
            max_v: NEWEST_VERSION.into(),
            code: invitation.code.clone(),
            name: name.as_ref().map(Name::to_string),
            guest: new_id().map(|id| id.to_string()),
            seq: None,
        };
        let line =
            Line::Dialing(Dialer::start(invitation.clone(), hello.clone(), false, wake.clone())?);
        way_back.replace(Some(WayBack::Join(invitation.clone(), name.clone())));
        let naming = Naming { side: Referee::local, name, recall };
        let (welcomed, known, pending, unconfirmed, events) = Default::default();
        Ok(Self {
            invitation,
            hello,
            wake,
            naming,
            way_back,
            line,
            version: FIRST_VERSION,
            welcomed,
            known,
            heard: Instant::now(),
            pending,
            unconfirmed,
            events,
        })
    }

    /// Handles one thing from the network. False if there was none.
    fn poll(&mut self) -> bool {
        let outcome = match &self.line {
            Line::Open(connection) => {
                connection.receive().map(|received| {
                    let (message, sent_after) = received?;
                    // What was missed during a drop is older than its line.
                    if *self.events.state() != LinkState::Lost {
                        self.heard = sent_after;
                    }
                    self.hear(message).map_err(End::Fault)
                })
            }
            Line::Dialing(dialer) => dialer.answer().map(|answer| self.take_answer(answer)),
            Line::Closed => None,
        };
        match outcome {
            None => return false,
            Some(Ok(())) => {}
            Some(Err(End::Closed | End::Silent)) => self.dial_again(),
            Some(Err(End::Fault(fault))) => {
                self.hang_up(Message::complaint(&fault));
                self.close(LinkState::Failed(format!("the host sent {fault}")));
            }
        }
        true
    }

    fn take_answer(&mut self, answer: Answer) -> Result<(), End> {
        let (first, socket) = match answer {
            Ok(answer) => answer,
            Err(error) => {
                self.close(LinkState::Failed(error.to_string()));
                return Ok(());
            }
        };
        let connection = Connection::start(socket, true, self.wake.clone());
        self.line = Line::Open(connection.map_err(|_| End::Closed)?);
        match first {
            Message::Welcome { v: Some(version @ FIRST_VERSION..=NEWEST_VERSION) } => {
                self.version = version;
                self.welcomed.get_or_insert_with(Instant::now);
            }
            Message::Welcome { v } => {
                self.hang_up(Message::wrong_version(NEWEST_VERSION));
                self.close(state_after(&Bye { v, reason: Some(Reason::Version), cause: None }));
            }
            Message::Bye(bye) => self.close(state_after(&bye)),
            _ => return Err(End::Fault(Fault::OutOfPlace)),
        }
        Ok(())
    }

    fn dial_again(&mut self) {
        if self.known.is_none() && self.welcomed.is_some_and(|time| time.elapsed() >= SILENCE) {
            let cause = "the host let you in, but never sent the state of the game";
            return self.close(LinkState::Failed(cause.into()));
        }
        self.unconfirmed.clear();
        self.pending.iter_mut().for_each(|pending| pending.sent = None);
        let hello = Hello { seq: self.referee().map(|referee| referee.seq), ..self.hello.clone() };
        match Dialer::start(self.invitation.clone(), hello, true, self.wake.clone()) {
            Ok(dialer) => self.line = Line::Dialing(dialer),
            Err(error) => return self.close(LinkState::Failed(error.to_string())),
        }
        if *self.events.state() == LinkState::Connected {
            self.events.change_to(LinkState::Lost);
        }
    }

    fn referee(&self) -> Option<&Referee> {
        self.known.as_ref().map(|known| &known.referee)
    }

    fn hear(&mut self, message: Message) -> Result<(), Fault> {
        match message {
            Message::Bye(bye) => self.close(state_after(&bye)),
            Message::State { seq, game } => {
                let game =
                    GameState::read(game, self.version > FIRST_VERSION).map_err(unreadable)?;
                match self.known.clone() {
                    Some(known) => self.confirm(known, seq, &game)?,
                    None => self.enter(seq, &game)?,
                }
            }
            _ => self.check_step(message.as_step(self.version)?)?,
        }
        Ok(())
    }

    /// Takes the first state.
    fn enter(&mut self, seq: u64, game: &GameState) -> Result<(), Fault> {
        let mut referee = game
            .referee(seq)
            .filter(|referee| !referee.record.series().is_over())
            .ok_or(Fault::Unplayable)?;
        game.difference(&referee).map_or(Ok(()), Err)?;
        let (status, logged) = (referee.status(), self.naming.logged(&referee));
        logged.iter().try_for_each(|logged| check_return(&referee, logged))?;
        let name = self.naming.name.as_ref();
        self.events.queue.extend(catch_up(
            &mut referee.record,
            status,
            logged.map(|it| it.game),
            name,
        ));
        let asked = referee.request.map(|(asker, request)| LinkEvent::Asked(asker, request));
        self.events.queue.extend(asked);
        self.known = Some(Known { watch: Watch::start(&referee, self.heard), referee });
        self.be_connected();
        Ok(())
    }

    /// Checks `step` at once, although it is not taken until its state has come.
    fn check_step(&mut self, step: Step) -> Result<(), Fault> {
        let known = self.known.clone().filter(|_| self.unconfirmed.len() < MOST_UNCONFIRMED);
        let mut trial = known.ok_or(Fault::OutOfPlace)?;
        self.unconfirmed.push((step, self.heard));
        self.unconfirmed.iter().try_for_each(|&step| trial.replay(step, self.pending).map(drop))
    }

    /// Replays the unconfirmed steps, and keeps them only if they lead to `game`.
    fn confirm(&mut self, mut known: Known, seq: u64, game: &GameState) -> Result<(), Fault> {
        let (steps, mut events) = (std::mem::take(&mut self.unconfirmed), Vec::new());
        for &step in &steps {
            let (clocks, event, restored) = known.replay(step, self.pending)?;
            events.extend(clocks);
            events.extend(self.naming.events(&mut known.referee, event, || game.series_id()));
            events.extend(restored);
        }
        let Known { referee, watch } = &mut known;
        (seq == referee.seq).then_some(()).ok_or(Fault::History)?;
        if let Some(left) = referee.record.time_control().and(game.time_left()) {
            watch.check(referee, left, Instant::now())?;
            referee.record = referee.record.clone().with_time_left(left);
            events.push(LinkEvent::Clocks(left));
        }
        game.difference(referee).map_or(Ok(()), Err)?;
        let crossed = self.pending.take_if(|pending| pending.step.seq <= seq);
        // This comes first, as a game that the steps end can have no more on its record.
        self.be_connected();
        self.events.queue.extend(events);
        let before = self.known.replace(known).map(|old| old.referee.record).unwrap_or_default();
        let is_taken = |ours: &Pending| steps.iter().any(|&(step, _)| step.untimed() == ours.step);
        if let Some(act) = crossed.filter(|ours| !is_taken(ours)).and_then(Pending::act) {
            self.propose_again(act, before);
        }
        Ok(())
    }

    /// For an act that crossed with the host's: proposes it again if it still means the same.
    fn propose_again(&mut self, act: Act, before: Record) {
        let untimed = |record: Record| record.with_time_control(None);
        let is_meant = self.referee().is_some_and(|now| match act {
            Act::Resign => true,
            // A take-back would now be that of the host's resignation.
            Act::Ask(Request::TakeBack | Request::Rematch) => {
                now.record.ending() == before.ending()
            }
            _ => untimed(now.record.clone()) == untimed(before),
        });
        if !is_meant || self.propose(act).is_err() {
            self.events.queue.push_back(LinkEvent::Lapsed(act));
        }
    }

    fn be_connected(&mut self) {
        if *self.events.state() != LinkState::Connected {
            self.events.change_to(LinkState::Connected);
            self.send_pending();
        }
    }

    fn send_pending(&mut self) {
        if let (Line::Open(connection), LinkState::Connected) = (&self.line, self.events.state())
            && let Some(pending) = &mut self.pending
            && let Ok(step) = Message::step(pending.step, self.version)
        {
            connection.send(step);
            pending.sent = Some(Instant::now());
        }
    }

    fn hang_up(&mut self, bye: Message) {
        if let Line::Open(connection) = std::mem::replace(&mut self.line, Line::Closed) {
            connection.close(bye);
        }
    }

    fn close(&mut self, state: LinkState) {
        self.line = Line::Closed;
        // Joining again would put out whoever has taken its place. Without a host, it can be one.
        let hosting = WayBack::Host { listen: None, lan: false };
        self.way_back.replace((state != LinkState::Replaced).then_some(hosting));
        self.events.queue.extend(self.pending.take().and_then(Pending::act).map(LinkEvent::Lapsed));
        self.events.change_to(state);
    }
}

/// What the host's `bye` means.
fn state_after(bye: &Bye) -> LinkState {
    LinkState::Failed(match bye.reason {
        Some(Reason::Left) | None => return LinkState::Left,
        Some(Reason::Replaced) => return LinkState::Replaced,
        Some(Reason::WrongCode) => {
            "the code is wrong: ask the host for the invitation again".into()
        }
        Some(Reason::Version) => format!(
            "the host speaks protocol version {}, and this release speaks up to {NEWEST_VERSION}: upgrade the older one",
            bye.v.unwrap_or_default()
        ),
        Some(Reason::Fault) => format!("the host ended the link over {}", bye.cause()),
    })
}

impl Link for Guest {
    fn next_event(&mut self) -> Option<LinkEvent> {
        self.wake.clone().look(|| self.events.queue.is_empty() && self.poll());
        self.events.queue.pop_front()
    }

    fn propose(&mut self, act: Act) -> Result<(), Box<dyn Error + Send + Sync>> {
        let referee = self.referee().cloned().filter(|_| !matches!(self.line, Line::Closed));
        let mut trial = referee.ok_or(Objection::Alone)?;
        if self.pending.is_some() {
            return Err(Objection::Pending.into());
        }
        let (player, deed) = (trial.local(), Deed::Act(act));
        let step = Step::new(trial.seq.wrapping_add(1), player, deed);
        Message::step(step, self.version)?;
        trial.apply(player, deed)?;
        self.pending = Some(Pending { step, sent: None });
        self.send_pending();
        Ok(())
    }

    fn status(&self) -> LinkStatus {
        let mut status = LinkStatus::default();
        (status.state, status.is_pending) = (self.events.state().clone(), self.pending.is_some());
        (status.request, status.terms) =
            self.referee().map(|it| (it.request, it.terms)).unwrap_or_default();
        status.can_negotiate = self.version > FIRST_VERSION;
        status
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.hang_up(Message::bye(Reason::Left));
    }
}
