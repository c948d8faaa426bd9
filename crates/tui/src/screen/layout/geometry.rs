//! Where the cells are on the screen. One value serves both drawing and clicking.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use tictactoe_domain::{Cell, Size};

/// The tallest cell, in rows. Beyond this a board only gets harder to take in.
const TALLEST: u16 = 15;

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    size: Size,
    /// Whether there are grid lines. Without them a cell is one character and a gap.
    pub(crate) ruled: bool,
    /// From one cell to the next, across and down.
    pitch: (u16, u16),
    /// The columns and rows in sight, counted from the top left.
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
    /// The cells with their grid lines. Row labels are left of it, and column labels below.
    pub(crate) grid: Rect,
}

impl Geometry {
    /// The largest drawing of a board that fits `area`, centered. If none fits, as much of the
    /// smallest as does, from column and row `scroll`.
    pub(crate) fn fit(size: Size, area: Rect, scroll: (usize, usize)) -> Self {
        let (columns, rows) = (size.columns() as u16, size.rows() as u16);
        let gutter = gutter(size);
        let (width, height) =
            (area.width.saturating_sub(gutter + 1), area.height.saturating_sub(1));

        // A character is about twice as tall as it is wide.
        let mut pitches = (1..=TALLEST).rev().map(|inner| (2 * inner + 3 - inner % 2, inner + 1));
        let ruled =
            pitches.find(|&(across, down)| columns * across <= width && rows * down < height);
        let pitch = ruled.unwrap_or((2, 1));
        let scrolls = columns * pitch.0 > width || rows * pitch.1 > height;
        // The arrows that say that there is more take a column at the right.
        let columns = columns.min(width.saturating_sub(scrolls.into()) / pitch.0);
        let rows = rows.min(height / pitch.1);

        let (width, height) = (columns * pitch.0 + 1, rows * pitch.1 + u16::from(ruled.is_some()));
        let x = area.x + (area.width.saturating_sub(width) / 2).max(gutter);
        let y = area.y + area.height.saturating_sub(height + 1) / 2;
        let window = |first: usize, shown: u16, all: usize| {
            let first = first.min(all - usize::from(shown));
            first..first + usize::from(shown)
        };
        Self {
            size,
            ruled: ruled.is_some(),
            pitch,
            columns: window(scroll.0, columns, size.columns()),
            rows: window(scroll.1, rows, size.rows()),
            grid: Rect::new(x, y, width, height),
        }
    }

    /// The left edge of the row labels.
    pub(crate) fn left(&self) -> u16 {
        self.grid.x - gutter(self.size)
    }

    /// The cells in sight, each with its inside.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        self.size.cells().filter_map(|cell| Some((cell, self.inside(cell)?)))
    }

    /// A cell without its grid lines or gap. `None` if it is out of sight.
    pub(crate) fn inside(&self, cell: Cell) -> Option<Rect> {
        let (x, y) = self.size.point_of(cell)?;
        (self.columns.contains(&x) && self.rows.contains(&y)).then(|| {
            let rule = u16::from(self.ruled);
            Rect::new(
                self.grid.x + 1 + (x - self.columns.start) as u16 * self.pitch.0,
                self.grid.y + rule + (y - self.rows.start) as u16 * self.pitch.1,
                self.pitch.0 - 1,
                self.pitch.1 - rule,
            )
        })
    }

    /// The cell under the pointer. A grid line is nobody's, and a gap belongs to the cell before it.
    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        let gap = u16::from(!self.ruled);
        let holds = |inside: Rect| Rect { width: inside.width + gap, ..inside }.contains(position);
        self.cells().find(|&(_, inside)| holds(inside)).map(|(cell, _)| cell)
    }

    /// The least change of scroll that brings `cell` into sight.
    pub(crate) fn scroll_to(&self, cell: Cell) -> (usize, usize) {
        let (x, y) = self.size.point_of(cell).unwrap_or_default();
        let first = |shown: &Range<usize>, wanted: usize| {
            shown.start.max((wanted + 1).saturating_sub(shown.len())).min(wanted)
        };
        (first(&self.columns, x), first(&self.rows, y))
    }
}

fn gutter(size: Size) -> u16 {
    if size.rows() < 10 { 2 } else { 3 }
}
