//! Styles and characters. The terminal keeps its own foreground and background, except on the
//! smallest board of the contrast theme.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use tictactoe_domain::PerPlayer;

use crate::Theme;

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub(super) marks: PerPlayer<Style>,
    /// A mark as a solid tile. Without one it is drawn hollow.
    pub(super) stones: PerPlayer<Option<Style>>,
    /// A mark where the cells are one character each. It has no background, which would join it to
    /// those above and below.
    pub(super) small: PerPlayer<Style>,
    /// The colors that such a board has, in place of the terminal's own.
    pub(super) small_board: Option<(Color, Color)>,
    /// The marks of a winning line, and the news of it.
    pub(super) winners: PerPlayer<Style>,
    /// The other marks beside a winning line, and the mark under the pointer.
    pub(super) faded: PerPlayer<Style>,
    pub(super) lines: Style,
    pub(super) faint: Style,
    /// A hint, and a move that wins or holds.
    pub(super) good: Style,
    /// Keys, and whatever else can be acted on.
    pub(super) accent: Style,
    pub(super) warning: Style,
}

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const CHOSEN: Style = Style::new().reversed();

impl Palette {
    pub(super) fn of(theme: Theme) -> Self {
        let mono = Self {
            marks: PerPlayer::new(STRONG, STRONG),
            stones: PerPlayer::new(Some(STRONG.reversed()), None),
            small: PerPlayer::new(STRONG, PLAIN),
            small_board: None,
            winners: PerPlayer::new(STRONG.reversed(), STRONG.reversed()),
            faded: PerPlayer::new(PLAIN.dim(), PLAIN.dim()),
            lines: PLAIN.dim(),
            faint: PLAIN.dim(),
            good: STRONG,
            accent: STRONG,
            warning: STRONG.reversed(),
        };
        match theme {
            Theme::Mono => mono,
            // Blue and red stay apart for color-blind eyes, and show on dark and light alike.
            Theme::Color => Self {
                marks: PerPlayer::new(STRONG.light_blue(), STRONG.light_red()),
                stones: PerPlayer::new(
                    Some(STRONG.reversed().light_blue()),
                    Some(STRONG.reversed().light_red()),
                ),
                small: PerPlayer::new(STRONG.light_blue(), STRONG.light_red()),
                winners: PerPlayer::new(CHOSEN.light_blue(), CHOSEN.light_red()),
                faded: PerPlayer::new(PLAIN.light_blue(), PLAIN.light_red()),
                lines: PLAIN.dark_gray(),
                good: STRONG.green(),
                warning: PLAIN.black().on_yellow(),
                ..mono
            },
            Theme::Contrast => Self {
                marks: PerPlayer::new(PLAIN.black().on_light_yellow(), STRONG.white().on_blue()),
                stones: PerPlayer::new(
                    Some(STRONG.black().on_light_yellow()),
                    Some(STRONG.white().on_blue()),
                ),
                small: PerPlayer::new(STRONG.light_yellow(), STRONG.light_cyan()),
                small_board: Some((Color::White, Color::Black)),
                faded: PerPlayer::new(PLAIN, PLAIN),
                lines: PLAIN,
                faint: PLAIN,
                ..mono
            },
        }
    }
}

/// Replaces every character beyond ASCII with a stand-in.
pub(super) fn to_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = match cell.symbol() {
            "─" => '-',
            "│" => '|',
            "━" => '=',
            symbol if "┃┏┲┢╆┓┱┪╅┗┺┡╄┛┹┩╃".contains(symbol) => '#',
            "┼" | "┬" | "┴" | "├" | "┤" | "╭" | "╮" | "╰" | "╯" => '+',
            "·" | "▄" => '.',
            "█" => '#',
            "╲" => '\\',
            "╱" => '/',
            "▀" => '\'',
            "…" => '~',
            "◆" | "•" => '*',
            "←" | "◀" => '<',
            "→" | "▶" => '>',
            "↑" | "▲" => '^',
            "↓" | "▼" => 'v',
            _ => '?',
        };
        cell.set_char(stand_in);
    }
}
