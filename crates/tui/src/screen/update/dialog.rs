//! Commands while a dialog is open.

use tictactoe_domain::{Engine, Record, Role, Series, StartError};

use crate::screen::input::Command;
use crate::screen::model::{Dialog, Model, Place};
use crate::session::Action;

impl<E: Engine> Model<E> {
    /// `dialog` stays closed unless this puts it back.
    pub(super) fn in_dialog(
        &mut self,
        mut dialog: Dialog,
        command: Command,
    ) -> Result<(), StartError> {
        match (&mut dialog, command) {
            (_, Command::Close) | (Dialog::Help(_), Command::Do(Action::Help)) => return Ok(()),
            (Dialog::Help(first), Command::Move(0, up) | Command::Scroll(0, up)) => {
                *first = first.saturating_add_signed(-up).min(self.help_overflow());
            }
            (Dialog::Help(_) | Dialog::Prompt(_), _) => return self.on_board(command),

            (Dialog::ConfirmResign, Command::Accept) => {
                let outcome = match (&mut self.session, &mut self.friend) {
                    (Some(session), Some(friend)) => {
                        session.propose_action(&mut *friend.link, Action::Resign)
                    }
                    (Some(session), None) => session.resign().map(drop),
                    (None, _) => Ok(()),
                };
                self.report(outcome);
                return Ok(());
            }

            (Dialog::Link, Command::NewGame) if self.session.is_none() => {
                return self.on_board(command);
            }
            (Dialog::Join(typed, name), Command::Accept) => {
                let role = Role::guest(typed.text(), name.clone());
                if self.try_link(role) {
                    return Ok(());
                }
            }

            (Dialog::Setup(setup), Command::Accept) => match (setup.record(), setup.place) {
                (Ok(record), None | Some(Place::Here)) => return self.start_as_set_up(record),
                (Ok(record), Some(place)) => {
                    if self.invite(record, place) {
                        return Ok(());
                    }
                }
                (Err(cause), _) => self.note = Some(cause.to_string()),
            },
            (Dialog::Setup(setup), Command::Move(right, up)) => setup.step(right, up),
            (Dialog::Setup(setup), Command::Set(field, value)) => setup.set(field, value),
            (Dialog::Setup(setup), Command::Digit(digit)) => {
                self.note = setup.type_digit(digit).err()
            }

            (Dialog::Games(games), Command::Move(right, up) | Command::Scroll(right, up)) => {
                games.choose(games.chosen.saturating_add_signed(10 * right - up));
            }
            (Dialog::Games(games), Command::Pick(row)) => games.choose(row),
            (Dialog::Games(games), Command::Accept) => {
                if let Some(game) = games.chosen_game() {
                    self.note =
                        game.damaged.then(|| "Damaged: only its first part is known".into());
                    return self.watch(game.continuation(), false);
                }
            }
            (Dialog::Games(games), Command::PlayOn) => match games.chosen_game() {
                Some(game) if game.damaged || game.status.outcome().is_some() => {
                    self.note = Some("Watch this one, and play on from a move".into());
                }
                Some(game) => {
                    let mut record = game.continuation();
                    if games.newest_in_series(game).is_some_and(|newest| game.is_passed_by(newest))
                    {
                        record = record.with_series(Series::default());
                    }
                    return self.start(record);
                }
                None => {}
            },
            _ => {}
        }
        self.dialog = Some(dialog);
        Ok(())
    }

    /// The score is kept if the rules and the players are the same as before, outside a best-of.
    fn start_as_set_up(&mut self, record: Record) -> Result<(), StartError> {
        if let Err(error) = self.settings.engine.review(&record) {
            self.note = Some(error.to_string());
            return Ok(());
        }
        let is_same = |next: &Record| {
            next.series().best_of.is_none() && next.clone().with_series(Series::default()) == record
        };
        let same = self
            .session
            .as_ref()
            .filter(|_| self.friend.is_none())
            .map(|session| session.restart())
            .filter(is_same);
        self.start(same.unwrap_or(record))
    }
}
