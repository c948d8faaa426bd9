//! What the keys do in a study's dialogs, and the comment that is typed in one.

use crossterm::event::KeyCode;
use tictactoe_domain::Engine;

use crate::screen::input::Command;
use crate::screen::model::{Dialog, Mode, Model, StudyDialog, TextField};
use crate::study::Study;

/// In characters. A longer comment from a file is kept, but cannot be edited.
const LONGEST_COMMENT: usize = 20_000;
/// How far Up and Down move within a comment: about a row.
const ROW: usize = 60;

impl<E: Engine> Model<E> {
    /// `dialog` stays closed unless this puts it back. True if it is time to quit.
    pub(super) fn in_study_dialog(&mut self, mut dialog: StudyDialog, command: Command) -> bool {
        match (&mut dialog, command) {
            (StudyDialog::Comment(field), Command::Accept | Command::Close) => {
                self.set_comment(&field.text());
                return false;
            }
            (StudyDialog::Comment(field), Command::Move(0, up) | Command::Scroll(0, up)) => {
                let key = if up > 0 { KeyCode::Left } else { KeyCode::Right };
                (0..ROW * up.unsigned_abs()).for_each(|_| _ = field.press(key));
            }
            (StudyDialog::Comment(field), Command::NewLine) => field.before.push('\n'),
            (StudyDialog::Save(saving), Command::Accept) => {
                return self.save(saving.clone(), false);
            }
            (StudyDialog::ConfirmReplace(saving, _), Command::Accept) => {
                return self.save(saving.clone(), true);
            }
            (StudyDialog::ConfirmReplace(saving, _), Command::Close) => {
                dialog = StudyDialog::Save(saving.clone())
            }
            (StudyDialog::ConfirmQuit, Command::Save) => {
                self.ask_for_name(true);
                return false;
            }
            (StudyDialog::ConfirmQuit, Command::Discard) => {
                self.waiting.iter_mut().for_each(|viewer| viewer.study.discard());
                self.study_to_save().into_iter().for_each(Study::discard);
                return true;
            }
            (_, Command::Close) => return false,
            _ => {}
        }
        self.dialog = Some(Dialog::Study(dialog));
        false
    }

    pub(super) fn edit_comment(&mut self) {
        let Some(comment) = self.viewer().map(|viewer| &viewer.study.node().comment) else {
            return;
        };
        if comment.chars().nth(LONGEST_COMMENT).is_some() {
            return self.note =
                Some("This comment is over 20,000 characters, too long to open here".into());
        }
        let mut field = TextField::holding(comment, LONGEST_COMMENT);
        // A long one is opened to be read, from its start.
        if comment.len() > 10 * ROW {
            field.press(KeyCode::Home);
        }
        self.dialog = Some(Dialog::Study(StudyDialog::Comment(field)));
    }

    pub(super) fn set_comment(&mut self, text: &str) {
        if let Mode::Study(viewer) = &mut self.mode {
            viewer.study.set_comment(text);
        }
    }

    /// Whatever closes a comment that is being typed, its text is kept.
    pub(crate) fn keep_comment(&mut self) {
        let is_comment = |dialog: &mut _| matches!(dialog, Dialog::Study(StudyDialog::Comment(_)));
        if let Some(Dialog::Study(dialog)) = self.dialog.take_if(is_comment) {
            self.in_study_dialog(dialog, Command::Accept);
        }
    }
}
