//! What stands beside the board where there is room: the players, and the moves.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Engine, Player};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use crate::players;
use crate::screen::input::{Command, Targets};
use crate::text::count;

/// Who plays each side, and their score.
pub(super) struct Players<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Players<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, record, view, palette, .. } = self.0;
        let score = model.live().map(|session| session.score());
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
        for (place, row) in area.rows().zip(Player::BOTH.into_iter().flat_map(side).chain([draws]))
        {
            row.render(place, buffer, targets);
        }
    }
}

/// The moves around the one in sight. A click on one shows the position after it.
pub(super) struct MoveList<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for MoveList<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, record, view, palette, .. } = self.0;
        let (replay, room) = (model.replay.as_ref(), usize::from(area.height - 1));
        let marks = replay.map_or(*view, |replay| replay.ending()).board();
        let all = record.moves().len();
        let current = replay.map_or(all, |replay| replay.ply());
        let first = current.saturating_sub(room.div_ceil(2)).min(all.saturating_sub(room));

        Row::from(label("Moves", palette.faint)).render(
            Rect { x: area.x + 1, ..area },
            buffer,
            targets,
        );
        for (place, (ply, &cell)) in area.rows().skip(1).zip((1..).zip(record.moves()).skip(first))
        {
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
            Row(row.map(|part| part.on_click(Command::Watch(ply))).into())
                .render(place, buffer, targets);
        }
    }
}
