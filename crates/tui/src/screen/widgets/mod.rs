//! Drawing, which only reads the model. Everything but the board is laid out as a [`Scene`] of
//! labels, which is both painted and asked what a click means.

mod board;
mod chrome;
mod dialogs;
mod marks;
mod palette;
mod panels;
mod scene;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tictactoe_domain::Engine;

pub(super) use self::dialogs::help_overflow;
use self::palette::Palette;
use self::scene::Scene;
use crate::screen::input::command::Command;
use crate::screen::layout::geometry::Geometry;
use crate::screen::model::Model;
use crate::session::Action;

const LEAST_WIDTH: u16 = 20;
const LEAST_HEIGHT: u16 = 8;

pub(super) fn has_room(area: Rect) -> bool {
    area.width >= LEAST_WIDTH && area.height >= LEAST_HEIGHT
}

/// Where the board is. `None` while the terminal is too small to show one.
pub(super) fn geometry<E: Engine>(model: &Model<E>) -> Option<Geometry> {
    let size = model.shown().filter(|_| has_room(model.area))?.0.rules().size();
    // Above are the title and the status; below, the note and the footer.
    let body = Rect { y: model.area.y + 2, height: model.area.height - 4, ..model.area };
    let centered = Geometry::fit(size, body, model.scroll);
    let (left, right) =
        (centered.left() - body.x, body.right().saturating_sub(centered.grid.right()));
    if right >= panels::MOVES_WIDTH || left + right < panels::MOVES_WIDTH {
        return Some(centered);
    }
    // Moved off center, the same board leaves room for the list of moves.
    Some(Geometry::fit(
        size,
        Rect { width: body.width - panels::MOVES_WIDTH, ..body },
        model.scroll,
    ))
}

fn scene<E: Engine>(model: &Model<E>, board: Option<&Geometry>) -> Scene {
    let mut scene = Scene::new(model.area, Palette::of(model.look.theme));
    match board {
        Some(board) => {
            chrome::lay_out(&mut scene, model, board);
            panels::lay_out(&mut scene, model, board);
            dialogs::lay_out(&mut scene, model);
        }
        None => chrome::ask_for_room(&mut scene),
    }
    scene
}

pub(super) fn draw<E: Engine>(model: &Model<E>, buffer: &mut Buffer) {
    let board = geometry(model);
    let scene = scene(model, board.as_ref());
    if let Some(board) = &board {
        board::paint(model, board, &scene.palette, buffer);
    }
    scene.paint(buffer, model.pointer);
    if model.look.ascii {
        palette::to_ascii(buffer);
    }
}

/// What a click at `position` asks for.
pub(super) fn command_at<E: Engine>(model: &Model<E>, position: Position) -> Option<Command> {
    let board = geometry(model)?;
    match scene(model, Some(&board)).label_at(position) {
        Some(label) => label.command,
        None if model.dialog.is_some() => Some(Command::Close),
        None => board.cell_at(position).map(|cell| Command::Do(Action::Play(cell))),
    }
}
