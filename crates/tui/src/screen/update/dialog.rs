//! Commands while a dialog is open.

use tictactoe_domain::{Engine, Player, Record, Role, Series};

use crate::screen::input::Command;
use crate::screen::layout::dialog_room;
use crate::screen::model::{Dialog, Mode, Model, Next, Place, TextField};
use crate::session::Action;

impl<E: Engine> Model<E> {
    /// `dialog` stays closed unless this puts it back.
    pub(super) fn in_dialog(&mut self, mut dialog: Dialog, command: Command) {
        match (&mut dialog, command) {
            (_, Command::Close) | (Dialog::Help(_), Command::Do(Action::Help)) => return,
            (Dialog::Help(first), Command::Move(0, up) | Command::Scroll(0, up)) => {
                *first = first.saturating_add_signed(-up).min(self.help_overflow());
            }
            (Dialog::Progress(first), Command::Move(0, up) | Command::Scroll(0, up)) => {
                let room = usize::from(dialog_room(self.viewport.area).height);
                *first = first
                    .saturating_add_signed(-up)
                    .min(self.progress_rows().len().saturating_sub(room));
            }
            (Dialog::Help(_) | Dialog::Prompt(_), _) => return self.on_board(command),

            (Dialog::ConfirmResign, Command::Accept) => return self.act(Action::Resign),
            (Dialog::ConfirmLeave(next), Command::Accept) => {
                self.leave_for(Next::clone(next));
                return;
            }

            (Dialog::Link, Command::NewGame) if matches!(self.mode, Mode::Lobby(_)) => {
                return self.on_board(command);
            }
            (Dialog::Join(typed, name), Command::Accept) => {
                let role = Role::guest(typed.text(), name.clone());
                if self.go_to(Next::Link(role)) {
                    return;
                }
            }

            (Dialog::NewGame(form), Command::Accept) => match form.record() {
                Ok(record) if self.begin(record.clone(), form.place) => return,
                Ok(_) => {}
                Err(cause) => self.note = Some(cause.to_string()),
            },
            (Dialog::NewGame(form), Command::Move(right, up)) => form.step(right, up),
            (Dialog::NewGame(form), Command::Set(field, value)) => form.set(field, value),
            (Dialog::NewGame(form), Command::Digit(digit)) => {
                self.note = form.type_digit(digit).err()
            }

            (Dialog::Games(games), Command::Move(right, up) | Command::Scroll(right, up)) => {
                games.choose(games.chosen.saturating_add_signed(10 * right - up));
            }
            (Dialog::Games(games), Command::Pick(row)) => games.choose(row),
            (Dialog::Games(games), Command::Accept) => {
                if let Some(game) = games.chosen_game() {
                    self.note =
                        game.damaged.then(|| "Damaged: only its first part is known".into());
                    let watched = self.study_past_game(game);
                    self.report(watched);
                    return;
                }
            }
            (Dialog::Games(games), Command::PlayOn) => match games.chosen_game() {
                Some(game) if game.damaged || game.status.outcome().is_some() => {
                    self.note = Some("Watch this one, and play on from a move".into());
                }
                Some(game) => {
                    let mut record = game.continuation();
                    let newest = games.newest_in_series(game);
                    if newest.is_some_and(|newest| game.is_superseded_by(newest)) {
                        record = record.with_series(Series::default());
                    }
                    self.go_to(Next::Game(record));
                    return;
                }
                None => {}
            },
            _ => {}
        }
        self.dialog = Some(dialog);
    }

    /// Starts `record`, proposes it, hosts it as X, or asks for an invitation. False if the dialog is to stay.
    fn begin(&mut self, record: Record, place: Option<Place>) -> bool {
        let mut names = record.names().clone();
        names[Player::X] = names[Player::X].take().or(self.session.settings.own_name.clone());
        match place.unwrap_or(Place::Here) {
            Place::Here => match self.session.settings.engine.review(&record) {
                Ok(_) => return self.go_to(Next::GameWithScore(record)),
                Err(error) => self.note = Some(error.to_string()),
            },
            Place::Linked => {
                self.act(Action::Propose(record.terms()));
                return self.note.is_none();
            }
            Place::Join => {
                self.dialog = Some(Dialog::Join(TextField::default(), names[Player::X].take()));
            }
            Place::Host { lan } => {
                let hosted = record.with_names(names).with_remote(Some(Player::O));
                return self.go_to(Next::Link(Role::host(hosted, lan)));
            }
        }
        true
    }
}
