use crossterm::style::Stylize;
use tictactoe_domain::{Cell, Record, Size, Status, View};

use super::printer::{Printer, style_of};
use crate::text::rules::{FORBIDDEN, explanations, no_win};
use crate::text::{NO_LINE_LEFT, swap2};

/// Whether a board is small enough for grid lines, cell numbers and a list of free cells.
pub(crate) fn is_small(size: Size) -> bool {
    size.area() <= 36 && size.columns() <= 12
}

impl Printer {
    /// The board with its labels.
    pub(super) fn board(self, view: &View) -> String {
        self.marked_board(view, |_| None)
    }

    /// The board, with each empty cell's number if it is small and in play.
    pub(crate) fn numbered_board(self, view: &View) -> String {
        let size = view.rules().size();
        self.marked_board(view, |cell| {
            let (x, y) = size.point_of(cell)?;
            let numbered = is_small(size) && view.legal_cells().contains(cell);
            numbered.then(|| (y * size.columns() + x + 1).to_string())
        })
    }

    /// The board, with `note` in empty cells: two characters at most if it is small, else one.
    /// Forbidden cells are marked, and explained below it.
    pub(super) fn marked_board(self, view: &View, note: impl Fn(Cell) -> Option<String>) -> String {
        let size = view.rules().size();
        let width = if is_small(size) && size.area() > 9 { 2 } else { 1 };
        let is_forbidden = |cell| view.forbidden().iter().any(|it| it.cell == cell);
        let note = |cell| note(cell).or_else(|| is_forbidden(cell).then(|| FORBIDDEN.into()));
        let grid = self.grid(size, width, |cell| match (view.board().mark(cell), note(cell)) {
            (Some(player), _) if view.winning_cells().contains(cell) => {
                self.paint(&format!("{player:>width$}"), style_of(player).reverse())
            }
            (Some(player), _) => self.paint(&format!("{player:>width$}"), style_of(player)),
            (None, Some(note)) => format!("{note:>width$}"),
            (None, None) => self.faint(&format!("{:>width$}", '.')),
        });
        let reasons =
            view.forbidden().iter().map(|it| format!("{FORBIDDEN} {}.\n", explanations(it)[0]));
        grid + &reasons.collect::<String>()
    }

    /// A labelled grid of `content`, which must show as `width` characters for each cell.
    pub(super) fn grid(self, size: Size, width: usize, content: impl Fn(Cell) -> String) -> String {
        let (margin, between) = if is_small(size) { ("  ", " | ") } else { (" ", " ") };
        let row = |y| (0..size.columns()).filter_map(move |x| size.cell_at(x, y));
        let mut text = String::new();
        for y in 0..size.rows() {
            if y > 0 && is_small(size) {
                let rule = vec!["-".repeat(width + 2); size.columns()].join("+");
                text += &format!("   {}\n", self.faint(&rule));
            }
            let cells: Vec<String> = row(y).map(&content).collect();
            let cells = cells.join(&self.faint(between));
            text += &format!("{:>2}{margin}{cells}\n", size.rows() - y);
        }
        let letters: Vec<String> =
            row(0).map(|cell| format!("{:>width$}", cell.letter())).collect();
        text + &format!("  {margin}{}\n", letters.join(&" ".repeat(between.len())))
    }

    /// How the game stands, as one line without its end.
    pub(crate) fn status(self, record: &Record, view: &View) -> String {
        let status = self.heading(&self.user_text(&swap2::status(record, view.status())));
        match view.status() {
            Status::ToMove(_) if !view.winnable() => format!("{status}. {NO_LINE_LEFT}."),
            _ if let Some([why, _]) = view.last_move().and_then(|cell| no_win(view, cell)) => {
                format!("{status}. {why}.")
            }
            _ if view.winning_cells().is_empty() => format!("{status}."),
            _ => format!("{status} with {}.", Cell::spell_list(view.winning_cells().iter())),
        }
    }
}
