//! The rows of a study's dialogs.

use std::fmt::Display;

use ratatui::layout::Size;
use tictactoe_domain::{Engine, Level, Player};
use unicode_segmentation::UnicodeSegmentation;

use super::palette::{CHOSEN, PLAIN, Palette};
use super::row::{Row, label, typing, wrapped};
use super::scene::Scene;
use crate::screen::input::{Command, Field};
use crate::screen::model::{StudyDialog, TextField};
use crate::text::study::{UNSAVED, USUAL_NAME};
use crate::text::{level, printable, sentence};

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
                label(format!("The file's name, or none for {USUAL_NAME}:"), PLAIN)
                    .fitted(width)
                    .into(),
                Row(typing(&saving.name, width).into()),
            ];
            rows.extend(model.note.iter().flat_map(|text| wrapped(text, width, palette.warning)));
            ("Save as SGF", rows, 0)
        }
        StudyDialog::ConfirmReplace(_, objection) => {
            ("Replace", plain(&format!("{}. Replace it?", sentence(objection))), 0)
        }
        &StudyDialog::Opponent(level, side) => {
            ("Play the computer", opponent_rows(level, side, palette, width), 0)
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

fn opponent_rows(chosen: Level, side: Player, palette: &Palette, width: u16) -> Vec<Row> {
    let choice = |word: &dyn Display, is_chosen, command| {
        let (word, style) = if is_chosen {
            (format!("[{word}]"), CHOSEN)
        } else {
            (format!(" {word} "), palette.faint)
        };
        label(word, style).on_click(command)
    };
    let is_narrow = width < 48;
    let numbers =
        (1..=Level::Best.number()).filter(|it| !is_narrow || it.abs_diff(chosen.number()) < 2);
    let levels =
        numbers.map(|it| choice(&it, it == chosen.number(), Command::Set(Field::Level, it)));
    let sides = Player::BOTH.map(|it| choice(&it, it == side, Command::Set(Field::Seat(it), 0)));
    let heading = |keys, words: &str| match is_narrow {
        true => vec![label(format!("{:<6}", words.split(' ').next().unwrap_or_default()), PLAIN)],
        false => vec![label(keys, palette.accent), label(format!("{words:<9}"), PLAIN)],
    };
    let manner =
        label(format!("{} of 10: {}", chosen.number(), level::manner(chosen)), palette.faint);
    vec![
        Row([heading("←→ ", "Level"), levels.collect()].concat()),
        Row([heading("↑↓ ", "You play"), sides.into()].concat()),
        Row::default(),
        manner.fitted(width.min(48)).into(),
    ]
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
