//! A row of text, with what a click on each part means.

use ratatui::prelude::{Buffer, Rect, Span, StatefulWidget, Style};

use super::palette::{PLAIN, Palette};
use crate::screen::input::keys::Binding;
use crate::screen::input::{Command, Targets};
use crate::text::printable;

#[derive(Clone)]
pub(super) struct Label {
    text: String,
    style: Style,
    command: Option<Command>,
}

pub(super) fn label(text: impl ToString, style: Style) -> Label {
    Label { text: printable(&text.to_string()), style, command: None }
}

impl Label {
    pub(super) fn on_click(self, command: Command) -> Self {
        Self { command: Some(command), ..self }
    }

    fn width(&self) -> u16 {
        Span::raw(&self.text).width().try_into().unwrap_or(u16::MAX)
    }
}

/// Labels side by side. One that does not fit ends in an ellipsis.
#[derive(Default)]
pub(super) struct Row(pub(super) Vec<Label>);

impl From<Label> for Row {
    fn from(label: Label) -> Self {
        Self(vec![label])
    }
}

impl Row {
    /// A button for each binding, less those of the highest ranks that do not fit in `room`.
    pub(super) fn buttons(mut bindings: Vec<&Binding>, room: u16, palette: &Palette) -> Self {
        let button = |binding: &&Binding| {
            [
                label("  ", PLAIN),
                label(binding.key, palette.accent).on_click(binding.command),
                label(format!(" {}", binding.label), palette.faint).on_click(binding.command),
            ]
        };
        loop {
            let row = Self(bindings.iter().flat_map(button).skip(1).collect());
            match (0..bindings.len()).max_by_key(|&index| bindings[index].rank) {
                Some(last) if row.width() > room => drop(bindings.remove(last)),
                _ => return row,
            }
        }
    }

    pub(super) fn width(&self) -> u16 {
        self.0.iter().map(Label::width).fold(0, u16::saturating_add)
    }

    /// Renders it centered on the column `middle`, as far as the edges of `area` allow.
    pub(super) fn center(
        self,
        middle: u16,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let width = self.width().min(area.width);
        let x = middle.saturating_sub(width / 2).clamp(area.x, area.right() - width);
        self.render(Rect { x, width, ..area }, buffer, targets);
    }
}

impl StatefulWidget for Row {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let mut rest = Rect { height: 1, ..area }.intersection(buffer.area);
        for label in self.0 {
            let place = Rect { width: label.width().min(rest.width), ..rest };
            if place.is_empty() {
                continue;
            }
            buffer.set_stringn(
                place.x,
                place.y,
                &label.text,
                place.width.into(),
                Style::reset().patch(label.style),
            );
            if label.width() > place.width {
                buffer[(place.right() - 1, place.y)].set_char('…');
            }
            targets.0.push((place, label.command));
            (rest.x, rest.width) = (place.right(), rest.width - place.width);
        }
    }
}
