//! Commands in the live game.

use tictactoe_domain::{Engine, StartError};

use crate::screen::input::Command;
use crate::screen::model::{Dialog, Model, WATCHING_PACE};
use crate::session::{Action, SessionError};

impl<E: Engine> Model<E> {
    pub(super) fn in_game(&mut self, command: Command) -> Result<(), StartError> {
        let (has_digit_keys, suggestion) = (self.has_digit_keys(), self.suggestion());
        let Some(session) = &mut self.session else { return Ok(()) };
        let size = session.record().rules().size();
        let outcome = match command {
            Command::Accept => {
                return self.on_board(Command::Do(Action::Play(self.viewport.cursor)));
            }
            Command::Digit(digit @ 1..) if has_digit_keys => {
                let play = size.cells().nth(digit - 1).map(|cell| Command::Do(Action::Play(cell)));
                return play.map_or(Ok(()), |play| self.on_board(play));
            }
            Command::Do(Action::Play(cell)) => {
                self.viewport.cursor =
                    if size.contains(cell) { cell } else { self.viewport.cursor };
                // A held Enter goes on after the winning move, and must not cover the result.
                session
                    .play(cell)
                    .map(drop)
                    .or_else(|error| (error == SessionError::GameOver).then_some(()).ok_or(error))
            }
            Command::Do(Action::Undo) => {
                self.pause = if session.has_person() { 0 } else { 3 * WATCHING_PACE };
                session.undo().map(drop)
            }
            Command::Do(Action::Redo) => session.redo().map(drop),
            Command::Do(Action::Resign) => {
                session.resigning_player().map(|_| self.dialog = Some(Dialog::ConfirmResign))
            }
            Command::Do(Action::Restart) => {
                let next = session.restart();
                return self.start(next);
            }
            Command::Do(Action::Rematch) => {
                let next = session.rematch();
                return self.start(next);
            }
            Command::Do(Action::Suggested) => {
                let next = suggestion.map(|suggestion| suggestion.applied_to(session.rematch()));
                return next.map_or(Ok(()), |next| self.start(next));
            }
            Command::Do(Action::Review) => return self.in_game(Command::Watch(usize::MAX)),
            Command::Watch(ply) => {
                // Playing on from a game with a friend makes a new one, here.
                let (record, is_local) = (session.record().clone(), self.friend.is_none());
                self.watch(record, is_local)?;
                return self.in_replay(Command::Watch(ply));
            }
            Command::Prompt => {
                self.dialog = Some(Dialog::Prompt(Default::default()));
                Ok(())
            }
            Command::Move(right, up) => {
                self.viewport.move_cursor(size, right, up);
                Ok(())
            }

            _ => Ok(()),
        };
        self.report(outcome);
        Ok(())
    }
}
