//! The rows under the board: the note, and in a study a lesson and the comment on the move in sight.

use ratatui::prelude::{Buffer, Rect, StatefulWidget, Widget};
use ratatui::widgets::Clear;
use tictactoe_domain::Engine;

use super::bars::note;
use super::lesson::{WIDEST, own_comment};
use super::palette::{PLAIN, STRONG};
use super::row::{Row, label, wrapped};
use super::scene::Scene;
use crate::screen::input::Targets;
use crate::text::shape::Voice;

/// In rows.
const LONGEST_NOTE: usize = 4;
const MORE: &str = "… (c shows all)";

pub(super) struct Caption<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Caption<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, areas, lesson, .. } = self.0;
        let (width, middle) = (area.width.saturating_sub(2).min(WIDEST), areas.board.middle());
        let comment = model.viewer().map_or("", own_comment);
        let is_pressing = model.note.is_some() || model.dialog.is_some() || model.coach.hint;
        let is_long = |text: &&String| {
            (model.viewer().is_some() || model.attempt().is_some())
                && model.dialog.is_none()
                && label(text, STRONG).width() > width
        };
        let mut rows = match model.note.as_ref().filter(is_long) {
            Some(text) => wrapped(text, width, STRONG),
            None if let Some(rows) = long_hint(self.0, width) => rows,
            None if area.height == 1 && !comment.is_empty() && !is_pressing => Vec::new(),
            None => vec![note(self.0)],
        };
        rows.retain(|row| row.width() > 0);
        let is_free = rows.is_empty() && (area.height > 1 || comment.is_empty());
        let lesson = lesson.as_ref().filter(|_| is_free);
        let mut block = lesson.map_or(Vec::new(), |lesson| lesson.rows_below(width));
        // Centered rows are easy to read only where they are few.
        if block.len() <= 2 {
            rows.append(&mut block);
            rows.truncate(if lesson.is_some() { area.height.into() } else { usize::MAX });
        }
        // A long note takes the free rows below, and then covers some of the board until the next key.
        let free = areas.tools.unwrap_or(areas.footer).y.saturating_sub(area.y);
        let area = Rect { height: free.min(rows.len() as u16).max(area.height), ..area };
        let extra = (rows.len().min(LONGEST_NOTE) as u16).saturating_sub(area.height);
        let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
        let mut places = area.rows();
        for (row, place) in rows.into_iter().zip(places.by_ref()) {
            Clear.render(place, buffer);
            row.center(middle, place, buffer, targets);
        }

        let places: Vec<Rect> = places.collect();
        let room = places.len().saturating_sub(block.len());
        let rows: Vec<Row> = block.into_iter().chain(comment_rows(comment, width, room)).collect();
        let widest = rows.iter().map(Row::width).max().unwrap_or_default().min(area.width);
        let x = middle.saturating_sub(widest / 2).max(1).min(area.width - widest);
        for (row, place) in rows.into_iter().zip(places) {
            row.render(Rect { x, width: widest, ..place }, buffer, targets);
        }
    }
}

/// A hint that needs two rows to name its threats.
fn long_hint<E: Engine>(
    Scene { model, record, .. }: &Scene<'_, E>,
    width: u16,
) -> Option<Vec<Row>> {
    let hint =
        model.coach.shown_hint().filter(|_| model.note.is_none() && model.dialog.is_none())?;
    let voice = Voice::of(record);
    let [long, brief] =
        [voice, voice.brief()].map(|it| wrapped(&it.hint(hint).text, width, STRONG));
    (brief.len() == 2).then_some(if long.len() == 2 { long } else { brief })
}

/// The start of `comment`, on at most `room` rows.
fn comment_rows(comment: &str, width: u16, room: usize) -> Vec<Row> {
    // A comment may be as large as a file, so only what can come into sight is wrapped.
    let enough = 4 * usize::from(width) * (room + 1);
    let start = &comment[..comment.floor_char_boundary(enough)];
    let lines = start.lines().filter(|line| !line.trim().is_empty());
    let mut rows: Vec<Row> =
        lines.flat_map(|line| wrapped(&line.replace('\t', " "), width, PLAIN)).collect();
    let is_cut = rows.len() > room || start.len() < comment.len();
    rows.truncate(room);
    if let Some(Row(last)) = rows.last_mut().filter(|_| is_cut) {
        let more = label(MORE, STRONG);
        let room = width.saturating_sub(more.width());
        *last = last.drain(..).map(|text| text.shortened(room)).chain([more]).collect();
    }
    rows
}
