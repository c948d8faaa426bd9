//! Saving a study, and quitting with work that is not saved.

use std::path::Path;

use tictactoe_domain::Engine;

use crate::screen::model::{Dialog, Mode, Model, Saving, StudyDialog, TextField};
use crate::study::Study;
use crate::text::study::{USUAL_NAME, file_name};

const LONGEST_PATH: usize = 4096;

impl<E: Engine> Model<E> {
    /// The one in sight. While a friend's game keeps them all out of sight, one with unsaved work.
    pub(super) fn study_to_save(&mut self) -> Option<&mut Study> {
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
    pub(super) fn save(&mut self, saving: Saving, is_confirmed: bool) -> bool {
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
}
