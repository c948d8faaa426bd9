//! Commands in the live game.

use tictactoe_domain::Engine;

use crate::screen::input::Command;
use crate::screen::model::{Dialog, Model};
use crate::session::Action;

impl<E: Engine> Model<E> {
    pub(super) fn in_game(&mut self, command: Command) {
        let Some(game) = self.session.game() else { return };
        let size = game.record().rules().size();
        match command {
            Command::Move(right, up) => self.viewport.move_cursor(size, right, up),
            Command::Accept => self.act(Action::Play(self.viewport.cursor)),
            Command::Digit(digit @ 1..) if self.has_digit_keys() => {
                let play = size.cells().nth(digit - 1).map(|cell| Command::Do(Action::Play(cell)));
                play.into_iter().for_each(|play| self.in_game(play));
            }
            Command::Do(Action::Play(cell)) if size.contains(cell) => {
                self.viewport.cursor = cell;
                self.act(Action::Play(cell));
            }
            Command::Do(Action::Undo) => {
                self.act(Action::Undo);
                self.pause_for(3);
            }
            Command::Do(Action::Resign) => match game.acting_person() {
                Ok(_) => self.dialog = Some(Dialog::ConfirmResign),
                Err(error) => self.note = Some(error.to_string()),
            },
            Command::Do(Action::Review) => {
                self.in_game(Command::Watch(usize::MAX));
                self.in_lesson(command);
            }
            Command::Do(action) => self.act(action),
            Command::Watch(_) => {
                let watched = self.study_own_game(game.record().clone());
                self.report(watched);
                let note = self.note.take();
                self.in_study(command);
                self.note = note;
            }
            Command::BackToStudy => self.back_to_study(),
            Command::Prompt => self.dialog = Some(Dialog::Prompt(Default::default())),
            _ => {}
        }
    }
}
