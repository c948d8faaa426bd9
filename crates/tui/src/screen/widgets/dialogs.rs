//! Dialogs: a frame, rows that scroll where they do not fit, and buttons.

use ratatui::layout::Rect;
use tictactoe_domain::{Engine, PastGame, Player, Size};

use super::palette::{CHOSEN, PLAIN, Palette, STRONG};
use super::scene::{Label, Scene, label, width};
use crate::screen::input::command::Command;
use crate::screen::input::keys::{self, Context};
use crate::screen::layout::{DIALOG_FRAME, dialog_room};
use crate::screen::model::games::Games;
use crate::screen::model::setup::{Field, Setup};
use crate::screen::model::{Dialog, Model};
use crate::text;

type Rows = Vec<Vec<Label>>;

pub(super) fn lay_out<E: Engine>(scene: &mut Scene, model: &Model<E>) {
    let (palette, room) = (scene.palette, dialog_room(scene.area));
    let keeping = |row: usize| (row + 1).saturating_sub(room.height.into());
    let (title, rows, first) = match &model.dialog {
        Some(Dialog::Setup(setup)) => {
            ("New game", setup_rows(setup, &palette, room.width), keeping(setup.focus_index()))
        }
        Some(Dialog::Games(games)) => {
            // Whole pages, so that a row does not move from under the pointer that chose it.
            let page = usize::from(room.height);
            ("Past games", game_rows(games, &palette, room.width), games.chosen / page * page)
        }
        Some(Dialog::Help(first)) => ("Help", help_rows(model, &palette), *first),
        Some(Dialog::ConfirmResign) => {
            let Some(Ok(player)) = model.live().map(|session| session.resigning_player()) else {
                return;
            };
            ("Resign", vec![vec![label(format!("Give up as {player}?"), PLAIN)]], 0)
        }
        Some(Dialog::Prompt(_)) | None => return,
    };
    let problem = match &model.dialog {
        Some(Dialog::Games(games)) => games.problem.as_deref(),
        _ => None,
    };
    frame(scene, model.context(), (title, problem), rows, first);
}

fn frame(
    scene: &mut Scene,
    context: Context,
    titles: (&str, Option<&str>),
    rows: Rows,
    first: usize,
) {
    let (area, room, palette) = (scene.area, dialog_room(scene.area), scene.palette);
    let buttons = scene.buttons(context, room.width, |_| true);
    let problem = titles.1.map(|problem| vec![label(format!(" {problem} "), palette.warning)]);
    let widest = rows.iter().chain([&buttons]).chain(&problem).map(|row| width(row)).max();
    // A sliver of the screen beside a dialog is only clutter.
    let inner = widest.filter(|widest| widest + 8 < room.width).unwrap_or(room.width);
    let shown = rows.len().min(room.height.into());
    let padding = u16::from(shown + 2 <= room.height.into());
    let (outer, height) =
        (inner + DIALOG_FRAME.width, shown as u16 + DIALOG_FRAME.height + 2 * padding);
    let place = Rect::new((area.width - outer) / 2, (area.height - height) / 2, outer, height);

    scene.recede();
    let (left, right, bottom) = (place.x + 2, place.right() - 2, place.bottom() - 1);
    for y in place.y..=bottom {
        let [start, fill, end] = match y {
            _ if y == place.y => ["╭", "─", "╮"],
            _ if y == bottom => ["╰", "─", "╯"],
            _ => ["│", " ", "│"],
        };
        let line = format!("{start}{}{end}", fill.repeat(usize::from(outer - 2)));
        scene.put(place.x, y, place.right(), vec![label(line, PLAIN)]);
    }
    scene.put(left, place.y, right, vec![label(format!(" {} ", titles.0), STRONG)]);
    scene.put(left, bottom, right, problem.unwrap_or_default());
    scene.put(left + (inner - width(&buttons)) / 2, bottom - 1, right, buttons);
    for (more, y, arrow, up) in
        [(first > 0, place.y, '▲', 1), (first + shown < rows.len(), bottom, '▼', -1)]
    {
        if more {
            scene.put(
                right,
                y,
                right + 1,
                vec![label(arrow, palette.accent).on_click(Command::Move(0, up))],
            );
        }
    }
    for (y, row) in (place.y + 1 + padding..).zip(rows.into_iter().skip(first).take(shown)) {
        scene.put(left, y, right, row);
    }
}

fn setup_rows(setup: &Setup, palette: &Palette, room: u16) -> Rows {
    let row = |field: Field| {
        let (value, focused) = (setup.value(field), setup.focus == field);
        let set =
            |text: String, style, value| label(text, style).on_click(Command::Set(field, value));
        let style = if focused { CHOSEN.patch(STRONG) } else { STRONG };
        let name = |marker| {
            label(format!("{marker}{:<9}", field.label()), if focused { STRONG } else { PLAIN })
        };
        let name = name(if room < 24 {
            ""
        } else if focused {
            "▶ "
        } else {
            "  "
        });

        let choice = |choice| match field.spell(choice) {
            word if choice == value => set(format!("[{word}]"), style, choice),
            word => set(format!(" {word} "), palette.faint, choice),
        };
        let all: Vec<Label> =
            [name.clone()].into_iter().chain(setup.range(field).map(choice)).collect();
        if !field.is_number() && width(&all) <= room {
            return all;
        }
        let word = if room < 24 {
            format!("{:^5.5}", field.spell(value))
        } else {
            format!(" {:^6} ", field.spell(value))
        };
        vec![
            name,
            set("◀".into(), palette.accent, value.saturating_sub(1)),
            set(word, style, value),
            set("▶".into(), palette.accent, value + 1),
        ]
    };
    let mut rows: Rows = Field::ALL.map(row).into();
    if room >= 44 {
        rows.push(Vec::new());
        rows.push(vec![label(format!("  {:<42}", describe(setup)), palette.faint)]);
    }
    rows
}

fn describe(setup: &Setup) -> String {
    let (rules, length) = (setup.rules, setup.rules.in_a_row());
    let name = match length {
        3 if rules.size() == Size::default() => "Tic-tac-toe: ",
        5 => "Gomoku: ",
        _ => "",
    };
    match rules.exact() {
        true => format!("{name}{length} win, but more do not"),
        false => format!("{name}{length} or more in a line win"),
    }
}

fn game_rows(games: &Games, palette: &Palette, room: u16) -> Rows {
    if games.loaded.is_empty() {
        return vec![vec![label("No games yet", palette.faint)]];
    }
    let row = |(index, game): (usize, &PastGame)| {
        let (record, result) = (&game.record, text::result(game));
        let when = text::local_time(game.started, "%b %d %H:%M");
        let (size, moves) = (record.rules().size(), text::count(record.moves().len(), "move"));
        let seats = format!("{} v {}", record.seats()[Player::X], record.seats()[Player::O]);
        let line = match room {
            72.. => format!(" {when:<12}  {size:<5}  {seats:<15} {moves:>9}  {result:<22}"),
            30.. => format!(" {when:<12}  {size:<5}  {result:<10.10} "),
            _ => format!("{size:<5} {result:<10.10}"),
        };
        match index == games.chosen {
            true => vec![label(line, CHOSEN).on_click(Command::Accept)],
            false => vec![label(line, PLAIN).on_click(Command::Pick(index))],
        }
    };
    games.loaded.iter().enumerate().map(row).collect()
}

fn help_rows<E: Engine>(model: &Model<E>, palette: &Palette) -> Rows {
    let (context, room) = (model.board_context(), model.help_width());
    let mut rows: Rows =
        model.help_goal().into_iter().map(|line| vec![label(line, PLAIN)]).collect();
    rows.push(Vec::new());

    let entry =
        |key: &str, help: &str| [label(format!("{key:<7}"), palette.accent), label(help, PLAIN)];

    for binding in keys::bindings(context) {
        let help = if binding.help.len() + 7 <= room.into() { binding.help } else { binding.label };
        rows.push(entry(binding.key, help).map(|part| part.on_click(binding.command)).into());
    }
    rows
}
