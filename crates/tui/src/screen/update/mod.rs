//! Messages become commands here, and commands change the model, in one file for each mode. There is
//! no I/O. An error means that the engine would not start a game that it had reviewed as playable.

mod board;
mod dialog;
mod link;
mod play;
mod replay;

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;
use tictactoe_domain::{Cancel, Engine, StartError};

use crate::screen::input::keys::{self, Context};
use crate::screen::input::{Command, Message, Targets};
use crate::screen::model::{Answer, Dialog, Model, WATCHING_PACE};
use crate::session::Action;
use crate::text;

const LAST_LATIN: char = '\u{24f}';

/// What only the loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Repaint,
    /// Puts the invitation on the clipboard.
    Copy,
}

impl<E: Engine> Model<E> {
    /// `targets` are those of the frame in sight.
    pub(crate) fn update(
        &mut self,
        message: Message,
        targets: &Targets,
    ) -> Result<Option<Request>, StartError> {
        let pressed_in_dialog = match message {
            Message::Key(key @ (KeyCode::Enter | KeyCode::Char(' ')), time)
                if self.dialog.is_some() =>
            {
                Some((key, time))
            }
            _ => None,
        };
        let command = match message {
            Message::Hover(position) => {
                self.viewport.pointer = Some(position);
                return Ok(None);
            }
            Message::Key(key, time) if self.repeats.is_held(key, time) => None,
            Message::Key(key, _) => self.key(key),
            Message::Command(command) => Some(command),
            Message::Click(position, time) => self.click(position, time, targets),
            Message::Text(text) => self.type_in(&text),
            Message::Tick => self.tick(),
            Message::Resized => None,
        };
        let request = command.map_or(Ok(None), |command| self.execute(command));
        if let Some((key, time)) = pressed_in_dialog.filter(|_| self.dialog.is_none()) {
            self.repeats.hold(key, time);
        }
        self.refresh();
        request
    }

    fn execute(&mut self, command: Command) -> Result<Option<Request>, StartError> {
        match command {
            Command::Do(Action::Quit) => return Ok(Some(Request::Quit)),
            Command::Suspend => return Ok(Some(Request::Suspend)),
            Command::Repaint => return Ok(Some(Request::Repaint)),
            Command::Copy => {
                let can_copy =
                    self.friend.as_ref().is_some_and(|friend| friend.status.invitation.is_some());
                self.note = can_copy.then(|| "Sent to the clipboard".into());
                return Ok(can_copy.then_some(Request::Copy));
            }
            // While the terminal is too small to show the board, nothing may change it.
            _ if self.areas().is_none() => return Ok(None),
            _ => self.note = None,
        }
        match self.dialog.take() {
            Some(dialog) => self.in_dialog(dialog, command)?,
            None => self.on_board(command)?,
        }
        Ok(None)
    }

    fn key(&mut self, key: KeyCode) -> Option<Command> {
        self.viewport.pointer = None;
        let size = self.shown()?.0.rules().size();
        if matches!(&self.dialog, Some(Dialog::Prompt(entry)) if key == KeyCode::Backspace && entry.text().is_empty())
        {
            return Some(Command::Close);
        }
        // In the list of games, the keys that would move through the text move through the list.
        let is_for_list = matches!(self.dialog, Some(Dialog::Games(_)))
            && !matches!(key, KeyCode::Char(_) | KeyCode::Backspace);
        let field = self.dialog.as_mut().and_then(Dialog::text_field).filter(|_| !is_for_list);
        if field.is_some_and(|field| field.press(key)) {
            self.note = None;
            return None;
        }
        let is_asked = self.asked().is_some();
        match (&mut self.dialog, key) {
            (Some(Dialog::Prompt(entry)), KeyCode::Enter) => {
                let action = text::entry::parse(&entry.text(), size);
                self.dialog = None;
                action.map(Command::Do).map_err(|message| self.note = Some(message)).ok()
            }
            (Some(Dialog::Prompt(_)), _) => (key == KeyCode::Esc).then_some(Command::Close),
            (_, KeyCode::Char(letter)) if letter > LAST_LATIN && !letter.is_numeric() => {
                self.note = Some("The letter keys need a Latin keyboard layout".into());
                None
            }
            (Some(Dialog::Help(_)), KeyCode::Enter | KeyCode::Char(' ')) => Some(Command::Close),
            (Some(Dialog::Help(_)), _) => {
                keys::command(Context::Help, key).or(keys::command(self.board_context(), key))
            }
            (None, KeyCode::Char('y' | 'Y' | 'n' | 'N')) if is_asked => {
                keys::command(Context::Asked, key)
            }
            _ => keys::command(self.context(), key),
        }
    }

    /// Text goes into a place for typing, and nowhere else.
    fn type_in(&mut self, text: &str) -> Option<Command> {
        self.dialog.as_mut()?.text_field()?.insert(text);
        self.note = None;
        None
    }

    fn click(&mut self, position: Position, time: Instant, targets: &Targets) -> Option<Command> {
        self.viewport.pointer = Some(position);
        let board = self.areas()?.board;
        let command = targets.at(position).unwrap_or_else(|| match self.dialog {
            Some(_) => Some(Command::Close),
            None => board.cell_at(position).map(|cell| Command::Do(Action::Play(cell))),
        });
        self.repeats.click(position, time, command)
    }

    fn tick(&mut self) -> Option<Command> {
        self.ticks = self.ticks.wrapping_add(1);
        self.pause = self.pause.saturating_sub(1);
        if self.awaits_next_game() && self.pause == 0 {
            return Some(Command::Do(Action::Rematch));
        }
        self.replay.as_mut()?.tick();
        None
    }

    /// Takes the answer to a job, unless the job was cancelled.
    pub(crate) fn receive(&mut self, (answer, cancel): (Answer, Cancel)) {
        match (answer, &mut self.session, &mut self.replay) {
            _ if cancel.is_cancelled() => return,
            (Answer::Analysis(analysis), ..) => self.coach.receive(analysis),
            (Answer::Page(page), ..) => {
                if let Some(Dialog::Games(games)) = &mut self.dialog {
                    games.receive(page);
                }
            }
            (Answer::Review(review, is_final), _, Some(replay)) => {
                (replay.review, replay.is_reviewed) = (Some(review), is_final)
            }
            (Answer::Move(cell), Some(session), _) => {
                let outcome = session.play_answer(cell).map(drop);
                self.pause = if session.has_person() {
                    0
                } else if session.is_over() {
                    5 * WATCHING_PACE
                } else {
                    WATCHING_PACE
                };
                self.dialog
                    .take_if(|dialog| session.is_over() && matches!(dialog, Dialog::ConfirmResign));
                self.report(outcome);
            }
            _ => {}
        }
        self.refresh();
    }
}
