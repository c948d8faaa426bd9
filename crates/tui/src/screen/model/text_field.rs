//! A line of text being typed.

use crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone)]
pub(crate) struct TextField {
    /// The text on each side of the cursor.
    pub(crate) before: String,
    pub(crate) after: String,
    /// The most characters that are kept.
    longest: usize,
}

impl Default for TextField {
    fn default() -> Self {
        Self::holding("", Self::USUAL)
    }
}

impl TextField {
    pub(crate) const USUAL: usize = 200;

    /// With the cursor after `text`.
    pub(crate) fn holding(text: &str, longest: usize) -> Self {
        Self { before: text.into(), after: String::new(), longest }
    }

    pub(crate) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub(crate) fn insert(&mut self, text: &str) {
        let longest = self.longest;
        let text = text.trim_end_matches(['\r', '\n']).replace("\r\n", "\n").replace('\r', "\n");
        self.before.extend(text.chars().take(longest + 1));
        // The ellipsis shows that the text is cut short, and keeps it from being taken for a move.
        if let Some((end, _)) =
            self.before.char_indices().nth(longest.saturating_sub(self.after.chars().count()))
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
            KeyCode::Home => (self.before, self.after) = (String::new(), self.text()),
            KeyCode::End => (self.before, self.after) = (self.text(), String::new()),
            _ => return false,
        }
        true
    }
}
