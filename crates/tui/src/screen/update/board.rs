//! Commands that work on any board in sight, live or studied.

use tictactoe_domain::Engine;

use crate::screen::input::Command;
use crate::screen::input::keys::Context;
use crate::screen::model::{Dialog, Games, Mode, Model, NewGame, Next};
use crate::session::Action;

impl<E: Engine> Model<E> {
    pub(super) fn on_board(&mut self, command: Command) {
        match command {
            _ if command.is_aid()
                && let Some(error) = self.session.why_unaided() =>
            {
                self.note = Some(error.to_string());
            }
            Command::Do(answer @ Action::Answer(_)) => self.act(answer),
            Command::Do(Action::Help) => self.dialog = Some(Dialog::Help(0)),
            Command::Games => self.dialog = Some(Dialog::Games(Games::default())),
            Command::Invitation => self.dialog = self.session.invitation().map(|_| Dialog::Link),
            Command::NewGame => {
                let is_first = self.is_first_game && self.viewer().is_none();
                let last = self.last_visit.as_ref().filter(|_| is_first).map(|game| &game.record);
                let has_network = self.session.settings.network.is_some();
                let before = self.attempt().map(|_| &self.training.last_game);
                let like = last.or(before).or(self.shown().map(|(record, _)| record));
                let can_propose = self.session.has_friend()
                    && self.session.game().is_some_and(|game| game.is_over());
                let form = |record| NewGame::like(record, has_network, can_propose);
                self.dialog = like.map(form).map(Dialog::NewGame);
            }
            Command::Puzzles if self.offers_puzzles() => _ = self.go_to(Next::Puzzles),
            Command::Puzzles if self.training.trainer.is_some() => {
                self.note = Some("The puzzles can wait until this game is over".into());
            }
            Command::Progress if self.training.trainer.is_some() => {
                self.training.progress = None;
                self.training.wants_progress.get_or_insert_default();
                self.dialog = Some(Dialog::Progress(0));
            }
            Command::GoOn | Command::NextGame | Command::FiveInARow | Command::PlayComputer => {
                if let Some(record) = self.quick_start(command) {
                    self.go_to(Next::Game(record));
                }
            }
            Command::Values => self.coach.values = !self.coach.values,
            Command::Numbers => {
                self.shows_numbers = !self.shows_numbers;
                self.note = (self.shows_numbers && !self.has_room_for_numbers())
                    .then(|| "Move numbers need a larger window".into());
            }
            Command::Move(right, up)
                if matches!(self.board_context(), Context::Over | Context::Choosing) =>
            {
                self.on_board(Command::Scroll(right, up));
            }
            Command::Do(Action::Hint) if self.attempt().is_none() => self.coach.hint = true,
            Command::Scroll(right, up) => {
                let (x, y) = self.viewport.scroll;
                self.viewport.scroll =
                    (x.saturating_add_signed(right), y.saturating_add_signed(-up));
                if self.cursor().is_some() {
                    self.on_board(Command::Move(right, up));
                }
            }
            _ => match self.mode {
                Mode::Lobby(_) => {}
                Mode::Play => self.in_game(command),
                Mode::Puzzle(_) => self.in_puzzle(command),
                Mode::Study(_) => self.in_study(command),
            },
        }
    }
}
