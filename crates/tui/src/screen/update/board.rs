//! Commands that work on any board in sight, live or replayed.

use tictactoe_domain::{Engine, StartError};

use crate::screen::input::Command;
use crate::screen::model::{Dialog, Games, Model, Setup};
use crate::session::Action;

impl<E: Engine> Model<E> {
    pub(super) fn on_board(&mut self, command: Command) -> Result<(), StartError> {
        match command {
            Command::Do(Action::Help) => self.dialog = Some(Dialog::Help(0)),
            Command::Games => self.dialog = Some(Dialog::Games(Games::default())),
            Command::NewGame => {
                self.dialog = self.shown().map(|(record, _)| Dialog::Setup(Setup::like(record)));
            }
            Command::Values => self.coach.values = !self.coach.values,
            Command::Do(Action::Hint) => self.coach.hint = true,
            Command::Scroll(right, up) => {
                let (x, y) = self.scroll;
                self.scroll = (x.saturating_add_signed(right), y.saturating_add_signed(-up));
                if self.replay.is_none() {
                    return self.in_game(Command::Move(right, up));
                }
            }
            _ if self.replay.is_some() => return self.in_replay(command),
            _ => return self.in_game(command),
        }
        Ok(())
    }
}
