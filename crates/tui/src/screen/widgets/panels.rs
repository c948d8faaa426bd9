//! The players, beside the board where there is room.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Engine, Player};

use super::palette::{PLAIN, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use crate::screen::input::Targets;
use crate::text::{count, players};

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
