//! The chance over the game, beside a study.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Engine, Player, Value};

use super::palette::{PLAIN, STRONG};
use super::row::{Row, label, longest_within};
use super::scene::Scene;
use crate::report::{Chart, chance_at};
use crate::screen::input::{Command, Targets};
use crate::session::Action;
use crate::text::review;

/// A caption, the bars, a row of marks, the place of the move in sight, the turning point, and a gap.
const OTHER_ROWS: u16 = 5;

/// A click on a column shows that move, or the mistake in it.
pub(super) struct ChanceChart<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for ChanceChart<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, palette, .. } = self.0;
        let Some(viewer) = model.viewer().filter(|it| it.review.plies() > 0) else { return };
        let ply = viewer.ply();
        let working = Row::from(label("Reviewing...", palette.faint));
        let Some(review) = &viewer.review.result else {
            return working.render(area, buffer, targets);
        };
        let (chart, half) = (
            Chart::new(review, usize::from(area.width - 2)),
            usize::from(area.height - OTHER_ROWS) / 2,
        );
        let row = |axis, symbol: &dyn Fn(usize) -> (char, _)| {
            let column = |column: usize| {
                let ply =
                    chart.marked(column).map_or(chart.plies(column).end - 1, |judged| judged.ply);
                label(symbol(column).0, symbol(column).1).on_click(Command::Watch(ply))
            };
            Row([axis, label(" ", PLAIN)].into_iter().chain((0..chart.width).map(column)).collect())
        };
        let of = |player| chance_at(review, ply.min(review.moves.len()), player);
        let leader = if of(Player::X).percent() >= 50 { Player::X } else { Player::O };
        let chance = of(leader);
        let caption = match review::chance(chance) {
            // The chart is of the game, and says nothing of any other position.
            _ if viewer.study.place().is_in_variation() => {
                vec![label("In the game:", palette.faint)]
            }
            _ if ply > review.moves.len() => {
                let wordings =
                    ["Press w to review these moves", "w: review these"].map(String::from);
                let words = label(longest_within(area.width, &wordings), palette.faint);
                vec![words.on_click(Command::Do(Action::Review))]
            }
            text if chance.value() == Value::Draw => vec![label(text, STRONG)],
            text if chance.value() == Value::Unknown => {
                let room = area.width.saturating_sub(2 + text.len() as u16);
                let word = longest_within(room, &[" estimate", " est.", ""].map(String::from));
                let mark = label(leader, palette.marks[leader]);
                vec![mark, label(format!(" {text}"), PLAIN), label(word, palette.faint)]
            }
            text => vec![label(leader, palette.marks[leader]), label(format!(" {text}"), STRONG)],
        };
        let bars = (0..2 * half).map(|y| {
            let side =
                [(0, Player::X), (2 * half - 1, Player::O)].into_iter().find(|&(end, _)| end == y);
            let axis = side.map_or(label(" ", PLAIN), |(_, side)| label(side, palette.marks[side]));
            row(axis, &|column| match chart.bar(column, y, half) {
                Some((side, bar)) => (bar, palette.faded[side]),
                None => (if y + 1 == half { '_' } else { ' ' }, palette.lines),
            })
        });
        let marks = row(label(" ", PLAIN), &|column| (chart.sign(column), STRONG));
        let here = row(label(" ", PLAIN), &|column| {
            let is_here = chart.is_first(column) && chart.plies(column).contains(&ply);
            (if is_here { '▲' } else { ' ' }, STRONG)
        });
        let last = match review.turning_point() {
            Some(judged) if viewer.review.is_final => {
                let wordings =
                    ["Turning point", "Lost at"].map(|words| format!("{words} {}", judged.ply));
                label(longest_within(area.width, &wordings), STRONG)
                    .on_click(Command::Watch(judged.ply))
                    .into()
            }
            _ if viewer.review.is_final => Row::default(),
            _ => working,
        };
        for (place, row) in
            area.rows().zip([Row(caption)].into_iter().chain(bars).chain([marks, here, last]))
        {
            row.render(place, buffer, targets);
        }
    }
}
