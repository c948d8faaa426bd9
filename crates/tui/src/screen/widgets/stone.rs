//! A mark in a cell that is too small for a large drawing.

use ratatui::prelude::{Buffer, Modifier, Rect, Style, Widget};

/// A letter or a move number, in an area of one row, or of 5 by 3.
pub(super) struct Stone<'a> {
    pub(super) text: &'a str,
    pub(super) style: Style,
    pub(super) shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// The style has a background. A rim of half blocks makes it square, where those can be used.
    Solid {
        has_rim: bool,
    },
    Hollow,
    /// Only the text.
    Bare,
}

impl Widget for Stone<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, middle) = (usize::from(area.width), area.y + area.height / 2);
        let mut put = |y: u16, text: &str, style: Style| {
            buffer.set_stringn(
                area.x,
                y,
                format!("{text:^width$}"),
                width,
                Style::reset().patch(style),
            );
        };
        let rim = match self.style.bg {
            Some(color) => Style::new().fg(color),
            None => self.style.remove_modifier(Modifier::REVERSED),
        };
        let (text, edges) = match (self.shape, area.height > 1) {
            (Shape::Solid { has_rim: true }, true) => (self.text.into(), Some(["▗▄▄▄▖", "▝▀▀▀▘"])),
            (Shape::Hollow, true) => (format!("│{:^3}│", self.text), Some(["╭───╮", "╰───╯"])),
            (Shape::Hollow, false) if self.text == "O" && width == 3 => ("(O)".into(), None),
            _ => (self.text.into(), None),
        };
        put(middle, &text, self.style);
        for (y, edge) in [area.y, area.bottom() - 1].into_iter().zip(edges.into_iter().flatten()) {
            put(y, edge, rim);
        }
        if area.height > 1 && self.shape == (Shape::Solid { has_rim: true }) {
            for (x, side) in [(area.x, "▐"), (area.right() - 1, "▌")] {
                buffer.set_string(x, middle, side, Style::reset().patch(rim));
            }
        }
    }
}
