//! The parts of the screen, as ratatui widgets. They only read the model and paint. Those that can
//! be clicked note that in [`Targets`] as they do.

mod analysis;
mod bars;
mod board;
mod caption;
mod chart;
mod clock;
mod dialog;
mod games;
mod joints;
mod lesson;
mod link;
mod marks;
mod moves;
mod new_game;
mod offers;
mod palette;
mod panels;
mod request;
mod row;
mod scene;
mod stone;
mod study_dialog;
mod title;
mod values;

use ratatui::prelude::{Buffer, Rect, StatefulWidget, Style};
use tictactoe_domain::Engine;

use self::analysis::AnalysisPanel;
use self::bars::{footer, status};
use self::board::Board;
use self::caption::Caption;
use self::chart::ChanceChart;
use self::dialog::DialogBox;
use self::lesson::Lesson;
pub(super) use self::link::window_title;
use self::moves::MoveList;
use self::palette::{Palette, STRONG};
use self::panels::Players;
use self::row::{Row, label};
use self::scene::Scene;
use self::title::Title;
use super::input::{Command, Targets};
use super::layout::LEAST;
use super::model::{Dialog, Model};

/// Paints a frame, and gives what can be clicked in it.
pub(super) fn draw<E: Engine>(model: &Model<E>, buffer: &mut Buffer) -> Targets {
    let mut targets = Targets::default();
    match model.shown().zip(model.areas()) {
        Some(((record, view), areas)) => {
            let (palette, lesson) = (Palette::of(model.look.theme), Lesson::of(model, &areas));
            draw_scene(
                &Scene { model, record, view, areas, palette, lesson },
                buffer,
                &mut targets,
            );
        }
        None => ask_for_room(model.viewport.area, buffer, &mut targets),
    }
    if let Some(pointer) = model.viewport.pointer
        && let Some(command) =
            targets.at(pointer).flatten().filter(|&command| command != Command::Close)
    {
        for (place, _) in targets
            .0
            .iter()
            .filter(|(place, other)| (place.y, *other) == (pointer.y, Some(command)))
        {
            buffer.set_style(*place, Style::new().underlined());
        }
    }
    if model.look.ascii {
        palette::to_ascii(buffer);
    }
    targets
}

fn draw_scene<E: Engine>(scene: &Scene<'_, E>, buffer: &mut Buffer, targets: &mut Targets) {
    let (areas, grid, screen) = (&scene.areas, scene.areas.board.grid, scene.model.viewport.area);
    let middle = areas.board.middle();
    Board(scene).render(grid, buffer, targets);
    Title(scene).render(areas.title, buffer, targets);
    status(scene).center(middle, areas.status, buffer, targets);
    if matches!(scene.model.dialog, None | Some(Dialog::Prompt(_))) {
        Caption(scene).render(areas.note, buffer, targets);
        for (place, keys) in footer(scene) {
            keys.center(screen.width / 2, place, buffer, targets);
        }
    }
    if let Some(warning) = &scene.model.warning {
        let place = if areas.status == areas.title { areas.footer } else { areas.title };
        let banner = label(format!("! {warning}"), scene.palette.warning).fitted(screen.width);
        Row::from(banner).render(place, buffer, targets);
    }
    if let Some(area) = areas.players.filter(|_| scene.model.attempt().is_none()) {
        Players(scene).render(area, buffer, targets);
    }
    match areas.chart {
        Some(area) if scene.model.is_analyzing() => {
            AnalysisPanel(scene).render(area, buffer, targets)
        }
        Some(area) => ChanceChart(scene).render(area, buffer, targets),
        None => {}
    }
    let lesson = scene.lesson.as_ref().and_then(|lesson| Some((lesson, lesson.panel?)));
    let above = |area: Rect| {
        lesson.map_or(area, |(_, panel)| Rect {
            height: (panel.y - area.y).saturating_sub(1),
            ..area
        })
    };
    // The list has a heading.
    if let Some(area) = areas.moves.map(above).filter(|area| area.height > 1) {
        MoveList(scene).render(area, buffer, targets);
    }
    if let Some((lesson, panel)) = lesson {
        lesson.render(panel, buffer, targets);
    }
    if let Some(dialog) = DialogBox::of(scene) {
        dialog.render(screen, buffer, targets);
    }
}

fn ask_for_room(area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let notice = format!("Too small: enlarge to {LEAST}. The game is kept.");
    let lines =
        textwrap::wrap(&notice, textwrap::Options::new(area.width.into()).break_words(false));
    let top = usize::from(area.height).saturating_sub(lines.len()) / 2;
    for (place, line) in area.rows().skip(top).zip(lines) {
        Row::from(label(line, STRONG)).center(area.width / 2, place, buffer, targets);
    }
}
