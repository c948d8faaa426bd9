//! A row of text, with what a click on each part means.

use ratatui::buffer::CellWidth;
use ratatui::prelude::{Buffer, Rect, StatefulWidget, Style};
use unicode_segmentation::UnicodeSegmentation;

use super::palette::{CHOSEN, PLAIN, Palette};
use crate::screen::input::keys::Binding;
use crate::screen::input::{Command, Targets};
use crate::screen::model::TextField;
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

    /// With its end replaced by an ellipsis and a space, if it is wider than `room`.
    pub(super) fn clipped(mut self, room: u16) -> Self {
        if self.width() > room {
            self = self.shortened(room.saturating_sub(2));
            self.text += if self.text.is_empty() { "" } else { "… " };
        }
        self
    }

    /// Without what does not fit `room`.
    pub(super) fn shortened(mut self, room: u16) -> Self {
        let mut width = 0_u16;
        let is_past = |(_, grapheme): &(usize, &str)| {
            width = width.saturating_add(grapheme.cell_width());
            width > room
        };
        if let Some((end, _)) = self.text.grapheme_indices(true).find(is_past) {
            self.text.truncate(end);
        }
        self
    }

    /// Clipped or padded to just `width`.
    pub(super) fn fitted(self, width: u16) -> Self {
        let mut label = self.clipped(width);
        label.text += &" ".repeat(width.saturating_sub(label.width()).into());
        label
    }

    /// By graphemes, as ratatui draws it. The width of the whole text may differ, as in Arabic.
    pub(super) fn width(&self) -> u16 {
        self.text.graphemes(true).map(CellWidth::cell_width).fold(0, u16::saturating_add)
    }
}

/// The first of `wordings` that fits `room`, or else the last.
pub(super) fn longest_within(room: u16, wordings: &[String]) -> String {
    let fits = |wording: &&String| label(wording, PLAIN).width() <= room;
    wordings.iter().find(fits).or(wordings.last()).cloned().unwrap_or_default()
}

/// `text` on as many rows as it takes.
pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Row> {
    let options =
        textwrap::Options::new(width.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).iter().map(|line| label(line, style).into()).collect()
}

/// A text field with its cursor. Where it does not fit `room`, its start is left out.
pub(super) fn typing(field: &TextField, room: u16) -> [Label; 4] {
    let (before, after) = (&field.before, &field.after);
    let (under, rest) = after.split_at(after.graphemes(true).next().map_or(0, str::len));
    let mut width = 3_u16;
    let fits = |(_, grapheme): &(usize, &str)| {
        width = width.saturating_add(label(grapheme, PLAIN).width());
        width <= room
    };
    let shown = before.grapheme_indices(true).rev().take_while(fits).last();
    let start = shown.map_or(before.len(), |(start, _)| start);
    let cursor = label(if under.is_empty() { " " } else { under }, CHOSEN);
    [
        label(if start > 0 { "…" } else { "" }, PLAIN),
        label(&before[start..], PLAIN),
        cursor,
        label(rest, PLAIN),
    ]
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
            let (style, is_cut) = (Style::reset().patch(label.style), label.width() > place.width);
            let room = usize::from(place.width - u16::from(is_cut));
            let (end, _) = buffer.set_stringn(place.x, place.y, &label.text, room, style);
            if is_cut {
                // A double-width character may have left two columns.
                buffer.set_stringn(end, place.y, "… ", (place.right() - end).into(), style);
            }
            targets.0.push((place, label.command));
            (rest.x, rest.width) = (place.right(), rest.width - place.width);
        }
    }
}
