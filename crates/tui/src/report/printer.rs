use crossterm::style::{ContentStyle, Stylize, force_color_output};
use tictactoe_domain::Player;

use crate::text::printable;

/// Turns games into text for people. The wording may change between releases.
#[derive(Clone, Copy, Debug)]
pub struct Printer {
    color: bool,
    ascii: bool,
}

impl Printer {
    /// Writes no escape sequences, as suits a pipe.
    pub const PLAIN: Self = Self { color: false, ascii: false };
    /// Writes in color, as suits a terminal.
    pub const COLOR: Self = Self { color: true, ascii: false };

    /// Keeps players' names to ASCII, as all else is.
    #[must_use]
    pub const fn with_ascii(self, ascii: bool) -> Self {
        Self { ascii, ..self }
    }

    /// Text that came from a user.
    pub(crate) fn user_text(self, text: &str) -> String {
        let text = printable(text);
        if self.ascii { text.replace(|c: char| !c.is_ascii(), "?") } else { text }
    }

    pub(super) fn paint(self, text: &str, style: ContentStyle) -> String {
        if !self.color {
            return text.to_owned();
        }
        // The caller has already weighed NO_COLOR, which crossterm would apply again.
        force_color_output(true);
        style.apply(text).to_string()
    }

    pub(super) fn heading(self, text: &str) -> String {
        self.paint(text, ContentStyle::new().bold())
    }

    pub(super) fn faint(self, text: &str) -> String {
        self.paint(text, ContentStyle::new().dim())
    }
}

pub(super) fn style_of(player: Player) -> ContentStyle {
    match player {
        Player::X => ContentStyle::new().blue().bold(),
        Player::O => ContentStyle::new().red().bold(),
    }
}
