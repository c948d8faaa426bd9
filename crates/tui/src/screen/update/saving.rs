//! A study's comments and files: typing, pasting, saving, and quitting with work that is not saved.

use std::path::Path;

use crossterm::event::KeyCode;
use tictactoe_domain::Engine;

use crate::config::StudyStart;
use crate::screen::input::Command;
use crate::screen::model::{Dialog, Mode, Model, Saving, StudyDialog, TextField};
use crate::study::Study;
use crate::text::study::{USUAL_NAME, file_name};

/// In characters. A longer comment from a file is kept, but cannot be edited.
const LONGEST_COMMENT: usize = 20_000;
const LONGEST_PATH: usize = 4096;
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

    /// The one in sight. While a friend's game keeps them all out of sight, one with unsaved work.
    fn study_to_save(&mut self) -> Option<&mut Study> {
        match &mut self.mode {
            Mode::Study(viewer) => Some(&mut viewer.study),
            _ => self.waiting.iter_mut().map(|it| &mut it.study).find(|it| it.is_unsaved()),
        }
    }

    pub(super) fn ask_for_name(&mut self, then_quits: bool) {
        let name = self.study_to_save().and_then(|study| study.file.clone()).unwrap_or_default();
        let name = TextField::holding(&name, LONGEST_PATH);
        self.dialog = Some(Dialog::Study(StudyDialog::Save(Saving { name, then_quits })));
    }

    pub(super) fn save_as(&mut self, name: &str) {
        match name {
            "" => self.ask_for_name(false),
            _ => {
                _ = self.save(
                    Saving { name: TextField::holding(name, LONGEST_PATH), then_quits: false },
                    false,
                )
            }
        }
    }

    /// True if it is time to quit.
    fn save(&mut self, saving: Saving, is_confirmed: bool) -> bool {
        let typed = saving.name.text();
        let name = Some(file_name(&typed)).filter(|name| !name.is_empty()).unwrap_or(USUAL_NAME);
        let Some(study) = self.study_to_save() else { return false };
        // Other editors go by the ending.
        let is_bare = Path::new(name).extension().is_none() && !name.ends_with('/');
        let name = &*format!(
            "{name}{}",
            if is_bare && study.file.as_deref() != Some(name) { ".sgf" } else { "" }
        );
        if let Some(objection) = study.objection(name).filter(|_| !is_confirmed) {
            self.dialog = Some(Dialog::Study(StudyDialog::ConfirmReplace(saving, objection)));
            return false;
        }
        if let Err(error) = study.save(name) {
            (self.note, self.dialog) =
                (Some(error.to_string()), Some(Dialog::Study(StudyDialog::Save(saving))));
            return false;
        }
        self.note = (!saving.then_quits).then(|| format!("Saved {name}"));
        saving.then_quits && self.may_quit()
    }

    /// If there is unsaved work, it shows that and asks. Who insists, or cannot see the question, has the
    /// work rescued.
    pub(super) fn may_quit(&mut self) -> bool {
        self.keep_comment();
        let is_asked = matches!(self.dialog, Some(Dialog::Study(StudyDialog::ConfirmQuit)));
        if self.unsaved() == 0 || is_asked || self.areas().is_none() {
            return true;
        }
        if !self.viewer().is_some_and(|viewer| viewer.study.is_unsaved())
            && !self.session.is_unaided()
        {
            let index = self.waiting.iter().position(|viewer| viewer.study.is_unsaved());
            index
                .and_then(|it| self.waiting.remove(it))
                .into_iter()
                .for_each(|it| self.show_study(it));
        }
        (self.note, self.dialog) = (None, Some(Dialog::Study(StudyDialog::ConfirmQuit)));
        false
    }

    /// Opens `text` as another study.
    pub(super) fn paste(&mut self, text: &str) {
        let (Some(viewer), Some(files)) = (self.viewer(), &self.files) else { return };
        let (tree, warnings) = match files.read(text, viewer.study.place().view.rules()) {
            Ok(read) => read,
            Err(cause) => return self.note = Some(format!("Cannot open what was pasted: {cause}")),
        };
        // A bare list of moves is pasted for its position, and a file to be read from its start.
        let is_bare =
            tree.nodes().all(|id| tree[id].comment.is_empty() && tree.children(id).len() < 2);
        let viewer = self.viewer_for(StudyStart { is_at_end: is_bare, ..StudyStart::new(tree) });
        let opened = viewer.map(|mut viewer| {
            (viewer.is_pasted, viewer.is_kept) = (true, true);
            self.leave_study_for(Mode::Study(viewer));
        });
        if self.report(opened) {
            let parts = ["Opened what was pasted (u goes back)".into()].into_iter().chain(warnings);
            self.note = Some(parts.collect::<Vec<String>>().join("; "));
        }
    }
}
