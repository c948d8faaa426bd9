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
use ratatui::layout::Position;
use tictactoe_domain::Engine;

use self::palette::Palette;
use self::scene::Scene;
use crate::screen::input::command::Command;
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::session::Action;

fn scene<E: Engine>(model: &Model<E>, areas: Option<&Areas>) -> Scene {
    let mut scene = Scene::new(model.area, Palette::of(model.look.theme));
    match areas {
        Some(areas) => {
            chrome::lay_out(&mut scene, model, areas);
            panels::lay_out(&mut scene, model, areas);
            dialogs::lay_out(&mut scene, model);
        }
        None => chrome::ask_for_room(&mut scene),
    }
    scene
}

pub(super) fn draw<E: Engine>(model: &Model<E>, buffer: &mut Buffer) {
    let areas = model.areas();
    let scene = scene(model, areas.as_ref());
    if let Some(Areas { board, .. }) = &areas {
        board::paint(model, board, &scene.palette, buffer);
    }
    scene.paint(buffer, model.pointer);
    if model.look.ascii {
        palette::to_ascii(buffer);
    }
}

/// What a click at `position` asks for.
pub(super) fn command_at<E: Engine>(model: &Model<E>, position: Position) -> Option<Command> {
    let areas = model.areas()?;
    match scene(model, Some(&areas)).label_at(position) {
        Some(label) => label.command,
        None if model.dialog.is_some() => Some(Command::Close),
        None => areas.board.cell_at(position).map(|cell| Command::Do(Action::Play(cell))),
    }
}
