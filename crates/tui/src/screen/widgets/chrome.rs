//! The lines above and below the board: title, status, note and footer.

use tictactoe_domain::{Engine, Player, Seat, Status, View};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::scene::{Label, Scene, label, width};
use crate::screen::input::command::Command;
use crate::screen::layout::{Areas, Geometry, LEAST};
use crate::screen::model::{Dialog, Model};
use crate::text;

pub(super) fn lay_out<E: Engine>(scene: &mut Scene, model: &Model<E>, areas: &Areas) {
    let board = &areas.board;
    let Some((_, view)) = model.shown() else { return };
    let (area, middle) = (scene.area, board.grid.x + board.grid.width / 2);
    title(scene, model, view, areas);
    scene.center(middle, areas.status.y, status(scene, model, view));

    scroll_arrows(scene, view, board);
    if matches!(model.dialog, None | Some(Dialog::Prompt(_))) {
        scene.center(middle, areas.note.y, note(scene, model, view));
        let usable = |command| command != Command::Close || model.session.is_some();
        let footer =
            scene.buttons(model.context(), area.width - 2, |binding| usable(binding.command));
        scene.center(area.width / 2, areas.footer.y, footer);
    }
}

pub(super) fn ask_for_room(scene: &mut Scene) {
    let area = scene.area;
    let notice = format!("Too small: enlarge to {LEAST}. The game is kept.");
    let lines =
        textwrap::wrap(&notice, textwrap::Options::new(area.width.into()).break_words(false));
    let top = area.height.saturating_sub(lines.len() as u16) / 2;
    for (y, line) in (top..).zip(lines) {
        scene.center(area.width / 2, y, vec![label(line, STRONG)]);
    }
}

fn title<E: Engine>(scene: &mut Scene, model: &Model<E>, view: &View, areas: &Areas) {
    let (area, palette) = (scene.area, scene.palette);
    if let Some(warning) = &model.warning {
        let banner = format!("{:<1$}", format!("! {warning}"), area.width.into());
        return scene.put(0, areas.title.y, area.right(), vec![label(banner, palette.warning)]);
    }
    let score = match model.live() {
        Some(session) if areas.players.is_none() => {
            let score = session.score();
            let side = |player: Player| {
                [
                    label(player, palette.marks[player]),
                    label(format!(" {}  ", score.wins[player]), PLAIN),
                ]
            };
            let draws = label(
                format!("{} {}", if area.width < 30 { "=" } else { "draws" }, score.draws),
                palette.faint,
            );
            Player::BOTH.into_iter().flat_map(side).chain([draws]).collect()
        }
        _ => Vec::new(),
    };
    let right = area.right().saturating_sub(width(&score) + 1);
    let rules = view.rules();
    let name = vec![label(" tictactoe  ", STRONG), label(rules, palette.faint)];
    let shorter = [format!(" {rules}"), format!(" {}", rules.size())];
    let titles = shorter.into_iter().map(|title| vec![label(title, palette.faint)]);
    let title = [name].into_iter().chain(titles).find(|title| width(title) < right);
    scene.put(0, areas.title.y, right, title.unwrap_or_default());
    scene.put(right, 0, area.right(), score);
}

fn status<E: Engine>(scene: &Scene, model: &Model<E>, view: &View) -> Vec<Label> {
    let mark = |player: Player| label(player, scene.palette.marks[player]);
    let mut row = match view.status() {
        Status::ToMove(player) if model.is_computers_turn() => {
            vec![mark(player), label(format!(" is thinking{}", dots(model)), PLAIN)]
        }
        Status::ToMove(player) => vec![mark(player), label(" to move", PLAIN)],
        Status::Over(outcome) => {
            let style = outcome.winner().map_or(CHOSEN, |winner| scene.palette.winners[winner]);
            vec![label(format!(" {outcome} "), style)]
        }
    };
    if let Some(replay) = &model.replay {
        let name = if scene.area.width < 36 { "" } else { "Replay " };
        let place = format!("{name}{}/{}  ", replay.ply(), replay.record.moves().len());
        row.insert(0, label(place, scene.palette.faint));
    }
    row
}

fn dots<E: Engine>(model: &Model<E>) -> &'static str {
    [".  ", ".. ", "..."][model.ticks / 3 % 3]
}

/// The most pressing thing to say under the board, in the longest wording that fits.
fn note<E: Engine>(scene: &Scene, model: &Model<E>, view: &View) -> Vec<Label> {
    let fitting = |wordings: &[&'static str]| {
        let fits = |wording: &&&str| wording.len() <= scene.area.width.into();
        wordings.iter().find(fits).copied().unwrap_or_default()
    };
    let faint = scene.palette.faint;
    let mistake = model.replay.as_ref().and_then(|replay| replay.mistake_at(replay.ply()));

    let note = if let Some(Dialog::Prompt(entry)) = &model.dialog {
        return vec![label(": ", STRONG), label(entry, PLAIN), label(" ", CHOSEN)];
    } else if let Some(note) = &model.note {
        label(note, STRONG)
    } else if model.coach.is_thinking() {
        label(format!("Analyzing{}", dots(model)), faint)
    } else if let Some(hint) = model.coach.shown_hint() {
        label(text::hint(hint), STRONG)
    } else if let Some(mistake) = mistake {
        label(mistake, STRONG)
    } else if let Some(values) = model.coach.shown_values() {
        let proved = ["Proved for the player to move: Win, Draw or Loss", "Win, Draw or Loss"];
        label(if values.count() == 0 { "No value is proved" } else { fitting(&proved) }, faint)
    } else if view.status().to_move().is_some() && !view.winnable() {
        label(fitting(&[text::NO_LINE_LEFT, "Nobody can win now"]), STRONG)
    } else if let Some(session) = model.live() {
        let seats = session.record().seats();
        let mover = view.last_move().and_then(|cell| Some((view.board().mark(cell)?, cell)));
        match mover {
            _ if session.is_over() => {
                let again = ["Press a to play again, with the marks swapped", "a: play again"];
                label(fitting(&again), PLAIN).on_click(Command::Rematch)
            }
            Some((player, cell)) if seats[player] != Seat::Human => {
                label(format!("{player} played {cell}"), faint)
            }
            None if seats == Default::default() => {
                let invitation = [
                    "Press n to play the computer, or on a bigger board",
                    "n: play the computer, or bigger boards",
                    "n: computer, sizes",
                ];
                label(fitting(&invitation), PLAIN).on_click(Command::NewGame)
            }
            _ => return Vec::new(),
        }
    } else {
        return Vec::new();
    };
    vec![note]
}

/// An arrow on each side where there is more of the board, which a click scrolls to.
fn scroll_arrows(scene: &mut Scene, view: &View, board: &Geometry) {
    let (size, grid) = (view.rules().size(), board.grid);
    let [across, down] =
        [&board.columns, &board.rows].map(|shown| shown.len().div_ceil(2).cast_signed());
    let arrows = [
        (board.rows.start > 0, grid.right(), grid.y, '▲', (0, down)),
        (board.rows.end < size.rows(), grid.right(), grid.bottom() - 1, '▼', (0, -down)),
        (board.columns.start > 0, grid.x - 1, grid.bottom(), '◀', (-across, 0)),
        (board.columns.end < size.columns(), grid.right(), grid.bottom(), '▶', (across, 0)),
    ];
    for (_, x, y, arrow, (right, up)) in arrows.into_iter().filter(|(more, ..)| *more) {
        let arrow = label(arrow, scene.palette.accent).on_click(Command::Scroll(right, up));
        scene.put(x, y, x + 1, vec![arrow]);
    }
}
