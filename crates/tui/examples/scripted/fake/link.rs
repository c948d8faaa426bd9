//! A friend in another terminal who follows cues, on a link that opens no socket and runs no clock.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe_domain::{
    Act, Cell, Engine, Link, LinkEvent, LinkState, LinkStatus, Network, Outcome, Player, Record,
    Request, Role,
};

use super::engine::Script;

/// What the friend does next. A cue that is not possible yet waits until it is.
#[derive(Clone, Debug)]
pub(crate) enum Cue {
    /// The friend arrives or leaves, or the link fails.
    Becomes(LinkState),
    Does(Act),
    /// Agrees to what has been asked, or else plays the first free cell.
    Replies,
}

/// Clones share their cues, so a test can give more while the link is open.
#[derive(Clone)]
pub(crate) struct FakeFriend {
    script: Script,
    /// How long the friend waits after each event.
    pace: Duration,
    cues: Rc<RefCell<VecDeque<Cue>>>,
}

impl FakeFriend {
    pub(crate) fn new(script: Script, pace: Duration) -> Self {
        Self { script, pace, cues: Rc::default() }
    }

    pub(crate) fn cue(&self, cues: impl IntoIterator<Item = Cue>) {
        self.cues.borrow_mut().extend(cues);
    }
}

impl Network for FakeFriend {
    fn open(
        &self,
        role: Role,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> Result<Box<dyn Link>, Box<dyn Error + Send + Sync>> {
        let mut status = LinkStatus::default();
        status.can_negotiate = true;
        let game = match role {
            Role::Host { record, lan, .. } => {
                status.invitation = Some("192.0.2.1:4000/1234-5678-9012-3456-7890".into());
                status.is_local_only = !lan;
                record
            }
            // An invitation that is a list of moves stands for a host who has played them.
            Role::Guest { invitation, .. } => Record::default()
                .with_moves(Cell::parse_list(&invitation).unwrap_or_default())
                .with_remote(Some(Player::X)),
            _ => return Err("the fake has no such role".into()),
        };
        let (friend, events, due) = (self.clone(), VecDeque::new(), Instant::now());
        let mut link = FakeLink { friend, game, status, events, due, wake: wake.into() };
        link.pause();
        Ok(Box::new(link))
    }
}

struct FakeLink {
    friend: FakeFriend,
    game: Record,
    status: LinkStatus,
    events: VecDeque<LinkEvent>,
    /// When the friend may act again.
    due: Instant,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl FakeLink {
    fn pause(&mut self) {
        let (pace, wake) = (self.friend.pace, Arc::clone(&self.wake));
        self.due = Instant::now() + pace;
        thread::spawn(move || {
            thread::sleep(pace);
            wake();
        });
    }

    /// `None` if the cue is not possible yet.
    fn follow(&mut self, cue: Cue) -> Option<()> {
        let friend = self.game.remote()?;
        match cue {
            _ if self.status.is_closed() => None,
            Cue::Becomes(state) => {
                if (&self.status.state, &state) == (&LinkState::Waiting, &LinkState::Connected) {
                    let status = self.friend.script.review(&self.game).ok()?.status();
                    self.events.push_back(match status.outcome() {
                        None => LinkEvent::Started(self.game.clone()),
                        Some(_) => LinkEvent::Shown(self.game.clone()),
                    });
                }
                self.status.state = state.clone();
                self.events.push_back(LinkEvent::Changed(state));
                Some(())
            }
            Cue::Does(act) => self.apply(friend, act),
            Cue::Replies if self.status.request.is_some() => self.apply(friend, Act::Answer(true)),
            Cue::Replies => {
                let free = self.friend.script.review(&self.game).ok()?.legal_cells().iter().next();
                self.apply(friend, Act::Move(free?))
            }
        }
    }

    /// `None` if the act is not allowed now.
    fn apply(&mut self, player: Player, act: Act) -> Option<()> {
        let (game, view) = (self.game.clone(), self.friend.script.review(&self.game).ok()?);
        let (to_move, request) = (view.status().to_move(), self.status.request);
        let is_to_act = to_move.is_some() && game.to_act() == player;
        let (game, event) = match (act, request.filter(|&(asker, _)| asker != player)) {
            _ if self.status.state == LinkState::Waiting || self.status.is_closed() => return None,
            (Act::Move(cell), _) if is_to_act && view.legal_cells().contains(cell) => {
                (game.then(cell), LinkEvent::Played(cell))
            }
            (Act::Choose(choice), _) if is_to_act => {
                (game.choosing(choice)?, LinkEvent::Chose(choice))
            }
            (Act::Propose(_), _) if to_move.is_none() && request.is_none() => {
                (game, LinkEvent::Asked(player, Request::OtherTerms))
            }
            (Act::Answer(true), Some((_, Request::OtherTerms))) => {
                let next = game.rematch(view.status()).with_terms(self.status.terms?).ok()?;
                (next.clone(), LinkEvent::Started(next))
            }
            (Act::Answer(true), Some((_, Request::Draw))) => {
                (game.with_ending(Some(Outcome::Agreement)), LinkEvent::Ended(Outcome::Agreement))
            }
            (Act::Resign, _) if to_move.is_some() => {
                (game.with_resigned(Some(player)), LinkEvent::Resigned(player))
            }
            (Act::Answer(true) | Act::Ask(Request::Rematch), Some((_, Request::Rematch))) => {
                (game.rematch(view.status()), LinkEvent::Started(game.rematch(view.status())))
            }
            (Act::Answer(true), Some((asker, _))) => {
                let keep = game.moves_after_take_back(&view, Some(asker))?;
                (game.truncated(keep), LinkEvent::TakenBack(keep))
            }
            (Act::Answer(false), Some((asker, asked))) => (game, LinkEvent::Declined(asker, asked)),
            (Act::Ask(asked), _) if request.is_none() => {
                let is_possible = match asked {
                    Request::TakeBack => game.moves_after_take_back(&view, Some(player)).is_some(),
                    Request::Draw => to_move.is_some(),
                    _ => to_move.is_none(),
                };
                is_possible.then_some((game, LinkEvent::Asked(player, asked)))?
            }
            _ => return None,
        };
        self.status.request =
            if let LinkEvent::Asked(asker, asked) = event { Some((asker, asked)) } else { None };
        self.status.terms = if let Act::Propose(terms) = act { Some(terms) } else { None };
        self.game = game;
        self.events.push_back(event);
        Some(())
    }
}

impl Link for FakeLink {
    fn next_event(&mut self) -> Option<LinkEvent> {
        if self.events.is_empty() && Instant::now() >= self.due {
            let cue = self.friend.cues.borrow().front().cloned()?;
            self.follow(cue)?;
            self.friend.cues.borrow_mut().pop_front();
        }
        self.events.pop_front().inspect(|_| self.pause())
    }

    fn propose(&mut self, act: Act) -> Result<(), Box<dyn Error + Send + Sync>> {
        let own = self.game.remote().map(Player::opponent);
        own.and_then(|own| self.apply(own, act)).ok_or_else(|| "that is not possible now".into())
    }

    fn status(&self) -> LinkStatus {
        self.status.clone()
    }
}
