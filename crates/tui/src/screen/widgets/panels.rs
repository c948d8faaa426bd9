//! What stands beside the board where there is room: the players, and the moves.

use tictactoe_domain::{Engine, Player, Record, View};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::scene::{Scene, label};
use crate::screen::input::command::Command;
use crate::screen::layout::geometry::Geometry;
use crate::screen::model::Model;
use crate::text::count;

pub(super) const MOVES_WIDTH: u16 = 14;
const PLAYERS_WIDTH: u16 = 16;
const PLAYERS_HEIGHT: u16 = 7;

pub(super) fn has_room_for_players(board: &Geometry) -> bool {
    board.left() >= PLAYERS_WIDTH && board.grid.height >= PLAYERS_HEIGHT
}

pub(super) fn lay_out<E: Engine>(scene: &mut Scene, model: &Model<E>, board: &Geometry) {
    let Some((record, view)) = model.shown() else { return };
    if has_room_for_players(board) {
        players(scene, model, record, view, board);
    }
    if scene.area.right().saturating_sub(board.grid.right()) >= MOVES_WIDTH {
        moves(scene, model, record, view, board);
    }
}

/// Wide screens get a little more air between the board and its panels.
fn padding(spare: u16) -> u16 {
    (spare / 2).min(4)
}

fn players<E: Engine>(
    scene: &mut Scene,
    model: &Model<E>,
    record: &Record,
    view: &View,
    board: &Geometry,
) {
    let (palette, score) = (scene.palette, model.live().map(|session| session.score()));
    let is_live = model.replay.as_ref().is_none_or(|replay| replay.is_live);
    let series = model.session.as_ref().filter(|_| is_live).map(|session| session.score());
    let spare = board.left() - PLAYERS_WIDTH;
    let (x, right) = (spare - padding(spare), board.left());
    let top = board.grid.y + u16::from(board.ruled && board.grid.height > PLAYERS_HEIGHT);
    for (y, player) in [top, top + 3].into_iter().zip(Player::BOTH) {
        let to_move = view.status().to_move() == Some(player);
        let name = series.unwrap_or_default().name(player, record.seats());
        let row = vec![
            label(if to_move { " ▶ " } else { "   " }, STRONG),
            label(player, palette.marks[player]),
            label(format!(" {name}"), if to_move { STRONG } else { PLAIN }),
        ];
        scene.put(x, y, right, row);
        if let Some(score) = score {
            scene.put(
                x + 5,
                y + 1,
                right,
                vec![label(count(score.wins[player], "win"), palette.faint)],
            );
        }
    }
    if let Some(score) = score {
        scene.put(x + 5, top + 6, right, vec![label(count(score.draws, "draw"), palette.faint)]);
    }
}

/// The moves around the one in sight. A click on one shows the position after it.
fn moves<E: Engine>(
    scene: &mut Scene,
    model: &Model<E>,
    record: &Record,
    view: &View,
    board: &Geometry,
) {
    let (palette, right, replay) = (scene.palette, scene.area.right(), model.replay.as_ref());
    let x = board.grid.right() + 2 + padding(right - board.grid.right() - MOVES_WIDTH);
    let top = board.grid.y + u16::from(board.ruled);
    let room = usize::from(board.grid.bottom().saturating_sub(top + 1));
    let marks = replay.map_or(view, |replay| replay.ending()).board();
    let all = record.moves().len();
    let current = replay.map_or(all, |replay| replay.ply());
    let first = current.saturating_sub(room.div_ceil(2)).min(all.saturating_sub(room));

    scene.put(x + 1, top, right, vec![label("Moves", palette.faint)]);
    for (y, (ply, &cell)) in (top + 1..).zip((1..).zip(record.moves()).skip(first).take(room)) {
        let Some(player) = marks.mark(cell) else { continue };
        let style = match ply.cmp(&current) {
            std::cmp::Ordering::Equal if replay.is_some() => CHOSEN,
            std::cmp::Ordering::Greater => palette.faint,
            _ => PLAIN,
        };
        let is_mistake = replay.is_some_and(|replay| replay.mistake_at(ply).is_some());
        let row = [
            label(format!("{ply:>3} "), palette.faint),
            label(player, palette.marks[player]),
            label(" ", PLAIN),
            label(cell, style),
            label(if is_mistake { " ??" } else { "" }, STRONG),
        ];
        scene.put(x, y, right, row.map(|part| part.on_click(Command::Watch(ply))).into());
    }
}
