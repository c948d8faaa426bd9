//! How the session stands.

use tictactoe_domain::{Engine, LinkState, LinkStatus, Player, Record, Request, Swap2};

use super::action::Action;
use super::current::{Actor, CurrentGame};
use super::error::SessionError;
use super::state::Session;
use super::suggestion::Suggestion;

impl<E: Engine> Session<E> {
    /// `None` until a game has started, and while a new link waits for its first.
    pub(crate) fn game(&self) -> Option<&CurrentGame<E::Game>> {
        self.game.as_ref()
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.game().map(CurrentGame::record)
    }

    pub(crate) fn link(&self) -> Option<&LinkStatus> {
        self.friend.as_ref().map(|friend| &friend.status)
    }

    pub(crate) fn invitation(&self) -> Option<&str> {
        self.link()?.invitation.as_deref()
    }

    /// False where `action` is sure to be refused, whoever's turn it is.
    pub(crate) fn is_possible(&self, action: Action) -> bool {
        match action {
            Action::Undo | Action::Resign | Action::OfferDraw | Action::Rematch
                if self.link().is_some_and(LinkStatus::is_closed) =>
            {
                false
            }
            Action::Undo => self.game().and_then(CurrentGame::moves_after_undo).is_some(),
            Action::OfferDraw => {
                self.game().is_some_and(|game| game.has_person() && !game.is_in_opening())
                    && self.link().is_none_or(|link| link.can_negotiate)
            }
            Action::Redo => self.game().is_some_and(CurrentGame::can_redo),
            _ => true,
        }
    }

    /// Whether moves can be taken back and played again without anybody's consent.
    pub(crate) fn can_rewind(&self) -> bool {
        self.friend.is_none()
    }

    /// The same, as far back as the position after so many `moves`.
    pub(crate) fn can_rewind_to(&self, moves: usize) -> bool {
        self.can_rewind() && moves >= self.record().and_then(Record::swap2).map_or(0, Swap2::stones)
    }

    /// Why hints, and all that leads to them, are off. They are while a game with a friend can go on, even
    /// through another connection; while one has clocks; and in swap2, where the best move is a bad one.
    pub(crate) fn why_unaided(&self) -> Option<SessionError> {
        let is_linked =
            self.link().is_some_and(|link| !link.is_closed() || link.state == LinkState::Replaced);
        let is_timed =
            self.friend.is_none() && self.record().and_then(Record::time_control).is_some();
        match self.game() {
            Some(game) if game.is_over() => None,
            _ if is_linked || is_timed => Some(SessionError::Unaided),
            game => game.filter(|game| game.is_in_opening()).map(|_| SessionError::InOpening),
        }
    }

    pub(crate) fn is_unaided(&self) -> bool {
        self.why_unaided().is_some()
    }

    /// Whether the friend is away, and nothing is trying to bring them back.
    pub(crate) fn is_friend_gone(&self) -> bool {
        let state = self.link().map(|link| &link.state);
        matches!(state, Some(LinkState::Left | LinkState::Replaced | LinkState::Failed(_)))
    }

    /// Whether another game or link would leave a friend who is there, or who may yet finish this game.
    pub(crate) fn has_friend(&self) -> bool {
        self.link().zip(self.game()).is_some_and(|(link, game)| {
            !(link.is_closed() || (game.is_over() && self.is_friend_gone()))
        })
    }

    /// Why the link has ended for good, if that was over a fault.
    pub(crate) fn failure(&self) -> Option<&str> {
        let link = self.link().filter(|link| link.is_closed())?;
        if let LinkState::Failed(cause) = &link.state { Some(cause) } else { None }
    }

    /// The open request, and who made it.
    pub(crate) fn request(&self) -> Option<(Player, Request)> {
        match self.link() {
            Some(link) => link.request,
            None => Some((self.game()?.offer?, Request::Draw)),
        }
    }

    /// The same, if it is for a person here to answer.
    pub(crate) fn asked(&self) -> Option<Request> {
        let (asker, request) = self.request()?;
        self.game()?.is_person(asker.opponent()).then_some(request)
    }

    /// Whether it is for a person here to move, to answer, or to say if there is a next game.
    pub(crate) fn awaits_person(&self) -> bool {
        let (Some(game), link) = (self.game(), self.link().cloned().unwrap_or_default()) else {
            return false;
        };
        let is_asking = link.request.is_some() && self.asked().is_none();
        match game.actor() {
            _ if link.is_pending => false,
            // A friend who has gone will not answer, so the player may give up waiting.
            None => !is_asking || (self.is_friend_gone() && !link.is_closed()),
            _ if is_asking || link.is_closed() => false,
            Some(actor) => matches!(actor, Actor::Person(_)) || self.asked().is_some(),
        }
    }

    /// The level to try next, once the game is over and so is any best-of.
    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        let game = self.game().filter(|game| game.is_over() && !game.score().is_undecided())?;
        let (level, is_up) = self.streak.after(game.record(), game.view().status()).suggestion()?;
        Some(Suggestion { level, is_up })
    }
}
