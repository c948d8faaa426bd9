//! A review's lessons in a study: going through them, their two lines, and trying a move again.

use tictactoe_domain::{Cell, Engine};

use crate::screen::input::keys::Context;
use crate::screen::input::{Branch, Command};
use crate::screen::model::{Exercise, GameReview, Mode, Model, Stage, Tool};
use crate::session::Action;
use crate::study::StudyAction;

impl<E: Engine> Model<E> {
    /// False if `command` has nothing to do with them.
    pub(super) fn in_lesson(&mut self, command: Command) -> bool {
        let (is_asking, has_digit_keys) =
            (self.board_context() == Context::Exercise, self.has_digit_keys());
        let Mode::Study(viewer) = &mut self.mode else { return false };
        viewer.awaits_lesson = false;
        let topic = viewer.topic().map(|judged| judged.ply);
        let size = viewer.study.game().rules().size();
        match (command, topic) {
            (Command::Do(Action::Review), _) => {
                if viewer.review.plies() != viewer.study.game().moves().len() {
                    viewer.review = GameReview::of(viewer.study.game());
                }
                viewer.awaits_lesson = true;
            }
            (Command::NextLesson, _) => match viewer.next_lesson() {
                Some(ply) => self.show_mark(ply),
                None => viewer.awaits_lesson = true,
            },
            (Command::NextMark(is_forward), _) => match viewer.next_mark(is_forward) {
                Some(ply) => self.show_mark(ply),
                None if viewer.review.is_final => {
                    self.note = Some("There is no other mistake that way".into())
                }
                None => self.note = Some("No other mistake has been found yet".into()),
            },
            (Command::Digit(digit @ 1..), _) if has_digit_keys => {
                size.cells().skip(digit - 1).take(1).for_each(|cell| self.answer(cell));
            }
            (Command::Digit(digit), _) if is_asking && digit != 2 => {}
            (Command::Digit(digit @ 1..=2), Some(_)) if !self.analysis.is_on => {
                self.show_branch([Branch::Played, Branch::Better][digit - 1]);
            }
            (Command::Show(branch), _) => self.show_branch(branch),
            (Command::TryAgain, _) => self.try_again(),
            (Command::Move(right, up), _) if is_asking => {
                self.viewport.move_cursor(size, right, up)
            }
            (Command::Accept, _) if is_asking => self.answer(self.viewport.cursor),
            (Command::Do(Action::Play(cell)) | Command::Study(StudyAction::Play(cell)), _)
                if is_asking =>
            {
                self.answer(cell)
            }
            // Out of an exercise or a line, and back to its move.
            (Command::Close, Some(ply))
                if viewer.exercise.is_some() || viewer.study.place().is_in_variation() =>
            {
                self.show_mark(ply);
            }
            _ => return false,
        }
        true
    }

    fn show_mark(&mut self, ply: usize) {
        if let Mode::Study(viewer) = &mut self.mode {
            (viewer.exercise, viewer.tool) = (None, Tool::Step);
        }
        self.edit(StudyAction::ShowMove(ply));
    }

    /// Goes to the first lesson once it is known, and ends an exercise that the player has walked away from.
    pub(super) fn settle_lesson(&mut self) {
        let Mode::Study(viewer) = &mut self.mode else { return };
        if !viewer.is_at_exercise() {
            viewer.exercise = None;
        }
        if viewer.awaits_lesson && viewer.review.is_final {
            viewer.awaits_lesson = false;
            let note = self.note.take();
            match viewer.lessons().first() {
                Some(&ply) => self.show_mark(ply),
                None if viewer.review.plies() == 0 => {}
                None if viewer.review.has_marks() => self.note = Some(NO_LESSON.into()),
                None => self.note = Some("The review found no mistake".into()),
            }
            self.note = note.or(self.note.take());
        }
    }

    fn show_branch(&mut self, branch: Branch) {
        let Some(viewer) = self.viewer() else { return };
        let step = viewer.focus().filter(|_| viewer.exercise.is_none()).and_then(|it| it.step);
        if step.is_some_and(|(shown, _)| shown == branch)
            || (branch == Branch::Played && viewer.refutation().is_some())
        {
            return self.edit(StudyAction::Step(1));
        }
        let Some(ply) = viewer.topic().map(|judged| judged.ply) else { return };
        self.show_mark(ply);
        let line = self.viewer().and_then(|viewer| Some(viewer.focus()?.line(branch)));
        // The move that was played has been seen already.
        let shown = if branch == Branch::Played { 2 } else { 1 };
        if let Some(line) = line.filter(|line| line.len() >= shown) {
            self.show_instead(ply, &line, shown);
        }
    }

    fn show_instead(&mut self, ply: usize, line: &[Cell], shown: usize) -> bool {
        let Mode::Study(viewer) = &mut self.mode else { return false };
        let done = viewer.study.show_instead(&self.session.settings.engine, ply, line, shown);
        match &done {
            Ok(()) => line.iter().take(1).for_each(|&cell| self.count_as_hint(cell)),
            Err(error) => self.note = Some(error.to_string()),
        }
        done.is_ok()
    }

    fn try_again(&mut self) {
        let Some(judged) = self.viewer().and_then(|viewer| viewer.topic()).cloned() else { return };
        self.show_mark(judged.ply - 1);
        let Mode::Study(viewer) = &mut self.mode else { return };
        // They would give the answer away.
        (self.analysis.is_on, self.coach.values) = (false, false);
        self.viewport.cursor = judged.cell;
        viewer.exercise = Some(Exercise { judged, stage: Stage::Asking });
    }

    fn answer(&mut self, cell: Cell) {
        let Some(ply) = self.exercise().map(|exercise| exercise.judged.ply) else { return };
        self.viewport.cursor = cell;
        if self.show_instead(ply, &[cell], 1) {
            self.change_exercise(|exercise| exercise.answer(cell));
        }
    }

    /// A wrong try is answered on the board at once.
    pub(super) fn change_exercise(&mut self, change: impl FnOnce(&mut Exercise)) {
        let Mode::Study(viewer) = &mut self.mode else { return };
        if let Some(exercise) = &mut viewer.exercise {
            change(exercise);
        }
        if let Some(focus) = viewer.refutation() {
            let (ply, line) = (viewer.ply() + 1, focus.line(Branch::Played));
            self.show_instead(ply, &line, 2);
        }
    }
}

const NO_LESSON: &str = "No mistake here has a shape to learn from. ] and [ go to each";
