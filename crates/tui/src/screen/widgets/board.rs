//! The board. Each sign has a shape of its own, so that none depends on color.

use ratatui::prelude::{Buffer, Margin, Position, Rect, StatefulWidget, Style, Widget};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType};
use tictactoe_domain::{Cell, Engine, PerPlayer, Player, Size, Value, View};

use super::marks;
use super::palette::{Palette, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use crate::screen::input::keys::Context;
use crate::screen::input::{Command, Targets};
use crate::screen::layout::{Areas, Geometry};

/// Its area is the grid. The labels and the scroll arrows stand just outside that.
pub(super) struct Board<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Board<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, view, areas: Areas { board, .. }, palette, .. } = self.0;
        let Some((_, cell)) = board.cells().next() else { return };
        let drawings = PerPlayer::from_fn(|player| match cell.height {
            1 => Vec::new(),
            _ => marks::drawing(player, cell.width, cell.height, model.look.ascii),
        });
        let mut painter = Painter { board, palette, buffer, drawings };
        let playing = model.board_context() == Context::Playing;
        let cursor = playing.then_some(model.cursor);

        if board.ruled {
            painter.rule(area, cell);
        }
        painter.labels(cursor);
        painter.cells(view, model.has_digit_keys());
        for (cell, value) in model.coach.shown_values().into_iter().flatten() {
            let word = value.to_string();
            let style = if value == Value::Loss { palette.faint } else { palette.accent };
            painter.word(cell, [&word, &word[..1].to_uppercase()], style);
        }
        if let Some(hint) = model.coach.shown_hint() {
            painter.word(hint.best, ["◆ hint", "◆"], palette.accent);
        }
        let may_place = playing && model.dialog.is_none() && !model.is_computers_turn();
        if let Some(cell) =
            model.pointer.filter(|_| may_place).and_then(|pointer| board.cell_at(pointer))
            && let Some(player) =
                view.status().to_move().filter(|_| view.legal_cells().contains(cell))
        {
            painter.preview(cell, player);
        }
        if let Some(cell) = view.last_move() {
            painter.last_move(cell, view);
        }
        if let Some(cell) = cursor {
            painter.cursor(cell);
        }
        for (place, arrow, scroll) in scroll_arrows(view.rules().size(), board) {
            Row::from(label(arrow, palette.accent).on_click(scroll)).render(place, buffer, targets);
        }
    }
}

/// An arrow on each side where there is more of the board, which a click scrolls to.
fn scroll_arrows(size: Size, board: &Geometry) -> impl Iterator<Item = (Rect, char, Command)> {
    let grid = board.grid;
    let [across, down] =
        [&board.columns, &board.rows].map(|shown| shown.len().div_ceil(2).cast_signed());
    let arrows = [
        (board.rows.start > 0, grid.right(), grid.y, '▲', (0, down)),
        (board.rows.end < size.rows(), grid.right(), grid.bottom() - 1, '▼', (0, -down)),
        (board.columns.start > 0, grid.x - 1, grid.bottom(), '◀', (-across, 0)),
        (board.columns.end < size.columns(), grid.right(), grid.bottom(), '▶', (across, 0)),
    ];
    let shown = arrows.into_iter().filter(|(more, ..)| *more);
    shown.map(|(_, x, y, arrow, (right, up))| {
        (Rect::new(x, y, 1, 1), arrow, Command::Scroll(right, up))
    })
}

struct Painter<'a> {
    board: &'a Geometry,
    palette: &'a Palette,
    buffer: &'a mut Buffer,
    /// The large marks. They are empty where a cell is one row tall.
    drawings: PerPlayer<Vec<char>>,
}

impl Painter<'_> {
    fn put(&mut self, x: u16, y: u16, character: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(character).set_style(style);
        }
    }

    fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, character)| self.put(x, y, character, style));
    }

    /// Writes the first of two spellings that leaves a margin in the middle of a cell.
    fn word(&mut self, cell: Cell, [long, short]: [&str; 2], style: Style) {
        let Some(inside) = self.board.inside(cell) else { return };
        let word = if long.chars().count() + 2 <= inside.width.into() { long } else { short };
        let Position { x, y } = middle(inside);
        self.text(x - (word.chars().count() as u16 - 1) / 2, y, word, style);
    }

    /// The border, and the lines between cells of the size of `cell`.
    fn rule(&mut self, grid: Rect, cell: Rect) {
        let lines = self.palette.lines;
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(lines)
            .render(grid, self.buffer);
        for Position { x, y } in grid.positions() {
            let down =
                (x - grid.x).is_multiple_of(cell.width + 1) && x > grid.x && x < grid.right() - 1;
            let across =
                (y - grid.y).is_multiple_of(cell.height + 1) && y > grid.y && y < grid.bottom() - 1;
            let character = match (down, across) {
                (false, false) => continue,
                (true, true) => '┼',
                (true, _) if y == grid.y => '┬',
                (true, _) if y == grid.bottom() - 1 => '┴',
                (true, _) => '│',
                _ if x == grid.x => '├',
                _ if x == grid.right() - 1 => '┤',
                _ => '─',
            };
            self.put(x, y, character, lines);
        }
    }

    /// The cursor's own row and column stand out, to be read off at a glance.
    fn labels(&mut self, cursor: Option<Cell>) {
        let (board, faint) = (self.board, self.palette.faint);
        let style = |own: bool| if own { STRONG } else { faint };
        let Some((corner, _)) = board.cells().next() else { return };
        for (cell, inside) in board.cells() {
            if cell.column() == corner.column() {
                let number = (cell.row() + 1).to_string();
                let own = cursor.is_some_and(|cursor| cursor.row() == cell.row());
                self.text(
                    board.grid.x - 1 - number.len() as u16,
                    middle(inside).y,
                    &number,
                    style(own),
                );
            }
            if cell.row() == corner.row() {
                let own = cursor.is_some_and(|cursor| cursor.column() == cell.column());
                self.put(middle(inside).x, board.grid.bottom(), cell.letter(), style(own));
            }
        }
    }

    fn cells(&mut self, view: &View, numbered: bool) {
        for (number, (cell, inside)) in (1..).zip(self.board.cells()) {
            let Position { x, y } = middle(inside);
            match view.board().mark(cell) {
                Some(player) => self.mark(inside, player, self.mark_style(cell, view), |ink| ink),
                None if !self.board.ruled => self.put(x, y, '·', self.palette.lines),
                None if numbered => self.text(x, y, &number.to_string(), self.palette.lines),
                None => {}
            }
        }
    }

    fn mark_style(&self, cell: Cell, view: &View) -> Style {
        let won = view.winning_cells().contains(cell);
        let styles = if won { self.palette.winners } else { self.palette.marks };
        view.board().mark(cell).map_or(STRONG, |player| styles[player])
    }

    fn mark(&mut self, inside: Rect, player: Player, style: Style, shade: impl Fn(char) -> char) {
        let letter = if player == Player::X { 'X' } else { 'O' };
        for (index, position) in inside.positions().enumerate() {
            let small = if position == middle(inside) { letter } else { ' ' };
            let character = self.drawings[player].get(index).copied().unwrap_or(small);
            self.put(position.x, position.y, shade(character), style);
        }
    }

    /// The mark that a click would place: faint, and in lower case where it is made of letters.
    fn preview(&mut self, cell: Cell, player: Player) {
        if let Some(inside) = self.board.inside(cell) {
            let style = self.palette.lines.dim();
            self.mark(inside, player, style, |ink| ink.to_ascii_lowercase());
        }
    }

    /// Parentheses around a small mark, and a dot in the corner by a large one.
    fn last_move(&mut self, cell: Cell, view: &View) {
        let Some(inside) = self.board.inside(cell) else { return };
        let (style, Position { x, y }) = (self.mark_style(cell, view), middle(inside));
        if inside.height > 1 {
            return self.put(inside.right() - 1, inside.y, '•', style);
        }
        self.put(x - 1, y, '(', style);
        self.put(x + 1, y, ')', style);
        // The cursor's brackets may cover the parentheses.
        self.buffer.set_style(Rect::new(x, y, 1, 1), Style::new().underlined());
    }

    /// A heavy frame on the grid lines, or brackets where there are none.
    fn cursor(&mut self, cell: Cell) {
        let Some(inside) = self.board.inside(cell) else { return };
        let (left, right) = (inside.x - 1, inside.right());
        if !self.board.ruled {
            self.put(left, inside.y, '[', STRONG);
            return self.put(right, inside.y, ']', STRONG);
        }
        let frame =
            Block::bordered().border_type(BorderType::Thick).merge_borders(MergeStrategy::Exact);
        frame
            .border_style(Style::reset().patch(STRONG))
            .render(inside.outer(Margin::new(1, 1)), self.buffer);
    }
}

fn middle(inside: Rect) -> Position {
    Position::new(inside.x + (inside.width - 1) / 2, inside.y + (inside.height - 1) / 2)
}
