//! The lines above and below the board: title, status, note and footer.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Engine, Player, Seat, Status};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::row::{Row, label, typing};
use super::scene::Scene;
use super::values::Values;
use crate::screen::input::{Command, Targets};
use crate::screen::model::{Dialog, Model};
use crate::text;

/// The rules, and the score if no panel shows it. A warning covers both.
pub(super) struct Title<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Title<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, view, areas, palette, .. } = self.0;
        if let Some(warning) = &model.warning {
            let banner = format!("{:<1$}", format!("! {warning}"), area.width.into());
            return Row::from(label(banner, palette.warning)).render(area, buffer, targets);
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
        let (score, rules) = (Row(score), view.rules());
        let right = area.right().saturating_sub(score.width() + 1);
        let name = Row(vec![label(" tictactoe  ", STRONG), label(rules, palette.faint)]);
        let shorter = [format!(" {rules}"), format!(" {}", rules.size())]
            .map(|title| label(title, palette.faint).into());
        let title = [name].into_iter().chain(shorter).find(|title| title.width() < right);
        title.unwrap_or_default().render(area, buffer, targets);
        score.render(Rect { x: right, ..area }, buffer, targets);
    }
}

pub(super) fn footer<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let model = scene.model;
    Row::buttons(model.bindings(model.context()), model.area.width - 2, &scene.palette)
}

pub(super) fn status<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let Scene { model, view, .. } = scene;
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
        let name = if model.area.width < 36 { "" } else { "Replay " };
        let place = format!("{name}{}/{}  ", replay.ply(), replay.record.moves().len());
        row.insert(0, label(place, scene.palette.faint));
    }
    Row(row)
}

fn dots<E: Engine>(model: &Model<E>) -> &'static str {
    [".  ", ".. ", "..."][model.ticks / 3 % 3]
}

/// The most pressing thing to say under the board, in the longest wording that fits.
pub(super) fn note<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let Scene { model, view, .. } = scene;
    let fitting = |wordings: &[&str]| {
        let fits = |wording: &&&str| label(wording, PLAIN).width() <= model.area.width;
        wordings.iter().find(fits).or(wordings.last()).map(ToString::to_string).unwrap_or_default()
    };
    let faint = scene.palette.faint;
    let mistake = model.replay.as_ref().and_then(|replay| replay.mistake_at(replay.ply()));

    let note = if let Some(Dialog::Prompt(entry)) = &model.dialog {
        return Row([label(": ", STRONG)]
            .into_iter()
            .chain(typing(entry, model.area.width - 2))
            .collect());
    } else if let Some(note) = &model.note {
        label(note, STRONG)
    } else if model.coach.is_thinking() {
        label(format!("Analyzing{}", dots(model)), faint)
    } else if let Some(hint) = model.coach.shown_hint() {
        label(text::hint(hint), STRONG)
    } else if let Some(mistake) = mistake {
        label(mistake, STRONG)
    } else if let Some(analysis) = model.coach.shown_values() {
        label(fitting(&Values::of(analysis).legend.each_ref().map(String::as_str)), faint)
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
            _ => return Row::default(),
        }
    } else {
        return Row::default();
    };
    note.into()
}
