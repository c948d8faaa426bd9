//! Commands that work on any board in sight, live or replayed.

use tictactoe_domain::{Engine, StartError};

use crate::screen::input::Command;
use crate::screen::input::keys::Context;
use crate::screen::model::{Dialog, Games, Model, Setup};
use crate::session::Action;

impl<E: Engine> Model<E> {
    pub(super) fn on_board(&mut self, command: Command) -> Result<(), StartError> {
        match command {
            _ if self.with_friend(command) => {}
            Command::Do(Action::Help) => self.dialog = Some(Dialog::Help(0)),
            Command::Games => self.dialog = Some(Dialog::Games(Games::default())),
            Command::NewGame => {
                let last = self
                    .last_visit
                    .as_ref()
                    .filter(|_| self.is_first_game && self.replay.is_none())
                    .map(|game| &game.record);
                self.dialog = last.or(self.shown().map(|(record, _)| record)).map(|record| {
                    Dialog::Setup(Setup::like(record, self.settings.network.is_some()))
                });
            }
            Command::GoOn | Command::FiveInARow | Command::PlayComputer => {
                return self.quick_start(command).map_or(Ok(()), |record| self.start(record));
            }
            Command::Values => self.coach.values = !self.coach.values,
            Command::Numbers => {
                self.shows_numbers = !self.shows_numbers;
                let is_cramped = self
                    .areas()
                    .is_some_and(|areas| areas.board.cells().any(|(_, inside)| inside.width < 3));
                self.note = (self.shows_numbers && is_cramped)
                    .then(|| "Move numbers need a larger window".into());
            }
            Command::Move(right, up) if self.board_context() == Context::Over => {
                return self.on_board(Command::Scroll(right, up));
            }
            Command::Do(Action::Hint) => self.coach.hint = true,
            Command::Scroll(right, up) => {
                let (x, y) = self.viewport.scroll;
                self.viewport.scroll =
                    (x.saturating_add_signed(right), y.saturating_add_signed(-up));
                if self.board_context() == Context::Playing {
                    return self.in_game(Command::Move(right, up));
                }
            }
            _ if self.replay.is_some() => return self.in_replay(command),
            _ => return self.in_game(command),
        }
        Ok(())
    }
}
