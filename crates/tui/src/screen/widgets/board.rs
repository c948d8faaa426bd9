//! The board. Each sign has a shape of its own, so that none depends on color.

use ratatui::prelude::{Buffer, Color, Margin, Position, Rect, StatefulWidget, Style, Widget};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType};
use tictactoe_domain::{Cell, CellSet, Engine, Outcome, PerPlayer, Player, Size, Value, View};

use super::analysis::worth;
use super::joints::joints;
use super::lesson::Lesson;
use super::marks;
use super::palette::{Palette, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use super::stone::{Shape, Stone};
use super::values::Values;
use crate::screen::input::{Command, Targets};
use crate::screen::layout::{Areas, Geometry};
use crate::screen::model::{Tool, Viewer};
use crate::session::CurrentGame;
use crate::text::rules::FORBIDDEN;
use crate::text::shape::Voice;

/// Its area is the grid. The labels and the scroll arrows stand just outside that.
pub(super) struct Board<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Board<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, record, view, areas: Areas { board, .. }, palette, lesson } = self.0;
        let Some((_, cell)) = board.cells().next() else { return };
        let drawings = (board.ruled && cell.height > 1).then(|| {
            PerPlayer::from_fn(|player| {
                marks::drawing(player, cell.width, cell.height, model.look.ascii)
            })
        });
        let mut painter = Painter { board, palette, buffer, drawings, ascii: model.look.ascii };
        let cursor = model.cursor();
        if board.ruled {
            painter.rule(area, cell);
        }
        let hovered = model.hovered();
        painter.labels(hovered.or(cursor));
        painter.empty_cells(view, model.has_digit_keys());
        // A lesson's signs would mix with those of the values, or of the analysis.
        let is_alone = model.coach.shown_values().is_none() && !model.is_analyzing();
        let lesson = lesson.as_ref().filter(|_| is_alone);
        let hint = model.coach.shown_hint().map(|hint| Voice::of(record).hint(hint));
        let told = hint.as_ref().or(lesson.map(Lesson::told));
        let lit = told
            .map(|told| told.cells)
            .filter(|cells| cells.iter().any(|it| view.board().mark(it).is_some()));
        let lines = model.explained().map_or(lit.unwrap_or(*view.winning_cells()), |forbidden| {
            forbidden.lines.iter().flat_map(CellSet::iter).collect()
        });
        let start = record.starting_board();
        for cell in Player::BOTH.iter().flat_map(|&player| start.marks(player).iter()) {
            painter.mark(cell, None, view, &lines);
        }
        for (number, &cell) in (1..).zip(record.moves()) {
            painter.mark(cell, model.shows_numbers.then_some(number), view, &lines);
        }
        let named = told.into_iter().flat_map(|told| told.moves.iter());
        for cell in named.filter(|&cell| view.board().mark(cell).is_none()) {
            let sign = model.look.named_cell();
            painter.sign(cell, [&format!("{sign} {cell}"), sign], palette.warning);
        }
        for forbidden in view.forbidden() {
            painter.word(forbidden.cell, [FORBIDDEN; 2], palette.warning);
        }
        if let Some(Outcome::Line { winner }) = view.status().outcome() {
            let solid = palette.stones[winner].unwrap_or(palette.winners[winner]);
            for (Position { x, y }, stroke) in joints(view, board) {
                painter.put(x, y, stroke.unwrap_or(' '), stroke.map_or(solid, |_| STRONG));
            }
        }
        if let Some(Values { cells, candidates, .. }) = model.coach.shown_values().map(Values::of) {
            for (cell, value) in cells {
                let style = if value == Value::Loss { palette.faint } else { palette.good };
                let word = value.to_string();
                painter.word(cell, [&word, &word[..1].to_uppercase()], style);
            }
            for (rank, cell) in (1..).zip(candidates).filter(|_| !model.is_analyzing()) {
                painter.word(cell, [&rank.to_string(); 2], palette.good);
            }
        }
        for (rank, candidate) in (1..).zip(model.analysis.candidates()) {
            let long = format!("{rank}: {}", worth(candidate));
            painter.word(candidate.cell, [&long, &rank.to_string()], palette.good.reversed());
        }
        let better = lesson.and_then(|it| it.better);
        if let Some((best, word)) =
            model.coach.shown_hint().map(|it| (it.best, "◆ hint")).or(better)
            && view.board().mark(best).is_none()
        {
            // Among stones, a diamond alone would be lost.
            let style = if board.ruled { palette.good } else { palette.good.reversed() };
            painter.sign(best, [word, "◆"], style);
        }
        let stone = match model.viewer() {
            Some(Viewer { tool: Tool::SetUp(player), .. }) => Some(*player),
            Some(_) => model.open_position().and_then(|view| view.status().to_move()),
            None => view
                .status()
                .to_move()
                .filter(|_| model.live().map_or(cursor.is_some(), CurrentGame::is_persons_turn)),
        };
        let is_free = |&cell: &Cell| {
            view.board().mark(cell).is_none() && model.explained().is_none_or(|it| it.cell != cell)
        };
        if let Some((cell, player)) = hovered.filter(is_free).zip(stone) {
            painter.preview(cell, player);
        }
        if let Some(cell) = cursor {
            painter.cursor(cell);
        }
        if let Some(colors) = palette.small_board.filter(|_| cell.width == 1) {
            painter.ground(area, colors);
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
    /// The large marks, where the cells have room for them.
    drawings: Option<PerPlayer<Vec<char>>>,
    ascii: bool,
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

    /// The same, with a lone sign as wide as a stone.
    fn sign(&mut self, cell: Cell, [long, sign]: [&str; 2], style: Style) {
        let width = self.board.inside(cell).map_or(0, |inside| inside.width.min(3)).into();
        self.word(cell, [long, &format!("{sign:^width$}")], style);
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

    /// The row and the column of the pointer or the cursor stand out.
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

    fn empty_cells(&mut self, view: &View, has_digit_keys: bool) {
        for (number, (cell, inside)) in (1..).zip(self.board.cells()) {
            let Position { x, y } = middle(inside);
            match view.board().mark(cell) {
                Some(_) => {}
                None if self.board.is_star_point(cell) => self.put(x, y, '+', self.palette.faint),
                None if !self.board.ruled => self.put(x, y, '·', self.palette.lines),
                None if has_digit_keys => self.text(x, y, &number.to_string(), self.palette.lines),
                None => {}
            }
        }
    }

    /// The mark of move `number`. Where some `lines` win, forbid a cell or are spoken of, only their marks are solid.
    fn mark(&mut self, cell: Cell, number: Option<usize>, view: &View, lines: &CellSet) {
        let Some((inside, player)) = self.board.inside(cell).zip(view.board().mark(cell)) else {
            return;
        };
        let (palette, Position { x, y }) = (self.palette, middle(inside));
        let (is_in_line, is_last) = (lines.contains(cell), view.last_move() == Some(cell));
        let number = number.filter(|_| inside.width >= 3).map(|number| number.to_string());
        if self.drawings.is_some() {
            let style = if is_in_line { palette.winners[player] } else { palette.marks[player] };
            self.drawing(inside, player, style);
            self.text(inside.x, inside.y, &number.unwrap_or_default(), style);
            if is_last {
                self.put(inside.right() - 1, inside.y, '•', style);
            }
            return;
        }
        let is_faded = !is_in_line && !lines.is_empty();
        let (is_small, solid) = (inside.width == 1, Shape::Solid { has_rim: !self.ascii });
        let (shape, style) = match palette.stones[player] {
            stone if is_in_line => (solid, stone.unwrap_or(palette.winners[player])),
            _ if is_faded => (Shape::Bare, palette.faded[player]),
            _ if is_small => (Shape::Bare, palette.small[player]),
            Some(stone) => (solid, stone),
            None => (Shape::Hollow, palette.marks[player]),
        };
        // A full disc beside a cross is told apart at a glance, where two thin letters are not.
        let is_disc = is_small && player == Player::O && !self.ascii && !is_in_line && !is_faded;
        let text = number.unwrap_or(if is_disc { "●".into() } else { player.to_string() });
        Stone { text: &text, style, shape }.render(inside, self.buffer);
        if is_last {
            // The signs stand in the gaps, or on the grid lines. The cursor may cover them.
            if !view.winning_cells().contains(cell) {
                self.put(inside.x - 1, y, '>', STRONG);
                self.put(inside.right(), y, '<', STRONG);
            }
            self.buffer.set_style(Rect::new(x, y, 1, 1), Style::new().underlined());
        }
    }

    /// Gives the cells that have the terminal's colors these.
    fn ground(&mut self, grid: Rect, (ink, paper): (Color, Color)) {
        for position in grid.positions() {
            let cell = &mut self.buffer[position];
            cell.fg = if cell.fg == Color::Reset { ink } else { cell.fg };
            cell.bg = if cell.bg == Color::Reset { paper } else { cell.bg };
        }
    }

    fn drawing(&mut self, inside: Rect, player: Player, style: Style) {
        let characters = self.drawings.as_ref().map(|drawings| drawings[player].clone());
        for (position, character) in inside.positions().zip(characters.into_iter().flatten()) {
            self.put(position.x, position.y, character, style);
        }
    }

    /// The mark that a click would place: faint, and in lower case where it is made of letters.
    fn preview(&mut self, cell: Cell, player: Player) {
        let Some(inside) = self.board.inside(cell) else { return };
        if self.drawings.is_some() {
            self.drawing(inside, player, self.palette.lines.dim());
        } else {
            Stone {
                text: &player.to_string(),
                style: self.palette.faded[player],
                shape: Shape::Bare,
            }
            .render(inside, self.buffer);
        }
        for position in inside.positions() {
            let lower = self.buffer[position].symbol().to_ascii_lowercase();
            self.buffer[position].set_symbol(&lower);
        }
    }

    /// A heavy frame on the grid lines, or brackets where there are none.
    fn cursor(&mut self, cell: Cell) {
        let Some(inside) = self.board.inside(cell) else { return };
        let (left, right) = (inside.x - 1, inside.right());
        if !self.board.ruled {
            self.put(left, middle(inside).y, '[', STRONG);
            return self.put(right, middle(inside).y, ']', STRONG);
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
