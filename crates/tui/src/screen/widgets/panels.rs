//! The players, beside the board where there is room.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Engine, Player};

use super::clock::clock;
use super::palette::{PLAIN, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use crate::screen::input::Targets;
use crate::text::{count, players};

const USUAL_WIDTH: u16 = 15;

/// Who plays each side, with their clocks and their score.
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
            let to_move = view.status().to_move().is_some() && record.to_act() == player;
            // Until swap2 is over, nobody has a side.
            let mark = match model.live().is_some_and(|game| game.is_in_opening()) {
                true => label("?", palette.faint),
                false => label(player, palette.marks[player]),
            };
            let name = players::name(record, player);
            let heading = Row(vec![
                label(if to_move { " ▶ " } else { "   " }, STRONG),
                mark,
                label(format!(" {name}"), if to_move { STRONG } else { PLAIN }),
            ]);
            let wins = tally(score.as_ref().map(|score| count(score.wins[player] as usize, "win")));
            let clock = clock(self.0, player).map(|clock| Row(vec![label("    ", PLAIN), clock]));
            [Some(heading), clock, Some(wins), Some(Row::default())].into_iter().flatten()
        };
        let draws = tally(score.as_ref().map(|score| count(score.draws as usize, "draw")));
        let mut rows: Vec<Row> = Player::BOTH.into_iter().flat_map(side).chain([draws]).collect();
        if score.is_none() || rows.len() > area.height.into() {
            rows.retain(|row| row.width() > 0);
        }
        // The panel stands by the board, and a long name makes it grow away from it.
        let width = rows.iter().map(Row::width).fold(USUAL_WIDTH, u16::max).min(area.width);
        for (place, row) in (Rect { x: area.right() - width, width, ..area }).rows().zip(rows) {
            row.render(place, buffer, targets);
        }
    }
}
