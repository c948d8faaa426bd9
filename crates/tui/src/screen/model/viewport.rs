//! Which part of the board is in sight, and where the player points.

use ratatui::layout::{Position, Rect};
use tictactoe_domain::{Cell, Size, View};

use crate::screen::layout::Geometry;

pub(crate) struct Viewport {
    /// The whole terminal.
    pub(crate) area: Rect,
    pub(crate) pointer: Option<Position>,
    pub(crate) cursor: Cell,
    /// The first column and row in sight of a board that does not fit.
    pub(crate) scroll: (usize, usize),
    /// The last move, once it has been brought into sight.
    followed: Option<Cell>,
}

impl Viewport {
    pub(crate) fn new() -> Self {
        let cursor = Size::default().center();
        Self { area: Rect::ZERO, pointer: None, cursor, scroll: (0, 0), followed: None }
    }

    pub(crate) fn move_cursor(&mut self, size: Size, right: isize, up: isize) {
        let (x, y) = size.point_of(self.cursor).unwrap_or_default();
        let x = x.saturating_add_signed(right).min(size.columns() - 1);
        let y = y.saturating_add_signed(-up).min(size.rows() - 1);
        self.cursor = size.cell_at(x, y).unwrap_or(self.cursor);
    }

    pub(crate) fn center(&mut self, board: &Geometry, size: Size, focus: Cell) {
        let (x, y) = size.point_of(focus).unwrap_or_default();
        let (columns, rows) = (board.columns.len(), board.rows.len());
        self.scroll = (x.saturating_sub(columns / 2), y.saturating_sub(rows / 2));
        self.followed = None;
    }

    /// Scrolls to any winning line, and to the `last` move, or without one to the cursor.
    pub(crate) fn follow(&mut self, board: &Geometry, view: &View, last: Option<Cell>) {
        // Without a cursor, the board may be scrolled away from the last move, until the next one.
        let is_free = last.is_some() && last == self.followed;
        let wanted = view.winning_cells().iter().chain([last.unwrap_or(self.cursor)]);
        (self.scroll, self.followed) = (board.scroll_to(wanted.filter(|_| !is_free)), last);
    }
}
