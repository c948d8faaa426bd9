//! The live analysis: beside the board in place of the chart, or else in one row.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Analysis, Candidate, Engine, Reason, Value};

use super::palette::{PLAIN, STRONG};
use super::row::{Row, label, longest_within};
use super::scene::Scene;
use crate::screen::input::{Command, Targets};
use crate::screen::model::LiveAnalysis;
use crate::text::review;

/// A click on a move of a line shows the position after it.
pub(super) struct AnalysisPanel<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for AnalysisPanel<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, palette, .. } = self.0;
        let Some(player) = model.open_position().and_then(|view| view.status().to_move()) else {
            return Row::from(label("No move is left", palette.faint))
                .render(area, buffer, targets);
        };
        let mut rows = vec![
            Row(vec![label("Best for ", PLAIN), label(player, palette.marks[player])]),
            label(progress(&model.analysis), palette.faint).into(),
        ];
        let line_rows = usize::from(area.height - 2) / 3 - 1;
        let moves_in_a_row = usize::from(area.width - 2) / 4;
        for (index, candidate) in model.analysis.candidates().iter().enumerate() {
            let heading = [
                label(format!("{} ", index + 1), palette.good),
                label(format!("{:<4}", candidate.cell), STRONG),
                label(full_worth(&model.analysis, candidate), PLAIN),
            ];
            rows.push(Row(heading.map(|it| it.on_click(Command::Follow(index, 1))).into()));
            let players = [player, player.opponent()].into_iter().cycle();
            let moves = (1..).zip(candidate.line.iter().zip(players)).skip(1).map(
                |(shown, (cell, player))| {
                    label(format!("{cell:<4}"), palette.faded[player])
                        .on_click(Command::Follow(index, shown))
                },
            );
            let mut moves: Vec<_> = moves.collect();
            if moves.len() > line_rows * moves_in_a_row {
                moves.truncate(line_rows * moves_in_a_row - 1);
                moves.push(label("…", palette.faint));
            }
            let indented = |moves: &[_]| Row([&[label("  ", PLAIN)], moves].concat());
            // Each move keeps its rows, so that nothing jumps under the pointer as the lines change.
            let end = rows.len() + line_rows;
            rows.extend(moves.chunks(moves_in_a_row).map(indented));
            rows.resize_with(end, Row::default);
        }
        area.rows().zip(rows).for_each(|(place, row)| row.render(place, buffer, targets));
    }
}

fn progress(LiveAnalysis { result, is_done, .. }: &LiveAnalysis) -> String {
    match result {
        Some(analysis) if analysis.value != Value::Unknown => "Proved".into(),
        Some(Analysis { depth, .. }) => {
            format!("Depth {depth}{}", if *is_done { ", done" } else { "..." })
        }
        None if *is_done => "No analysis".into(),
        None => "Depth 0...".into(),
    }
}

/// `~62%`, or what is proved.
pub(super) fn worth(candidate: &Candidate) -> String {
    match candidate.chance.value() {
        Value::Win => "wins".into(),
        Value::Draw => "draws".into(),
        Value::Loss => "loses".into(),
        Value::Unknown => review::chance(candidate.chance),
    }
}

/// The same with the length of a win, where that is known.
fn full_worth(analysis: &LiveAnalysis, candidate: &Candidate) -> String {
    match analysis.result.as_ref().filter(|it| it.best == candidate.cell).map(|it| it.reason) {
        Some(reason @ Reason::WinsIn(_)) => reason.to_string(),
        _ => worth(candidate),
    }
}

/// For a screen without room for the panel.
pub(super) fn analysis_row(analysis: &LiveAnalysis, room: u16) -> String {
    let entry = |(rank, it): (usize, &Candidate)| {
        format!("{rank}: {} {}", it.cell, full_worth(analysis, it))
    };
    let entries: Vec<String> = (1..).zip(analysis.candidates()).map(entry).collect();
    let whole = [&entries[..], &[progress(analysis)]].concat().join("  ");
    let shorter = (1..=entries.len()).rev().map(|count| entries[..count].join("  "));
    longest_within(room, &[whole].into_iter().chain(shorter).collect::<Vec<_>>())
}
