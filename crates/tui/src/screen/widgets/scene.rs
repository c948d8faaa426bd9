//! Text placed on the screen, with what a click on it means.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::palette::{PLAIN, Palette};
use crate::screen::input::command::Command;
use crate::screen::input::keys::{self, Binding, Context};
use crate::text::printable;

#[derive(Clone)]
pub(super) struct Label {
    text: String,
    style: Style,
    pub(super) command: Option<Command>,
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

pub(super) fn width(row: &[Label]) -> u16 {
    row.iter().map(Label::width).fold(0, u16::saturating_add)
}

pub(super) struct Scene {
    pub(super) area: Rect,
    pub(super) palette: Palette,
    /// From the back to the front.
    labels: Vec<(Rect, Label)>,
}

impl Scene {
    pub(super) fn new(area: Rect, palette: Palette) -> Self {
        Self { area, palette, labels: Vec::new() }
    }

    /// Places labels side by side from `x`, `y`, cut off at the column `right` and the screen's edge.
    pub(super) fn put(&mut self, mut x: u16, y: u16, right: u16, row: Vec<Label>) {
        for label in row {
            let place = Rect::new(x, y, label.width().min(right.saturating_sub(x)), 1);
            x = place.right();
            let place = place.intersection(self.area);
            if !place.is_empty() {
                self.labels.push((place, label));
            }
        }
    }

    /// Centers labels on the column `middle`, as far as the screen's edges allow.
    pub(super) fn center(&mut self, middle: u16, y: u16, row: Vec<Label>) {
        let (width, right) = (width(&row), self.area.right());
        self.put(middle.saturating_sub(width / 2).min(right.saturating_sub(width)), y, right, row);
    }

    /// Makes a click on anything placed so far close the dialog that is about to go on top.
    pub(super) fn recede(&mut self) {
        for (_, label) in &mut self.labels {
            label.command = Some(Command::Close);
        }
    }

    /// A button for each key of `context`, less those of high rank that do not fit in `room`.
    pub(super) fn buttons(
        &self,
        context: Context,
        room: u16,
        keep: impl Fn(&Binding) -> bool,
    ) -> Vec<Label> {
        let button = |binding: &&Binding| {
            [
                label(binding.key, self.palette.accent).on_click(binding.command),
                label(format!(" {}", binding.label), self.palette.faint).on_click(binding.command),
                label("  ", PLAIN),
            ]
        };
        let mut bindings: Vec<&Binding> = keys::bindings(context).filter(|b| keep(b)).collect();
        loop {
            let mut row: Vec<Label> = bindings.iter().flat_map(button).collect();
            row.pop();
            match (0..bindings.len()).max_by_key(|&index| bindings[index].rank) {
                Some(last) if width(&row) > room => drop(bindings.remove(last)),
                _ => return row,
            }
        }
    }

    pub(super) fn label_at(&self, position: Position) -> Option<&Label> {
        self.labels.iter().rev().find(|(place, _)| place.contains(position)).map(|(_, label)| label)
    }

    pub(super) fn paint(&self, buffer: &mut Buffer, pointer: Option<Position>) {
        let hovered =
            pointer.and_then(|pointer| Some((pointer.y, self.label_at(pointer)?.command?)));
        let hovered = hovered.filter(|&(_, command)| command != Command::Close);
        for (place, label) in &self.labels {
            let mut style = Style::reset().patch(label.style);
            if hovered.is_some() && hovered == label.command.map(|command| (place.y, command)) {
                style = style.underlined();
            }
            buffer.set_stringn(place.x, place.y, &label.text, place.width.into(), style);
            if label.width() > place.width {
                buffer[(place.right() - 1, place.y)].set_char('…');
            }
        }
    }
}
