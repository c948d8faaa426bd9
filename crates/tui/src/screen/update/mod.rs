//! Messages become commands here, and commands change the model, in one file for each mode. There is
//! no I/O.

mod board;
mod dialog;
mod leave;
mod lesson;
mod play;
mod play_on;
mod puzzle;
mod saving;
mod settle;
mod studies;
mod study;
mod study_dialog;

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use tictactoe_domain::{Cancel, Engine, Record, Role, Tree};

use crate::config::{Opening, StudyStart};
use crate::screen::input::keys::{self, Context};
use crate::screen::input::{Command, Message, Targets};
use crate::screen::model::{Answer, Dialog, Mode, Model, StudyDialog};
use crate::session::{Action, SessionError};
use crate::{Error, text};

/// The ticks between the moves of a game that no person plays in.
const WATCHING_PACE: usize = 4;
const LAST_LATIN: char = '\u{24f}';

/// What only the loop can do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Quit,
    Suspend,
    Repaint,
    /// Puts this on the clipboard.
    Copy(String),
}

impl<E: Engine> Model<E> {
    pub(crate) fn open(&mut self, opening: Opening) -> Result<(), Error> {
        match opening {
            Opening::Play(record) => {
                // Whoever has asked for a certain game needs no offer of another.
                let is_plain = record == Record::default().with_seed(record.seed());
                self.training.wants_progress = is_plain.then(Default::default);
                self.session.start(record);
            }
            Opening::Puzzle(puzzle) => self.start_puzzle(*puzzle),
            Opening::Replay(record) => self.open_study(StudyStart::new(Tree::new(record)))?,
            Opening::Study(start) => self.open_study(*start)?,
            Opening::Link(role) => self.open_link(role)?,
        }
        self.settle()?;
        self.is_first_game = true;
        Ok(())
    }

    fn open_link(&mut self, role: Role) -> Result<(), Error> {
        let record =
            if let Role::Host { record, .. } = &role { record.clone() } else { Record::default() };
        let view = self.session.settings.engine.review(&record)?;
        self.session.open(role).map_err(Error::of)?;
        self.set_mode(Mode::Lobby(Box::new((record, view))));
        (self.last_visit, self.is_first_game) = (None, false);
        Ok(())
    }

    pub(crate) fn resize(&mut self, area: Rect) -> Result<(), Error> {
        if std::mem::replace(&mut self.viewport.area, area) == area {
            return Ok(());
        }
        self.viewport.pointer = None;
        self.center();
        self.settle()
    }

    /// `targets` are those of the frame in sight.
    pub(crate) fn update(&mut self, message: &Message, targets: &Targets) -> Option<Effect> {
        let had_dialog = self.dialog.is_some();
        let was_over =
            matches!(self.context(), Context::Over | Context::WrongMove | Context::PuzzleOver);
        let command = match *message {
            Message::Hover(position) => {
                self.viewport.pointer = Some(position);
                None
            }
            // The Enter that has ended a game must not start the next.
            Message::Key(key, time)
                if self.repeats.is_held(key, time, was_over && key == KeyCode::Enter) =>
            {
                None
            }
            Message::Key(key, _) => self.key(key),
            Message::Command(command) => Some(command),
            Message::Click(position, time) => self.click(position, time, targets),
            Message::Paste(ref text) if self.dialog.is_none() && self.areas().is_some() => {
                self.paste(text);
                None
            }
            Message::Paste(ref text) | Message::Text(ref text) => self.type_in(text),
            Message::Tick => self.tick(),
            Message::Resized => None,
        };
        let effect = command.and_then(|command| self.execute(command));
        if let Message::Key(KeyCode::Enter | KeyCode::Char(' '), _) = *message
            && (had_dialog || was_over)
            && self.dialog.is_none()
        {
            self.repeats.hold();
        }
        effect
    }

    fn execute(&mut self, command: Command) -> Option<Effect> {
        match command {
            Command::Do(Action::Quit) => return self.may_quit().then_some(Effect::Quit),
            Command::Suspend => return Some(Effect::Suspend),
            Command::Repaint => return Some(Effect::Repaint),
            Command::Copy => {
                self.note =
                    self.session.invitation().map(|_| "Asked the terminal to copy it".into());
                return self.session.invitation().map(text::link::join_command).map(Effect::Copy);
            }
            // While the terminal is too small to show the board, nothing may change it.
            _ if self.areas().is_none() => return None,
            _ => self.note = None,
        }
        // A puzzle that is slow to come must not take the place of what the player has turned to.
        self.training.wants_puzzle.take_if(|_| {
            !matches!(
                command,
                Command::Move(..) | Command::Puzzles | Command::Do(Action::NextPuzzle)
            )
        });
        match self.dialog.take() {
            Some(Dialog::Study(StudyDialog::Opponent(level, side))) => {
                self.choose_opponent(level, side, command)
            }
            Some(Dialog::Study(dialog)) => {
                return self.in_study_dialog(dialog, command).then_some(Effect::Quit);
            }
            Some(dialog) => self.in_dialog(dialog, command),
            None => self.on_board(command),
        }
        None
    }

    /// Gives false, with a note, after an error.
    fn report(&mut self, outcome: Result<(), Error>) -> bool {
        outcome.map_err(|error| self.note = Some(text::sentence(&error.to_string()))).is_ok()
    }

    /// Shows why `action` changed nothing, if it did not.
    fn act(&mut self, action: Action) {
        // A second click on the winning cell must not cover the result.
        let is_late =
            |error: &_| matches!((action, error), (Action::Play(_), SessionError::GameOver));
        let error = self.session.act(action).err().filter(|error| !is_late(error));
        self.note = error.map(|error| error.to_string());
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
                let entry = entry.text();
                self.dialog = None;
                let command = match self.mode {
                    Mode::Study(_) => text::study::parse(&entry, size).map(|it| self.enter(it)),
                    Mode::Puzzle(_) => text::puzzle::parse(&entry, size).map(Command::Do).map(Some),
                    _ => text::entry::parse(&entry, self.shown()?.0).map(Command::Do).map(Some),
                };
                command.map_err(|message| self.note = Some(message)).ok()?
            }
            (Some(Dialog::Prompt(_)), _) => (key == KeyCode::Esc).then_some(Command::Close),
            (_, KeyCode::Char(letter)) if letter > LAST_LATIN && !letter.is_numeric() => {
                self.note = Some("The letter keys need a Latin keyboard layout".into());
                None
            }
            (Some(Dialog::Progress(_)), KeyCode::Char('o'))
            | (Some(Dialog::Help(_) | Dialog::Progress(_)), KeyCode::Enter | KeyCode::Char(' ')) => {
                Some(Command::Close)
            }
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
        if let Mode::Study(viewer) = &mut self.mode {
            viewer.tick(&self.session.settings.engine);
        }
        None
    }

    /// Takes the answer to a job, unless the job was cancelled.
    pub(crate) fn receive(&mut self, (answer, cancel): (Answer, Cancel)) {
        match (answer, &mut self.mode, &mut self.dialog) {
            _ if cancel.is_cancelled() => {}
            (Answer::Analysis(analysis), ..) => self.coach.receive(analysis.map(|it| *it)),
            (Answer::Deeper(analysis, is_done), ..) => {
                self.analysis.receive(analysis.map(|it| *it), is_done)
            }
            (Answer::Page(page), _, Some(Dialog::Games(games))) => games.receive(page),
            (Answer::Review(review, is_final), Mode::Study(viewer), _) => {
                (viewer.review.result, viewer.review.is_final) = (Some(review), is_final);
            }
            (Answer::Try(judged), ..) => self.change_exercise(|exercise| exercise.receive(judged)),
            (Answer::Verdict(verdict), ..) => {
                self.note = self.session.take_verdict(verdict).err().map(|error| error.to_string());
            }
            (Answer::Progress(progress), ..) => {
                (self.training.progress, self.training.wants_progress) =
                    (Some(progress.map(|it| *it)), None);
            }
            (Answer::Missed(puzzles), ..) => self.training.receive_missed(puzzles),
            (Answer::Puzzle(puzzle, remarks), ..) => {
                self.receive_puzzle(puzzle.map(|it| *it), &remarks)
            }
            (Answer::Decision(answer), ..) => {
                self.note = self.session.carry_out(answer).err().map(|error| error.to_string());
                let is_over = self.session.game().is_some_and(|game| game.is_over());
                self.pause_for(if is_over { 5 } else { 1 });
            }
            _ => {}
        }
    }

    /// In a game that no person plays in, holds the computer back for the time of so many moves, unless
    /// that would run down its clock.
    fn pause_for(&mut self, moves: usize) {
        let is_watched = self
            .session
            .game()
            .is_some_and(|game| !game.has_person() && game.running_clock().is_none());
        self.pause = if is_watched { moves * WATCHING_PACE } else { 0 };
    }
}
