//! The rows of a study's dialogs.

use ratatui::layout::Size;
use tictactoe_domain::Engine;
use unicode_segmentation::UnicodeSegmentation;

use super::palette::{CHOSEN, PLAIN};
use super::row::{Row, label, typing, wrapped};
use super::scene::Scene;
use crate::screen::model::{StudyDialog, TextField};
use crate::text::study::UNSAVED;
use crate::text::{printable, sentence};

const WIDTH: u16 = 64;
/// Stands for the cursor while a comment is wrapped. No printable text has it.
const CURSOR: char = '\u{1}';

/// The title, the rows, and the first of them in sight.
pub(super) fn study_rows<E: Engine>(
    Scene { model, palette, .. }: &Scene<'_, E>,
    dialog: &StudyDialog,
    room: Size,
) -> (&'static str, Vec<Row>, usize) {
    let width = room.width.min(WIDTH);
    let plain = |text: &str| wrapped(text, width, PLAIN);
    match dialog {
        StudyDialog::Comment(field) => {
            let (rows, cursor) = comment_rows(field, width);
            ("Comment", rows, (cursor + 1).saturating_sub(room.height.into()))
        }
        StudyDialog::Save(saving) => {
            let mut rows = vec![
                label("Save as SGF, to the file:", PLAIN).fitted(width).into(),
                Row(typing(&saving.name, width).into()),
            ];
            rows.extend(model.note.iter().flat_map(|text| wrapped(text, width, palette.warning)));
            ("Save", rows, 0)
        }
        StudyDialog::ConfirmReplace(_, objection) => {
            ("Replace", plain(&format!("{}. Replace it?", sentence(objection))), 0)
        }
        StudyDialog::ConfirmQuit => {
            let news = match model.unsaved() {
                ..=1 => UNSAVED.into(),
                count => format!("{count} studies have work that is not saved"),
            };
            ("Quit", plain(&format!("{news}. Quit all the same?")), 0)
        }
    }
}

/// With the row that has the cursor.
fn comment_rows(field: &TextField, width: u16) -> (Vec<Row>, usize) {
    let clean = |text: &str| {
        text.split('\n').map(|it| printable(&it.replace('\t', " "))).collect::<Vec<_>>().join("\n")
    };
    let text = format!("{}{CURSOR}{}", clean(&field.before), clean(&field.after));
    let lines = textwrap::wrap(&text, usize::from(width));
    let row = |line: &str| match line.split_once(CURSOR) {
        None => label(line, PLAIN).fitted(width).into(),
        Some((before, after)) => {
            let under = after.graphemes(true).next().unwrap_or_default();
            let mut row = Row(vec![label(before, PLAIN), label(format!("{under:1}"), CHOSEN)]);
            row.0.push(
                label(&after[under.len()..], PLAIN).fitted(width.saturating_sub(row.width())),
            );
            row
        }
    };
    let cursor = lines.iter().position(|line| line.contains(CURSOR)).unwrap_or_default();
    (lines.iter().map(|line| row(line)).collect(), cursor)
}
