//! What each command does to the model. An error means that the engine would not start a game that
//! it had reviewed as playable.

use tictactoe_domain::{Engine, Size, StartError};

use crate::screen::input::command::Command;
use crate::screen::model::games::Games;
use crate::screen::model::setup::Setup;
use crate::screen::model::{Dialog, Model, Request, WATCHING_PACE};
use crate::screen::widgets;
use crate::session::{Action, NextGame, Session, SessionError};

impl<E: Engine> Model<E> {
    pub(crate) fn execute(&mut self, command: Command) -> Result<Option<Request>, StartError> {
        match command {
            Command::Do(Action::Quit) => return Ok(Some(Request::Quit)),
            Command::Suspend => return Ok(Some(Request::Suspend)),
            Command::Repaint => return Ok(Some(Request::Repaint)),
            // Nothing is played blind.
            _ if !widgets::has_room(self.area) => return Ok(None),
            _ => self.note = None,
        }
        match self.dialog.take() {
            Some(dialog) => self.in_dialog(dialog, command)?,
            None => self.on_board(command)?,
        }
        Ok(None)
    }

    /// `dialog` stays closed unless this puts it back.
    fn in_dialog(&mut self, mut dialog: Dialog, command: Command) -> Result<(), StartError> {
        match (&mut dialog, command) {
            (_, Command::Close) | (Dialog::Help(_), Command::Do(Action::Help)) => return Ok(()),
            (Dialog::Help(first), Command::Move(0, up) | Command::Scroll(0, up)) => {
                *first = first.saturating_add_signed(-up).min(widgets::help_overflow(self));
            }
            (Dialog::Help(_) | Dialog::Prompt(_), _) => return self.on_board(command),

            (Dialog::ConfirmResign, Command::Accept) => {
                let outcome = self.session.as_mut().map_or(Ok(()), Session::resign);
                self.report(outcome);
                return Ok(());
            }

            (Dialog::Setup(setup), Command::Accept) => return self.start_as_set_up(setup),
            (Dialog::Setup(setup), Command::Move(right, up)) => setup.step(right, up),
            (Dialog::Setup(setup), Command::Set(field, value)) => setup.set(field, value),
            (Dialog::Setup(setup), Command::Digit(digit)) => setup.type_digit(digit),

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
                    games.problem = Some("Watch this one, and play on from a move".into());
                }
                Some(game) => return self.start(NextGame::first(game.continuation())),
                None => {}
            },
            _ => {}
        }
        self.dialog = Some(dialog);
        Ok(())
    }

    /// The score goes on where the rules and the seats do.
    fn start_as_set_up(&mut self, setup: &Setup) -> Result<(), StartError> {
        let record = setup.record();
        if let Err(error) = self.starter.engine.review(&record) {
            self.note = Some(error.to_string());
            return Ok(());
        }
        let same =
            self.session.as_ref().map(|session| session.restart()).filter(|n| n.record == record);
        self.start(same.unwrap_or(NextGame::first(record)))
    }

    fn on_board(&mut self, command: Command) -> Result<(), StartError> {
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

    fn in_replay(&mut self, command: Command) -> Result<(), StartError> {
        let Some(replay) = &mut self.replay else { return Ok(()) };
        match command {
            Command::Move(right, up) => {
                replay.go_to(replay.ply().saturating_add_signed(right - up))
            }
            Command::Watch(ply) => replay.go_to(ply),
            Command::Autoplay => replay.toggle_autoplay(),
            Command::Close if self.session.is_some() => self.replay = None,
            Command::PlayOn => match (replay.playable(), &mut self.session) {
                (None, _) => self.note = Some("The game is over here: step back first".into()),
                (Some(record), Some(session)) if replay.is_live => {
                    let outcome = session.rewind(record.moves().len());
                    self.report(outcome);
                    self.replay = None;
                }
                (Some(record), _) => self.start(NextGame::first(record))?,
            },
            _ => {}
        }
        Ok(())
    }

    fn in_game(&mut self, command: Command) -> Result<(), StartError> {
        let Some(session) = &mut self.session else { return Ok(()) };
        let size = session.record().rules().size();
        let outcome = match command {
            Command::Accept => return self.in_game(Command::Do(Action::Play(self.cursor))),
            Command::Digit(digit @ 1..) if size == Size::default() => {
                let play = size.cells().nth(digit - 1).map(|cell| Command::Do(Action::Play(cell)));
                return play.map_or(Ok(()), |play| self.in_game(play));
            }
            Command::Do(Action::Play(cell)) => {
                self.cursor = if size.contains(cell) { cell } else { self.cursor };
                // A held Enter goes on after the winning move, and must not cover the result.
                session
                    .play(cell)
                    .or_else(|error| (error == SessionError::GameOver).then_some(()).ok_or(error))
            }
            Command::Do(Action::Undo) => {
                self.pause = if session.has_person() { 0 } else { 3 * WATCHING_PACE };
                session.undo()
            }
            Command::Do(Action::Redo) => session.redo(),
            Command::Do(Action::Resign) => {
                session.resigning_player().map(|_| self.dialog = Some(Dialog::ConfirmResign))
            }
            Command::Do(Action::Restart) => {
                let next = session.restart();
                return self.start(next);
            }
            Command::Rematch => {
                let next = session.rematch();
                return self.start(next);
            }
            Command::Watch(ply) => {
                let record = session.record().clone();
                self.watch(record, true)?;
                return self.in_replay(Command::Watch(ply));
            }
            Command::Prompt => {
                self.dialog = Some(Dialog::Prompt(String::new()));
                Ok(())
            }
            Command::Move(right, up) => {
                let (x, y) = size.point_of(self.cursor).unwrap_or_default();
                let x = x.saturating_add_signed(right).min(size.columns() - 1);
                let y = y.saturating_add_signed(-up).min(size.rows() - 1);
                self.cursor = size.cell_at(x, y).unwrap_or(self.cursor);
                Ok(())
            }

            _ => Ok(()),
        };
        self.report(outcome);
        Ok(())
    }
}
