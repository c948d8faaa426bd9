//! The link to a friend in another terminal. An action goes to the link, and changes the game only
//! when it comes back as an event.

use std::time::Duration;

use tictactoe_domain::{Act, Game, Link, LinkEvent, LinkState, LinkStatus, Note, Request};

use super::action::Action;
use super::current::{Actor, CurrentGame};
use super::error::SessionError;
use super::news::News;

/// Who has done nothing for so long may have looked away.
const LOOKED_AWAY: Duration = Duration::from_secs(5);

pub(super) struct Friend {
    pub(super) link: Box<dyn Link>,
    /// As it was after the last event that was taken.
    pub(super) status: LinkStatus,
    /// After how long without input the news so far is worth the bell.
    pub(super) rings_after: Option<Duration>,
}

impl Friend {
    pub(super) fn new(link: Box<dyn Link>) -> Self {
        Self { status: link.status(), link, rings_after: None }
    }

    pub(super) fn propose(
        &mut self,
        game: &mut CurrentGame<impl Game>,
        action: Action,
    ) -> Result<(), SessionError> {
        let act = match (action, game.actor()) {
            (Action::Play(_) | Action::Choose(_) | Action::Resign | Action::OfferDraw, None) => {
                return Err(SessionError::GameOver);
            }
            (Action::Play(_) | Action::Choose(_), Some(Actor::Friend(player))) => {
                return Err(SessionError::FriendsTurn(player));
            }
            (Action::Play(_), _) if !game.record().due_choices().is_empty() => {
                return Err(SessionError::ChoiceDue);
            }
            (Action::Choose(choice), _) if !game.record().due_choices().contains(&choice) => {
                return Err(SessionError::NoSuchChoice);
            }
            (Action::Undo, _) if game.moves_after_undo().is_none() => {
                return Err(game.nothing_to_undo());
            }
            // Our own engine refuses it, which puts it on record.
            (Action::Play(cell), _) if !game.view().legal_cells().contains(cell) => {
                return game.place(cell, None).map(drop);
            }
            (Action::Play(cell), _) => Act::Move(cell),
            (Action::Choose(choice), _) => Act::Choose(choice),
            (Action::OfferDraw, _) => Act::Ask(Request::Draw),
            (Action::Propose(terms), _) => Act::Propose(terms),
            (Action::Resign, _) => Act::Resign,
            (Action::Undo, _) => Act::Ask(Request::TakeBack),
            (Action::Restart | Action::Rematch, _) => Act::Ask(Request::Rematch),
            (Action::Answer(consent), _) => Act::Answer(consent),
            _ => return Err(SessionError::NotWithAFriend),
        };
        self.link.propose(act).map_err(|cause| SessionError::Link(cause.to_string()))
    }

    /// The friend's arrival always rings. Their other news rings for a player who may have looked away.
    pub(super) fn consider_bell(&mut self, news: &News, game: &CurrentGame<impl Game>) {
        if *news == News::Link(LinkState::Connected) {
            self.rings_after = Some(Duration::ZERO);
        } else if !news.actor().is_some_and(|player| game.is_person(player)) {
            self.rings_after.get_or_insert(LOOKED_AWAY);
        }
    }
}

/// What there is to put on record of an event that changes no position.
pub(super) fn note_of(event: &LinkEvent) -> Option<Note> {
    Some(match *event {
        LinkEvent::Asked(asker, request) => Note::Asked(asker, request),
        LinkEvent::Declined(asker, request) => Note::Declined(asker, request),
        LinkEvent::Changed(LinkState::Connected) => Note::LinkConnected,
        LinkEvent::Changed(LinkState::Lost) => Note::LinkLost,
        LinkEvent::Changed(LinkState::Left) => Note::FriendLeft,
        LinkEvent::Changed(LinkState::Replaced) => Note::GuestReplaced,
        LinkEvent::Changed(LinkState::Failed(_)) => Note::LinkFailed,
        _ => return None,
    })
}
