//! What stands beside the board where there is room: the players, and the moves.

use ratatui::layout::Rect;
use tictactoe_domain::{Engine, Player, Record, View};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::scene::{Scene, label};
use crate::screen::input::command::Command;
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::text::count;

pub(super) fn lay_out<E: Engine>(scene: &mut Scene, model: &Model<E>, areas: &Areas) {
    let Some((record, view)) = model.shown() else { return };
    if let Some(area) = areas.players {
        players(scene, model, record, view, area);
    }
    if let Some(area) = areas.moves {
        moves(scene, model, record, view, area);
    }
}

fn players<E: Engine>(
    scene: &mut Scene,
    model: &Model<E>,
    record: &Record,
    view: &View,
    area: Rect,
) {
    let (palette, score) = (scene.palette, model.live().map(|session| session.score()));
    let is_live = model.replay.as_ref().is_none_or(|replay| replay.is_live);
    let series = model.session.as_ref().filter(|_| is_live).map(|session| session.score());
    let (x, top, right) = (area.x, area.y, area.right());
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
fn moves<E: Engine>(scene: &mut Scene, model: &Model<E>, record: &Record, view: &View, area: Rect) {
    let (palette, right, replay) = (scene.palette, scene.area.right(), model.replay.as_ref());
    let (x, top, room) = (area.x, area.y, usize::from(area.height - 1));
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
