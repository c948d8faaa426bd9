//! Commands and events of a game with a friend in another terminal.

use tictactoe_domain::{Act, Engine, LinkEvent, LinkState, Player, Record, Role};

use crate::Error;
use crate::screen::input::Command;
use crate::screen::model::{Alert, Dialog, Model, Place, TextField};
use crate::session::{Action, SessionError, propose};
use crate::text::{self, link};

impl<E: Engine> Model<E> {
    /// Takes in all that has happened on the link. Call it after every input and wake.
    pub(crate) fn follow_link(&mut self) -> Result<(), Error> {
        while let Some(friend) = &mut self.friend {
            let event = friend.link.next_event();
            friend.status = friend.link.status();
            let Some(event) = event else { break };
            self.settings.follow(&mut self.session, &event)?;
            self.take_note_of(&event);
            self.refresh();
        }
        Ok(())
    }

    fn take_note_of(&mut self, event: &LinkEvent) {
        let (Some(friend), Some(session)) = (&mut self.friend, &self.session) else { return };
        let (record, name) = (session.record(), link::friend(Some(session.record())));
        let actor = match *event {
            LinkEvent::Played(cell) => session.view().board().mark(cell),
            LinkEvent::Resigned(player) | LinkEvent::Asked(player, _) => Some(player),
            LinkEvent::Declined(asker, _) => Some(asker.opponent()),
            _ => record.remote(),
        };
        let is_arrival = *event == LinkEvent::Changed(LinkState::Connected);
        let alert = if is_arrival { Alert::Arrival } else { Alert::News };
        friend.alert = friend.alert.max((actor == record.remote()).then_some(alert));
        self.note = match event {
            LinkEvent::Declined(..) if actor == record.remote() => Some(format!("{name} says no")),
            LinkEvent::TakenBack(_) => Some("The take-back is agreed".into()),
            _ => None,
        };
        let is_over = session.is_over();
        self.dialog.take_if(|dialog| match dialog {
            Dialog::Link => is_arrival,
            Dialog::ConfirmResign => is_over,
            // They would give hints for a game that is in play again.
            Dialog::Games(_) => !is_over && !friend.status.is_closed(),
            _ => false,
        });
        if let LinkEvent::Started(_) | LinkEvent::TakenBack(_) = event {
            (friend.lobby, self.replay, self.coach.values) = (None, None, false);
        }
        if let LinkEvent::Started(record) = event {
            self.viewport.cursor = record.rules().size().center();
            self.center();
        }
    }

    /// Gives false for a command that means the same as in any game.
    pub(super) fn with_friend(&mut self, command: Command) -> bool {
        let (is_unaided, is_live) = (self.is_unaided(), self.replay.is_none());
        let (Some(friend), Some(session)) = (&mut self.friend, &mut self.session) else {
            return false;
        };
        let outcome = match command {
            _ if command.is_aid() && is_unaided => Err(SessionError::Unaided),
            Command::Do(Action::Answer(consent)) => {
                propose(&mut *friend.link, Act::Answer(consent))
            }
            Command::Invitation if friend.status.invitation.is_some() => {
                self.dialog = Some(Dialog::Link);
                Ok(())
            }
            _ if !is_live => return false,
            Command::Do(Action::Rematch) => {
                session.propose_action(&mut *friend.link, Action::Restart)
            }
            // A held Enter goes on after the winning move, and must not cover the result.
            Command::Do(Action::Play(_)) if session.is_over() => Ok(()),
            Command::Do(action @ (Action::Play(_) | Action::Undo | Action::Restart)) => {
                if let Action::Play(cell) = action
                    && session.record().rules().size().contains(cell)
                {
                    self.viewport.cursor = cell;
                }
                session.propose_action(&mut *friend.link, action)
            }
            _ => return false,
        };
        self.report(outcome);
        true
    }

    /// Hosts `record` as X, or asks for an invitation. Gives false if that fails.
    pub(super) fn invite(&mut self, record: Record, place: Place) -> bool {
        let mut names = record.names().clone();
        names[Player::X] = names[Player::X].take().or(self.settings.own_name.clone());
        let Place::Host { lan } = place else {
            self.dialog = Some(Dialog::Join(TextField::default(), names[Player::X].take()));
            return true;
        };
        self.try_link(Role::host(record.with_names(names).with_remote(Some(Player::O)), lan))
    }

    /// Gives false, with a note, if the link cannot be opened.
    pub(super) fn try_link(&mut self, role: Role) -> bool {
        self.note = self.open_link(role).err().map(|error| text::sentence(&error.to_string()));
        self.note.is_none()
    }
}
