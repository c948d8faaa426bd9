//! Where each part of the screen is, worked out from sizes alone.

mod geometry;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

pub(crate) use self::geometry::Geometry;

/// The smallest terminal that a game is shown in.
pub(crate) const LEAST: Size = Size::new(20, 8);
/// What a dialog's border, margins and buttons take.
pub(crate) const DIALOG_FRAME: Size = Size::new(4, 3);
/// A gap, and `101 X k12?? O k13??`.
const MOVES_WIDTH: u16 = 20;
const SHARED_TITLE_WIDTH: u16 = 60;
const CHART_HEIGHT: u16 = 11;
/// The rows that a study would like for comments and keys, beyond those of a game.
const STUDY_ROWS: u16 = 3;
const CHART_WIDTH: u16 = 48;
const PLAYERS: Size = Size::new(16, 7);
/// What the players' panel takes beyond that, where it can, to keep two clocks apart.
const CLOCK_ROWS: u16 = 2;

pub(crate) struct Areas {
    pub(crate) title: Rect,
    /// The whole rows just above the board and just below it. A study may have several below.
    pub(crate) status: Rect,
    pub(crate) note: Rect,
    pub(crate) footer: Rect,
    /// In a study, a second row of keys.
    pub(crate) tools: Option<Rect>,
    pub(crate) board: Geometry,
    /// The panels beside the board, where there is room for them.
    pub(crate) players: Option<Rect>,
    pub(crate) moves: Option<Rect>,
    pub(crate) chart: Option<Rect>,
}

impl Areas {
    /// `None` if `screen` is too small.
    pub(crate) fn of(
        screen: Rect,
        size: tictactoe_domain::Size,
        scroll: (usize, usize),
    ) -> Option<Self> {
        if screen.width < LEAST.width || screen.height < LEAST.height {
            return None;
        }
        // The spacing keeps a row free for the status, and one for the note.
        let [title, mut body, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).spacing(1).areas(screen);
        let is_whole = |body| Geometry::fit(size, body, scroll).rows.len() == size.rows();
        // A board that lacks just one row gets it: the status then shares the title's.
        let taller = Rect { y: body.y - 1, height: body.height + 1, ..body };
        if !is_whole(body) && is_whole(taller) && screen.width >= SHARED_TITLE_WIDTH {
            body = taller;
        }
        let mut board = Geometry::fit(size, body, scroll);
        let spare_right = |board: &Geometry| body.right().saturating_sub(board.grid.right());
        let (left, right) = (board.left(), spare_right(&board));
        // Moved off center, the same board leaves room for the list of moves.
        let [narrower, _] = Layout::horizontal([Fill(1), Length(MOVES_WIDTH)]).areas(body);
        let moved =
            || Some(Geometry::fit(size, narrower, scroll)).filter(|it| it.columns == board.columns);
        if right < MOVES_WIDTH
            && left + right >= MOVES_WIDTH
            && let Some(moved) = moved()
        {
            board = moved;
            if left + right >= MOVES_WIDTH + PLAYERS.width {
                board.grid.x = body.right() - MOVES_WIDTH - board.grid.width;
            }
        }
        let grid = board.grid;
        let players = board
            .left()
            .checked_sub(PLAYERS.width)
            .filter(|_| grid.height >= PLAYERS.height)
            .map(|spare| {
                let y = grid.y + u16::from(board.ruled && grid.height > PLAYERS.height);
                let height = (grid.bottom() - y).clamp(PLAYERS.height, PLAYERS.height + CLOCK_ROWS);
                Rect::new(0, y, board.left() - gap(spare).max(1), height)
            });
        let moves = spare_right(&board).checked_sub(MOVES_WIDTH).map(|spare| {
            let (x, y) = (grid.right() + 1 + gap(spare), grid.y + u16::from(board.ruled));
            Rect::new(x, y, body.right() - x, grid.bottom() - y)
        });
        // Without a border, the board gets an empty row above it where there is one to spare.
        let space = u16::from(!board.ruled && grid.y > body.y);
        let [status, note] = [grid.y - 1 - space, grid.bottom() + 1].map(|y| Rect { y, ..title });
        Some(Self { title, status, note, footer, tools: None, board, players, moves, chart: None })
    }

    /// The board gives up a few rows if it can do so and stay as easy to read.
    pub(crate) fn of_study(
        screen: Rect,
        size: tictactoe_domain::Size,
        scroll: (usize, usize),
    ) -> Option<Self> {
        let usual = Self::of(screen, size, scroll)?;
        let cell_height = |areas: &Self| areas.board.cells().next().map_or(0, |(_, it)| it.height);
        let is_as_good = |areas: &Self| {
            let is_large = areas.board.ruled && cell_height(areas) > 2;
            let is_same = areas.board.grid.as_size() == usual.board.grid.as_size();
            (is_large || is_same) && areas.status != areas.title
        };
        let shorter =
            |rows| Self::of(Rect { height: screen.height - rows, ..screen }, size, scroll);
        let (footer, shorter) =
            (usual.footer, (1..=STUDY_ROWS).rev().filter_map(shorter).find(is_as_good));
        let mut areas = shorter.unwrap_or(usual);

        // Beside a small board, the panels reach further down than it does.
        let (grid, lowest) = (areas.board.grid, areas.footer.y - 1);
        let bottom = (grid.y + CHART_HEIGHT + 4).min(lowest).max(grid.bottom());
        areas.moves.iter_mut().for_each(|moves| moves.height = bottom - moves.y);
        areas.note.y = areas.note.y.max(bottom);
        areas.tools = (footer.y - areas.note.y > 1).then_some(Rect { y: footer.y - 1, ..footer });
        (areas.note.height, areas.footer) =
            (areas.tools.unwrap_or(footer).y - areas.note.y, footer);
        Some(areas.with_chart(bottom - grid.y))
    }

    /// The chart goes under the players, who have no score there, or else above the moves. The panels
    /// have `height` rows.
    fn with_chart(mut self, height: u16) -> Self {
        if let Some(players) = self.players.filter(|_| height >= CHART_HEIGHT + 4) {
            let width = players.width.saturating_sub(1).min(CHART_WIDTH);
            let tall = if height >= 2 * CHART_HEIGHT + 4 { CHART_HEIGHT + 4 } else { CHART_HEIGHT };
            self.chart = Some(Rect::new(players.right() - width, players.y + 3, width, tall));
        } else if let Some(moves) = self.moves.filter(|moves| moves.height >= CHART_HEIGHT + 2) {
            let [chart, rest] = Layout::vertical([Length(CHART_HEIGHT), Fill(1)]).areas(moves);
            (self.chart, self.moves) =
                (Some(Rect { width: chart.width.min(CHART_WIDTH), ..chart }), Some(rest));
        }
        self
    }
}

/// A wide screen gets a little more space between the board and a panel.
fn gap(spare: u16) -> u16 {
    (spare / 2).min(4)
}

/// The most room that a dialog's rows can have.
pub(crate) fn dialog_room(screen: Rect) -> Size {
    Size::new(
        screen.width.saturating_sub(DIALOG_FRAME.width),
        screen.height.saturating_sub(DIALOG_FRAME.height),
    )
}
