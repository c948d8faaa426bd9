//! Commands in a study.

use tictactoe_domain::{Cell, Engine};

use crate::screen::input::Command;
use crate::screen::model::{Dialog, Mode, Model, Tool};
use crate::session::Action;
use crate::study::StudyAction;
use crate::text::study::{self as words, StudyEntry};

impl<E: Engine> Model<E> {
    pub(super) fn in_study(&mut self, command: Command) {
        if self.in_lesson(command) {
            return;
        }
        let Mode::Study(viewer) = &mut self.mode else { return };
        let (size, cursor) = (viewer.study.game().rules().size(), self.viewport.cursor);
        match (command, viewer.tool) {
            (Command::Study(undo @ StudyAction::Undo), _)
                if viewer.is_pasted && !viewer.study.is_possible(undo) =>
            {
                viewer.is_kept = false;
                self.back_to_study();
            }
            (Command::Study(action), _) => self.edit(action),
            (Command::Move(right, up), Tool::Step) => self.edit(StudyAction::Step(right - up)),
            (Command::Move(right, up), _) => self.viewport.move_cursor(size, right, up),
            (Command::Watch(ply), _) => self.edit(StudyAction::ShowMove(ply)),
            (Command::Accept, Tool::Step) | (Command::SetUp(_), Tool::Step) => {
                viewer.stop_playing();
                viewer.tool = if let Command::SetUp(player) = command {
                    Tool::SetUp(player)
                } else {
                    Tool::Cursor
                };
                self.viewport.cursor =
                    viewer.study.place().view.last_move().unwrap_or(size.center());
            }
            (Command::SetUp(player), _) => viewer.tool = Tool::SetUp(player),
            (Command::Accept, _) => self.use_tool(cursor),
            (Command::Do(Action::Play(cell)), _) => self.use_tool(cell),
            (Command::SwitchTurn, _) => {
                let player = viewer.study.to_move().opponent();
                self.edit(StudyAction::Turn(player));
            }
            (Command::Close, Tool::Step) => self.close_study(),
            (Command::Close, _) => viewer.tool = Tool::Step,
            (Command::Autoplay, _) => viewer.toggle_autoplay(&self.session.settings.engine),
            (Command::Comment, _) => {
                viewer.stop_playing();
                self.edit_comment();
            }
            (Command::Save, _) => self.ask_for_name(false),
            (Command::Analysis, _) => self.analysis.is_on ^= true,
            (Command::Digit(digit @ 1..=3), _) => self.in_study(Command::Follow(digit - 1, 1)),
            (Command::Follow(index, shown), _) => match self.analysis.candidates().get(index) {
                Some(candidate) => {
                    // The arrows are to step through it.
                    viewer.tool = Tool::Step;
                    self.try_line(&candidate.line.clone(), Some(shown));
                }
                None if self.analysis.is_on => {}
                None => self.note = Some("Press e to switch the analysis on".into()),
            },
            (Command::Opponent, _) => self.ask_for_opponent(),
            (Command::PlayOn, _) => self.play_on(),
            (Command::Prompt, _) => self.dialog = Some(Dialog::Prompt(Default::default())),
            _ => {}
        }
    }

    fn use_tool(&mut self, cell: Cell) {
        let Some(viewer) = self.viewer() else { return };
        let is_free = viewer.study.place().view.board().mark(cell).is_none();
        let action = match viewer.tool {
            Tool::SetUp(player) => StudyAction::Put(cell, is_free.then_some(player)),
            _ => StudyAction::Play(cell),
        };
        self.viewport.cursor = cell;
        self.edit(action);
    }

    pub(super) fn edit(&mut self, action: StudyAction) {
        let Mode::Study(viewer) = &mut self.mode else { return };
        viewer.stop_playing();
        let done = viewer.study.act(&self.session.settings.engine, action);
        if let (Ok(_), StudyAction::Play(cell) | StudyAction::Put(cell, _)) = (&done, action) {
            self.count_as_hint(cell);
        }
        self.note = done.map_or_else(|error| Some(error.to_string()), words::done);
    }

    /// Plays `cells` as the player's own moves. With how many are to be `shown`, they are the computer's line.
    fn try_line(&mut self, cells: &[Cell], shown: Option<usize>) {
        let (Mode::Study(viewer), engine) = (&mut self.mode, &self.session.settings.engine) else {
            return;
        };
        viewer.stop_playing();
        let done = match shown {
            Some(shown) => viewer.study.take_up(engine, cells, shown),
            None => viewer.study.play(engine, cells),
        };
        match done {
            Ok(_) => cells.iter().take(1).for_each(|&cell| self.count_as_hint(cell)),
            Err(error) => self.note = Some(error.to_string()),
        }
    }

    /// Carries out what was typed at the prompt, or gives the command that does.
    pub(super) fn enter(&mut self, entry: StudyEntry) -> Option<Command> {
        match entry {
            StudyEntry::Do(action) => return Some(Command::Study(action)),
            StudyEntry::Hint => return Some(Command::Do(Action::Hint)),
            StudyEntry::Help => return Some(Command::Do(Action::Help)),
            StudyEntry::Quit => return Some(Command::Do(Action::Quit)),
            StudyEntry::Moves(cells) => self.try_line(&cells, None),
            StudyEntry::Comment(text) => self.set_comment(&text),
            StudyEntry::Save(name) => self.save_as(&name),
        }
        None
    }
}
