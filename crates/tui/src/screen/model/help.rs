//! What help says in the mode at hand.

use tictactoe_domain::Engine;

use super::Model;
use super::viewer::Viewer;
use crate::screen::input::Command;
use crate::screen::input::keys::{Binding, Group};
use crate::screen::layout::dialog_room;
use crate::text::puzzle::WHAT_COUNTS;
use crate::text::shape::Voice;
use crate::text::{rules, study};

const NARROW: u16 = 44;
const WIDE: u16 = 76;
/// With more text than this, a narrow dialog would have no room for its keys.
const SHORT_TEXT: usize = 120;
/// In a lesson, the study's other keys are listed only up to this rank.
const LESSON_RANK: u8 = 3;

pub(crate) struct Help {
    pub(crate) title: &'static str,
    /// The lines above the keys.
    pub(crate) text: Vec<String>,
    pub(crate) keys: Vec<&'static Binding>,
    pub(crate) columns: usize,
    pub(crate) width: u16,
}

impl<E: Engine> Model<E> {
    pub(crate) fn help(&self) -> Help {
        let record = self.shown().map(|(record, _)| record.clone()).unwrap_or_default();
        let (goal, voice, mut keys) =
            (rules::goal(&record), Voice::of(&record), self.bindings(self.board_context()));
        // A study has many keys, and most of them wait for a move, a variation or a review.
        keys.retain(|key| self.viewer().is_none() || self.is_ready(key.command));
        let (title, text) = match self.viewer().map(Viewer::topic) {
            Some(Some(_)) => {
                keys.retain(|key| match key.group {
                    Group::Lesson => true,
                    Group::Main => key.rank <= LESSON_RANK || key.command == Command::PlayOn,
                    Group::Tool => false,
                });
                let named = self.look.named_cell();
                (
                    "Help: a lesson",
                    format!(
                        "◆ is the better move, and {named} another cell that is named. {}",
                        voice.glossary()
                    ),
                )
            }
            Some(None) => (
                "Help: the study",
                format!("{}\n{}", study::PURPOSE, rules::what_wins(record.rules())),
            ),
            None if self.attempt().is_some() => (
                "Help: a puzzle",
                format!(
                    "{WHAT_COUNTS}\n{}\n{}",
                    rules::what_wins(record.rules()),
                    voice.shapes_glossary()
                ),
            ),
            None => ("Help", goal),
        };
        let room = dialog_room(self.viewport.area).width;
        let columns = if room >= WIDE && text.len() > SHORT_TEXT { 2 } else { 1 };
        let width = room.min(if columns > 1 { WIDE } else { NARROW });
        let text =
            textwrap::wrap(&text, usize::from(width)).into_iter().map(String::from).collect();
        Help { title, text, keys, columns, width }
    }

    /// How many rows of help do not fit. An empty one parts the text from the keys.
    pub(crate) fn help_overflow(&self) -> usize {
        let Help { text, keys, columns, .. } = self.help();
        let rows = text.len() + 1 + keys.len().div_ceil(columns);
        rows.saturating_sub(dialog_room(self.viewport.area).height.into())
    }
}
