//! What stands beside the board where there is room: the players, and the moves.

use std::cmp::Ordering;

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Cell, Engine, Player};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use crate::screen::input::{Command, Targets};
use crate::text::{count, players, review};

const USUAL_WIDTH: u16 = 15;

/// Who plays each side, and their score.
pub(super) struct Players<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Players<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, record, view, palette, .. } = self.0;
        let score = model.live().map(|game| game.score());
        let tally = |text: Option<String>| {
            Row(text
                .into_iter()
                .flat_map(|text| [label("     ", PLAIN), label(text, palette.faint)])
                .collect())
        };
        let side = |player: Player| {
            let to_move = view.status().to_move() == Some(player);
            let name = players::name(record, player);
            let heading = Row(vec![
                label(if to_move { " ▶ " } else { "   " }, STRONG),
                label(player, palette.marks[player]),
                label(format!(" {name}"), if to_move { STRONG } else { PLAIN }),
            ]);
            [
                heading,
                tally(score.as_ref().map(|score| count(score.wins[player] as usize, "win"))),
                Row::default(),
            ]
        };
        let draws = tally(score.as_ref().map(|score| count(score.draws as usize, "draw")));
        let mut rows: Vec<Row> = Player::BOTH.into_iter().flat_map(side).chain([draws]).collect();
        if score.is_none() {
            rows.retain(|row| row.width() > 0);
        }
        // The panel stands by the board, and a long name makes it grow away from it.
        let width = rows.iter().map(Row::width).fold(USUAL_WIDTH, u16::max).min(area.width);
        for (place, row) in (Rect { x: area.right() - width, width, ..area }).rows().zip(rows) {
            row.render(place, buffer, targets);
        }
    }
}

/// The moves around the one in sight, X's and O's side by side. A click on one shows the position after it.
pub(super) struct MoveList<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for MoveList<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, record, view, palette, .. } = self.0;
        let (viewer, room) = (model.viewer(), usize::from(area.height - 1));
        let marks = viewer.map_or(*view, |viewer| viewer.ending()).board();
        let all = record.moves().len();
        let current = viewer.map_or(all, |viewer| viewer.ply());
        let first = (current.saturating_sub(1) / 2)
            .saturating_sub(room / 2)
            .min(all.div_ceil(2).saturating_sub(room));
        let entry = |(ply, &cell): (usize, &Cell)| {
            let style = match ply.cmp(&current) {
                Ordering::Equal if viewer.is_some() => CHOSEN,
                Ordering::Greater => palette.faint,
                _ => PLAIN,
            };
            let mark = marks
                .mark(cell)
                .map_or(label(" ", PLAIN), |player| label(player, palette.marks[player]));
            let sign = viewer.and_then(|viewer| viewer.judgement(ply)).map_or("", review::sign);
            // A space parts the longest entry of X from that of O.
            let padding = 5 + ply % 2 - cell.to_string().len();
            let parts = [
                mark,
                label(" ", PLAIN),
                label(cell, style),
                label(format!("{sign:padding$}"), STRONG),
            ];
            parts.map(|part| part.on_click(Command::Watch(ply)))
        };
        Row::from(label("Moves", palette.faint)).render(
            Rect { x: area.x + 2, ..area },
            buffer,
            targets,
        );
        for (place, (ply, pair)) in
            area.rows().skip(1).zip((1..).step_by(2).zip(record.moves().chunks(2)).skip(first))
        {
            let number = label(format!("{ply:>3} "), palette.faint).on_click(Command::Watch(ply));
            Row([number].into_iter().chain((ply..).zip(pair).flat_map(entry)).collect())
                .render(place, buffer, targets);
        }
    }
}
