//! Commands in a puzzle, and going on to the next.

use tictactoe_domain::{Engine, Puzzle, Tree};

use crate::config::StudyStart;
use crate::screen::input::Command;
use crate::screen::input::keys::Context;
use crate::screen::model::{Dialog, Mode, Model, Preview};
use crate::session::{Action, PuzzleStage};
use crate::study::StudyAction;

const STUDY_IS_HELP: &str = "The study counts as help. Esc goes back to the puzzle";

impl<E: Engine> Model<E> {
    pub(super) fn in_puzzle(&mut self, command: Command) {
        match (command, self.board_context()) {
            // A click on the board clears the answer to a wrong move, and plays nothing among its stones.
            (Command::Do(Action::Play(_)), Context::WrongMove) => {
                self.in_puzzle(Command::Do(Action::Undo))
            }
            (Command::Do(Action::Play(_)), Context::PuzzleOver) => {}
            (
                Command::Move(..)
                | Command::Accept
                | Command::Digit(_)
                | Command::Do(Action::Play(_)),
                Context::Puzzle,
            ) => {
                self.in_game(command);
            }
            (Command::Move(right, up), _) => {
                let shown = self.previewed().saturating_add_signed(right - up);
                self.mode = Mode::Puzzle(Preview::of(&self.session, shown));
            }
            (Command::Do(action), _) => {
                let was_open = self.attempt().is_some_and(|attempt| attempt.verdict.is_none());
                self.act(action);
                self.mode = Mode::Puzzle(None);
                match action {
                    _ if self.note.is_some() => {}
                    Action::NextPuzzle => self.ask_for_puzzle(),
                    Action::Review => {
                        self.study_puzzle();
                        self.note = self.note.take().or(was_open.then(|| STUDY_IS_HELP.into()));
                    }
                    _ => {}
                }
            }
            (Command::Prompt, _) => self.dialog = Some(Dialog::Prompt(Default::default())),
            _ => {}
        }
    }

    /// The study has the moves so far, and then any that the puzzle shows.
    fn study_puzzle(&mut self) {
        let Some((record, attempt)) = self.session.record().zip(self.session.attempt()) else {
            return;
        };
        let played =
            if matches!(attempt.stage, PuzzleStage::Solved) { 0 } else { record.moves().len() };
        let line = attempt
            .preview()
            .iter()
            .fold(record.clone().with_puzzle(None), |record, it| record.then(it.cell));
        let opened = self.open_study(StudyStart::new(Tree::new(line)));
        if self.report(opened) {
            self.edit(StudyAction::ShowMove(played));
        }
    }

    pub(super) fn ask_for_puzzle(&mut self) {
        match self.training.trainer {
            Some(_) => _ = self.training.wants_puzzle.get_or_insert_default(),
            None => self.note = Some("There is no other puzzle".into()),
        }
    }

    pub(super) fn start_puzzle(&mut self, puzzle: Puzzle) {
        if let Some(record) = self.session.record().filter(|record| record.puzzle().is_none()) {
            self.training.last_game = record.clone();
        }
        self.session.start_puzzle(puzzle, self.training.computer.clone());
    }

    /// Takes the trainer's answer. The remarks come last, as the news of a start clears the note.
    pub(super) fn receive_puzzle(&mut self, puzzle: Option<Puzzle>, remarks: &[String]) {
        self.training.wants_puzzle = None;
        puzzle.into_iter().for_each(|puzzle| self.start_puzzle(puzzle));
        let settled = self.settle();
        if self.report(settled) {
            self.note = (!remarks.is_empty()).then(|| remarks.join(". "));
        }
    }

    /// Call it before the session's news is taken.
    pub(super) fn settle_training(&mut self) {
        self.training.follow(&self.session);
        if self.training.wants_puzzle.is_some()
            && let Some(puzzle) = self.training.missed.pop_front()
        {
            self.training.wants_puzzle = None;
            self.start_puzzle(puzzle);
        }
    }

    /// Shows the first of any moves that a verdict or an action has given the attempt to show.
    pub(super) fn settle_preview(&mut self) {
        if let Mode::Puzzle(preview @ None) = &mut self.mode {
            *preview = Preview::of(&self.session, 1);
        }
    }
}
