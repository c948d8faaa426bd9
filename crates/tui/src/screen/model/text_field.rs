//! A line of text being typed.

use crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;

/// The most characters that are kept.
const LONGEST: usize = 200;

#[derive(Clone, Default)]
pub(crate) struct TextField {
    /// The text on each side of the cursor.
    pub(crate) before: String,
    pub(crate) after: String,
}

impl TextField {
    pub(crate) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub(crate) fn insert(&mut self, text: &str) {
        self.before.extend(text.trim_end_matches(['\r', '\n']).chars().take(LONGEST + 1));
        // The ellipsis shows that the text is cut short, and keeps it from being taken for a move.
        if let Some((end, _)) =
            self.before.char_indices().nth(LONGEST.saturating_sub(self.after.chars().count()))
        {
            self.before.replace_range(end.., "…");
        }
    }

    /// Gives false for a key that is not for typing.
    pub(crate) fn press(&mut self, key: KeyCode) -> bool {
        // The cursor steps over a letter together with its accents.
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        let last = self.before.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        match key {
            KeyCode::Char(letter) => self.insert(&letter.to_string()),
            KeyCode::Backspace => drop(self.before.pop()),
            KeyCode::Delete => drop(self.after.drain(..next)),
            KeyCode::Left => self.after.insert_str(0, &self.before.split_off(last)),
            KeyCode::Right => self.before.extend(self.after.drain(..next)),
            KeyCode::Home => *self = Self { after: self.text(), before: String::new() },
            KeyCode::End => *self = Self { before: self.text(), after: String::new() },
            _ => return false,
        }
        true
    }
}
