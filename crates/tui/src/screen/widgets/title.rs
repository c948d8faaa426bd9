//! The top line.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Engine, Player};

use super::clock::clock;
use super::palette::{CHOSEN, PLAIN, STRONG};
use super::row::{Label, Row, label};
use super::scene::Scene;
use crate::screen::input::{Command, Targets};
use crate::session::Attempt;
use crate::text::players;

/// The columns that are kept free on each side of the middle, where the status shares this line.
pub(super) const STATUS_REACH: u16 = 16;
const NAME_WIDTH: u16 = 14;

/// The rules at the left. At the right, the offer to go on with the last game; a puzzle's name; a study's file; or what is at stake,
/// and the clocks or else the score, if no panel shows them.
pub(super) struct Title<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for Title<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { record, view, areas, palette, .. } = self.0;
        let (rules, middle) = (view.rules(), areas.board.middle());
        let terms = record.terms();
        let shortest = format!(" {}", rules.size());
        let (left_end, right_start) = match areas.status == area {
            true => (middle.saturating_sub(STATUS_REACH), middle + STATUS_REACH),
            false => (area.right(), shortest.len() as u16 + 1),
        };
        let mut news = self.news();
        let shortest_news = news.pop().unwrap_or_default();
        let news = news
            .into_iter()
            .find(|row| right_start + row.width() < area.right())
            .unwrap_or(shortest_news);
        let right = area.right().saturating_sub(news.width() + 1);

        let name = Row(vec![label(" tictactoe  ", STRONG), label(terms, palette.faint)]);
        let shorter = [format!(" {terms}"), format!(" {rules}"), shortest]
            .map(|title| label(title, palette.faint).into());
        let title =
            [name].into_iter().chain(shorter).find(|title| title.width() + 1 < right.min(left_end));
        title.unwrap_or_default().render(area, buffer, targets);
        news.render(Rect { x: right, ..area }, buffer, targets);
    }
}

impl<E: Engine> Title<'_, E> {
    /// What may stand at the right, the longest first.
    fn news(&self) -> Vec<Row> {
        let Scene { model, record, areas, palette, .. } = self.0;
        if let Some(Attempt { puzzle, .. }) = model.attempt() {
            let rating = format!("rated {}", puzzle.rating);
            let wordings = [
                format!("Puzzle {}, {rating}", puzzle.id),
                format!("Puzzle {rating}"),
                String::new(),
            ];
            return wordings.map(|it| label(it, palette.faint).into()).into();
        }
        if let Some(last) = model.quick_start(Command::GoOn) {
            let [x, o] = Player::BOTH.map(|player| players::name(&last, player));
            let place = players::game_number(last.series()).map_or_else(
                || format!("move {}", last.moves().len() + 1),
                |number| number.to_lowercase(),
            );
            let size = last.rules().size();
            let offer = |text: String| {
                let parts =
                    [label(" b ", palette.accent.patch(CHOSEN)), label(format!(" {text}"), PLAIN)];
                Row(parts.map(|part| part.on_click(Command::GoOn)).into())
            };
            let wordings = [
                format!("go on with {x} v {o}, {size}, {place}"),
                format!("go on with your {size}, {place}"),
                "go on".into(),
            ];
            return wordings.map(offer).into();
        }
        if let Some(study) = model.viewer().map(|viewer| &viewer.study)
            && (study.file.is_some() || study.is_unsaved())
        {
            let state = if study.is_unsaved() { "not saved" } else { "" };
            let name = study
                .file
                .as_deref()
                .and_then(|it| it.rsplit(['/', '\\']).next())
                .unwrap_or_default();
            let wordings = [format!("{name}  {state}"), state.into(), String::new()];
            return wordings
                .map(|it| label(it.trim(), palette.faint).on_click(Command::Save).into())
                .into();
        }
        let timed = |player| {
            Some([label(" ", PLAIN), label(player, palette.marks[player]), clock(self.0, player)?])
        };
        if let Some((x, o)) =
            timed(Player::X).zip(timed(Player::O)).filter(|_| areas.players.is_none())
        {
            return vec![Row([x, o].concat())];
        }
        let score = |with_names: bool| {
            let (series, mut labels) = (model.live().map(|game| game.score()), Vec::<Label>::new());
            if areas.players.is_some() || (series.is_none() && !with_names) {
                return labels;
            }
            for player in Player::BOTH {
                let name = record.names()[player]
                    .as_ref()
                    .filter(|_| with_names)
                    .map(|name| format!(" {name} "));
                let wins = series
                    .as_ref()
                    .map(|series| format!("{} ", series.wins[player]))
                    .unwrap_or_default();
                labels.push(label(player, palette.marks[player]));
                labels.extend([
                    label(name.unwrap_or(" ".into()), PLAIN).clipped(NAME_WIDTH),
                    label(wins + " ", PLAIN),
                ]);
            }
            let draws = if model.viewport.area.width < 30 { "=" } else { "draws" };
            labels.extend(
                series.map(|series| label(format!("{draws} {}", series.draws), palette.faint)),
            );
            labels
        };
        let number = players::game_number(record.series());
        let is_open = model.live().is_some_and(|game| !game.is_over());
        let stake = number
            .as_ref()
            .zip(players::stake(record).filter(|_| is_open))
            .map(|(number, stake)| format!("{number}: {stake}"));
        let gap = if areas.players.is_some() { "" } else { "  " };
        let has_names = *record.names() != Default::default();
        let row = |text: Option<String>, with_names| {
            Row(text
                .map(|text| label(text + gap, STRONG))
                .into_iter()
                .chain(score(with_names))
                .collect())
        };
        let with_stake = stake
            .into_iter()
            .flat_map(|stake| [row(Some(stake.clone()), has_names), row(Some(stake), false)]);
        with_stake
            .chain([row(number.clone(), has_names), row(number, false), row(None, false)])
            .collect()
    }
}
