//! Dialogs: a frame, rows that scroll where they do not fit, and buttons.

use ratatui::buffer::CellWidth;
use ratatui::prelude::{Buffer, Line, Rect, Span, StatefulWidget, Widget};
use ratatui::widgets::{Block, BorderType, Clear, Padding};
use tictactoe_domain::Engine;

use super::games::game_rows;
use super::link::{join_rows, leave_rows, link_rows};
use super::new_game::new_game_rows;
use super::palette::{PLAIN, Palette, STRONG};
use super::row::{Row, label};
use super::scene::Scene;
use super::study_dialog::study_rows;
use crate::screen::input::keys::Binding;
use crate::screen::input::{Command, Targets};
use crate::screen::layout::{DIALOG_FRAME, dialog_room};
use crate::screen::model::{Dialog, Help};
use crate::text::players;

pub(super) struct DialogBox<'a> {
    title: &'static str,
    rows: Vec<Row>,
    /// The first row in sight.
    first: usize,
    /// Whether there is more to scroll to, above and below.
    more: [bool; 2],
    buttons: Row,
    problem: Row,
    palette: &'a Palette,
}

impl<'a> DialogBox<'a> {
    /// The open dialog, if it has a box.
    pub(super) fn of<E: Engine>(scene: &'a Scene<'_, E>) -> Option<Self> {
        let Scene { model, palette, .. } = scene;
        let (room, mut problem) = (dialog_room(model.viewport.area), model.note.as_ref());
        let (page, mut more) = (usize::from(room.height), None);
        let (title, rows, first) = match model.dialog.as_ref()? {
            Dialog::NewGame(form) => (
                if form.is_proposal() { "Next game" } else { "New game" },
                new_game_rows(form, palette, room.width),
                (form.focus_index() + 1).saturating_sub(page),
            ),
            Dialog::Games(games) => {
                problem = problem.or(games.problem.as_ref());
                let (rows, list_has_more) = game_rows(games, palette, room);
                more = Some(list_has_more);
                ("Past games", rows, 0)
            }
            Dialog::Help(first) => {
                let help = model.help();
                (help.title, help_rows(help, model.has_digit_keys(), palette), *first)
            }
            Dialog::Progress(first) => {
                let row = |(text, is_heading)| {
                    label(text, if is_heading { STRONG } else { PLAIN }).into()
                };
                ("Progress", model.progress_rows().into_iter().map(row).collect(), *first)
            }
            Dialog::ConfirmResign => {
                let game = model.live()?;
                let player = players::named_mark(game.record(), game.acting_person().ok()?);
                ("Resign", vec![label(format!("Give up as {player}?"), PLAIN).into()], 0)
            }
            Dialog::ConfirmLeave(_) => ("Leave", leave_rows(model, room.width), 0),
            Dialog::Link => {
                let title =
                    if model.session.invitation().is_some() { "Invitation" } else { "Join" };
                (title, link_rows(model, palette, room.width)?, 0)
            }
            Dialog::Join(typed, _) => {
                ("Join", join_rows(typed, problem.take(), palette, room.width), 0)
            }
            Dialog::Study(dialog) => {
                problem = None;
                study_rows(scene, dialog, room)
            }
            Dialog::Prompt(_) => return None,
        };
        let buttons = Row::buttons(model.bindings(model.context()), room.width, palette);
        let problem = Row(problem
            .map(|text| label(format!(" {text} "), palette.warning))
            .into_iter()
            .collect());
        let more = more.unwrap_or([first > 0, first + page < rows.len()]);
        Some(Self { title, rows, first, more, buttons, problem, palette })
    }
}

/// It takes the middle of the area that it is given, and all the clicks.
impl StatefulWidget for DialogBox<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { title, rows, first, more, buttons, problem, palette } = self;
        let room = dialog_room(area);
        let widest = rows.iter().chain([&buttons, &problem]).map(Row::width).max();
        // A sliver of the screen beside a dialog is only clutter.
        let width = widest.filter(|widest| widest + 8 < room.width).unwrap_or(room.width)
            + DIALOG_FRAME.width;
        let shown = rows.len().min(room.height.into());
        let padding = u16::from(shown + 2 <= room.height.into());
        let height = shown as u16 + DIALOG_FRAME.height + 2 * padding;
        let place = Rect::new((area.width - width) / 2, (area.height - height) / 2, width, height);

        let title = Line::from(vec!["─".into(), Span::styled(format!(" {title} "), STRONG)]);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .title(title)
            .padding(Padding::new(1, 1, padding, 0));
        let inner = block.inner(place);
        Clear.render(place, buffer);
        // A double-width character just outside would cover the border.
        for y in place.top()..place.bottom() {
            let outside = place.x.checked_sub(1).and_then(|x| buffer.cell_mut((x, y)));
            if let Some(cell) = outside.filter(|cell| cell.cell_width() > 1) {
                cell.reset();
            }
        }
        block.render(place, buffer);
        targets.0 = vec![(place, None)];

        let (bottom, margin) = (place.bottom() - 1, (inner.width - buttons.width()) / 2);
        problem.render(Rect { y: bottom, ..inner }, buffer, targets);
        buttons.render(Rect { x: inner.x + margin, y: bottom - 1, ..inner }, buffer, targets);
        let arrows = [(more[0], place.y, '▲', 1), (more[1], bottom, '▼', -1)];
        for (_, y, arrow, up) in arrows.into_iter().filter(|(more, ..)| *more) {
            let arrow = Row::from(label(arrow, palette.accent).on_click(Command::Move(0, up)));
            arrow.render(Rect::new(inner.right(), y, 1, 1), buffer, targets);
        }
        for (place, row) in inner.rows().zip(rows.into_iter().skip(first).take(shown)) {
            row.render(place, buffer, targets);
        }
    }
}

fn help_rows(help: Help, has_digit_keys: bool, palette: &Palette) -> Vec<Row> {
    let Help { text, keys: bindings, columns, width: room, .. } = help;
    let mut rows: Vec<Row> = text.into_iter().map(|line| label(line, PLAIN).into()).collect();
    rows.push(Row::default());

    let room = room / columns as u16;
    let entry = |binding: &&Binding| {
        let help = match binding.command {
            Command::Accept if has_digit_keys => &binding.help.replace(')', ", 1-9)"),
            _ => binding.help,
        };
        let help = label(if help.len() + 7 <= room.into() { help } else { binding.label }, PLAIN);
        let help = if columns > 1 { help.fitted(room - 7) } else { help };
        [label(format!("{:<7}", binding.key), palette.accent), help]
            .map(|it| it.on_click(binding.command))
    };
    let height = bindings.len().div_ceil(columns);
    rows.extend(
        (0..height)
            .map(|row| Row(bindings[row..].iter().step_by(height).flat_map(entry).collect())),
    );
    rows
}
