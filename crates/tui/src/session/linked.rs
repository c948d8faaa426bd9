//! A game with a friend in another terminal. Acts go to the link, and come back as its events.

use tictactoe_domain::{Act, Engine, Game, Link, LinkEvent, Request, Role};

use super::action::Action;
use super::current::{Actor, CurrentGame};
use super::error::SessionError;
use super::settings::Settings;
use crate::Error;

impl<E: Engine> Settings<E> {
    pub(crate) fn open_link(&self, role: Role) -> Result<Box<dyn Link>, Error> {
        let network =
            self.network.as_ref().ok_or_else(|| Error::Link("there is no network".into()))?;
        let wake = self.wake.clone();
        network.open(role, Box::new(move || wake())).map_err(|cause| Error::Link(cause.to_string()))
    }

    /// Makes `session` what `event` says. An error means that the link and the engine disagree.
    pub(crate) fn follow(
        &mut self,
        session: &mut Option<CurrentGame<E::Game>>,
        event: &LinkEvent,
    ) -> Result<(), Error> {
        let outcome = match (event, &mut *session) {
            (LinkEvent::Started(record), _) => {
                // The old game is left before the new one starts, so that observers hear of them in order.
                *session = None;
                *session = Some(CurrentGame::new(self.engine.start(record)?, self.think_time));
                Ok(())
            }
            (&LinkEvent::Played(cell), Some(session)) => session.place(cell, None).map(drop),
            (&LinkEvent::Resigned(player), Some(session)) => session.give_up(player).map(drop),
            (&LinkEvent::TakenBack(keep), Some(session)) => session.go_back(keep).map(drop),
            _ => Ok(()),
        };
        outcome.map_err(|cause| Error::Link(cause.to_string()))
    }
}

impl<G: Game> CurrentGame<G> {
    /// Whether hints, values and reviews are off, as they are against a friend until the end.
    pub(crate) fn is_unaided(&self) -> bool {
        self.record().remote().is_some() && !self.is_over()
    }

    /// What `action` means in a linked game.
    pub(crate) fn propose_action(
        &mut self,
        link: &mut dyn Link,
        action: Action,
    ) -> Result<(), SessionError> {
        let act = match (action, self.actor()) {
            (Action::Play(_) | Action::Resign, None) => return Err(SessionError::GameOver),
            (Action::Play(_), Some(Actor::Friend(player))) => {
                return Err(SessionError::FriendsTurn(player));
            }
            // Our own engine refuses it, which puts it on record.
            (Action::Play(cell), _) if !self.view().legal_cells().contains(cell) => {
                return self.place(cell, None).map(drop);
            }
            (Action::Play(cell), _) => Act::Move(cell),
            (Action::Resign, _) => Act::Resign,
            (Action::Undo, _) => Act::Ask(Request::TakeBack),
            (Action::Restart, _) => Act::Ask(Request::Rematch),
            (Action::Hint | Action::Review, Some(_)) => return Err(SessionError::Unaided),
            _ => return Err(SessionError::NotWithAFriend),
        };
        propose(link, act)
    }
}

pub(crate) fn propose(link: &mut dyn Link, act: Act) -> Result<(), SessionError> {
    link.propose(act).map_err(|cause| SessionError::Link(cause.to_string()))
}
