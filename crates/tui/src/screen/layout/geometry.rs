//! Where the cells are on the screen. One value serves both drawing and clicking.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use tictactoe_domain::{Cell, Size};

/// The tallest cell, in rows. Beyond this a board only gets harder to take in.
const TALLEST: u16 = 15;
/// From this side on, a grid around small cells would bury the marks.
const LARGE_SIDE: usize = 9;

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    size: Size,
    /// Whether there are grid lines. Without them, gaps part the cells.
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

        let is_large = size.columns().max(size.rows()) >= LARGE_SIDE;
        // A character is about twice as tall as it is wide.
        let mut pitches = (if is_large { 3 } else { 1 }..=TALLEST)
            .rev()
            .map(|inner| (2 * inner + 3 - inner % 2, inner + 1));
        let ruled =
            pitches.find(|&(across, down)| columns * across <= width && rows * down < height);
        let fits =
            |&(across, down): &(u16, u16)| columns * across <= width && rows * down <= height;
        let pitch = ruled.or([(6, 3), (4, 2)].into_iter().find(fits)).unwrap_or((2, 1));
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

    /// The column in the middle of the grid.
    pub(crate) fn middle(&self) -> u16 {
        self.grid.x + self.grid.width / 2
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
                // Of two rows, one is a gap. Of three, a stone leaves half of each outer one.
                if self.pitch.1 == 2 { 1 } else { self.pitch.1 - rule },
            )
        })
    }

    /// The cell under the pointer. A grid line or a gap belongs to the cell before it.
    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        if !self.grid.contains(position) {
            return None;
        }
        let x = (position.x - self.grid.x).saturating_sub(1) / self.pitch.0;
        let y = (position.y - self.grid.y).saturating_sub(self.ruled.into()) / self.pitch.1;
        self.size.cell_at(self.columns.start + usize::from(x), self.rows.start + usize::from(y))
    }

    /// Whether `cell` is one of the few points of a large board that the eye steers by.
    pub(crate) fn is_star_point(&self, cell: Cell) -> bool {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        let is_corner =
            |at: usize, side: usize| at.min(side - 1 - at) == if side < 13 { 2 } else { 3 };
        let is_middle = |at: usize, side: usize| 2 * at + 1 == side;
        let [x, y] = [(cell.column(), columns), (cell.row(), rows)];
        columns.min(rows) >= LARGE_SIDE
            && ((is_corner(x.0, x.1) && is_corner(y.0, y.1))
                || (is_middle(x.0, x.1) && is_middle(y.0, y.1)))
    }

    /// The least change of scroll that brings `cells` into sight, or else the last of them.
    pub(crate) fn scroll_to(&self, cells: impl Iterator<Item = Cell>) -> (usize, usize) {
        let first = |start: usize, shown: &Range<usize>, wanted: usize| {
            start.max((wanted + 1).saturating_sub(shown.len())).min(wanted)
        };
        cells
            .filter_map(|cell| self.size.point_of(cell))
            .fold((self.columns.start, self.rows.start), |(left, top), (x, y)| {
                (first(left, &self.columns, x), first(top, &self.rows, y))
            })
    }
}

fn gutter(size: Size) -> u16 {
    if size.rows() < 10 { 2 } else { 3 }
}
