//! The rows of the new-game dialog.

use tictactoe_domain::{Player, Seat, Size, Variant};

use super::palette::{CHOSEN, PLAIN, Palette, STRONG};
use super::row::{Row, label, longest_within, typing};
use crate::screen::input::{Command, Field};
use crate::screen::model::{NewGame, Place};
use crate::text::rules::club_name;
use crate::text::{clock, level};

const NAME_WIDTH: u16 = 34;
/// That of the widest row, so that the dialog stands still.
const WIDTH: u16 = 54;
/// With less room there is no pointer, and the words are short.
const NARROW: u16 = 28;

pub(super) fn new_game_rows(form: &NewGame, palette: &Palette, room: u16) -> Vec<Row> {
    let row = |field| match field {
        None => Row::default(),
        Some(Field::More) => more_row(form, palette, room),
        Some(field) => field_row(form, field, palette, room),
    };
    let mut rows: Vec<Row> = form.rows().into_iter().map(row).collect();
    if room >= 36 {
        let (text, width) = (describe(form).map(|text| format!("  {text}")), room.min(WIDTH));
        rows.push(Row::default());
        rows.push(label(longest_within(width, &text), palette.faint).fitted(width).into());
    }
    rows
}

fn field_row(form: &NewGame, field: Field, palette: &Palette, room: u16) -> Row {
    let (value, focused) = (form.value(field), form.focus == field);
    let set = |text: String, style, value| label(text, style).on_click(Command::Set(field, value));
    let style = if focused { CHOSEN.patch(STRONG) } else { STRONG };
    let pointer = match focused {
        _ if room < NARROW => "",
        true => "▶ ",
        false => "  ",
    };
    let name =
        label(format!("{pointer}{:<9}", field.label()), if focused { STRONG } else { PLAIN });

    if let Field::Name(player) = field {
        let (text, room) = (&form.names[player], room.saturating_sub(name.width() + 1));
        let shown = match text.text() {
            _ if focused => typing(text, room.min(NAME_WIDTH)).into(),
            text if text.is_empty() => vec![label("(none)", palette.faint)],
            text => vec![label(text, STRONG)],
        };
        let parts = [name, label(" ", PLAIN)].into_iter().chain(shown);
        return Row(parts.map(|part| part.on_click(Command::Set(field, 0))).collect());
    }
    let choice = |choice| match field.spell(choice) {
        [word, _] if choice == value => set(format!("[{word}]"), style, choice),
        [word, _] => set(format!(" {word} "), palette.faint, choice),
    };
    let mut all = Row([name.clone()].into_iter().chain(form.range(field).map(choice)).collect());
    if !field.is_counter() && all.width() <= room {
        let has_legend = field == Field::Level && room >= WIDTH;
        all.0.extend(has_legend.then(|| label(" (1 is easy)", palette.faint)));
        return all;
    }
    let [long, short] = field.spell(value);
    let word = if room < NARROW { format!("{short:^5}") } else { format!(" {long:^6} ") };
    Row(vec![
        name,
        set("◀".into(), palette.accent, value.saturating_sub(1)),
        set(word, style, value),
        set("▶".into(), palette.accent, value + 1),
    ])
}

/// It names what is set behind it, so that nothing starts unseen.
fn more_row(form: &NewGame, palette: &Palette, room: u16) -> Row {
    let is_computer = |player| form.seats[player] != Seat::Human;
    let best_of = form.value(Field::BestOf);
    let name = |player| {
        Some(form.names[player].text())
            .filter(|name| !name.is_empty())
            .map(|name| format!("{player}: {name}"))
    };
    let set: Vec<String> = [
        form.is_custom().then(|| {
            let game =
                club_name(form.rules).map_or(form.rules.in_a_row().to_string(), String::from);
            format!("{game} on {}", form.rules.size())
        }),
        form.rules.exact().then(|| "exactly".into()),
        form.has_swap2().then(|| "swap2".into()),
        form.time_control.map(|control| format!("clock {control}")),
        is_computer(Player::X).then(|| {
            if is_computer(Player::O) { "two computers" } else { "computer starts" }.into()
        }),
        (best_of > 0 && !form.is_proposal()).then(|| format!("best of {best_of}")),
        name(Player::X).filter(|_| !form.is_proposal()),
        name(Player::O).filter(|_| form.is_here()),
    ]
    .into_iter()
    .flatten()
    .collect();
    let heading = label(if room < NARROW { "More ▼   " } else { "  More ▼    " }, palette.accent);
    let room = room.min(WIDTH).saturating_sub(heading.width());
    let all = if form.is_proposal() {
        "clock, swap2, size"
    } else {
        "clock, swap2, size, names, best-of"
    };
    let offer = [all, "clock, size", ""].map(String::from);
    let rest = match set.is_empty() {
        true => label(longest_within(room, &offer), palette.faint),
        false => label(set.join(", "), STRONG).clipped(room),
    };
    Row([heading, rest].map(|part| part.on_click(Command::Set(Field::More, 0))).into())
}

/// What the choice in focus means, in a long wording and a short one.
fn describe(form: &NewGame) -> [String; 2] {
    let seat = match form.focus {
        Field::Seat(player) if form.has_swap2() && form.seats[player] == Seat::Human => {
            return ["In swap2, X opens and O picks a side", "X opens, and O picks a side"]
                .map(String::from);
        }
        Field::Seat(player) => form.seats[player],
        Field::Opponent | Field::Level => form.computer().map_or(Seat::Human, Seat::Computer),
        Field::Clock => {
            let meaning = form.time_control.map_or("No limit on time".into(), clock::meaning);
            return [meaning, "Minutes + seconds a move".into()];
        }
        Field::Swap2 if form.rules.in_a_row() != 5 => {
            return ["Swap2 needs five in a row"; 2].map(String::from);
        }
        Field::Swap2 => {
            return [
                "X places three stones, and then O picks a side",
                "One opens, one picks a side",
            ]
            .map(String::from);
        }
        Field::Name(_) => {
            return ["Type a name, or leave it empty", "Type a name"].map(String::from);
        }
        _ => Seat::Human,
    };
    if let Seat::Computer(level) = seat {
        let manner = level::manner(level);
        return [format!("{} of 10: {manner}", level.number()), manner.into()];
    }
    let (rules, length) = (form.rules, form.rules.in_a_row());
    let name = match rules.variant() {
        Variant::Renju => "Renju: ",
        Variant::Caro => "Caro: ",
        _ if length == 3 && rules.size() == Size::default() => "Tic-tac-toe: ",
        _ if length == 5 => "Gomoku: ",
        _ => "",
    };
    let [goal, short] = match (rules.variant(), rules.exact()) {
        (Variant::Renju, _) => {
            ["no double three, double four or six for X", "No 3-3, 4-4 or six for X"]
                .map(String::from)
        }
        (Variant::Caro, false) => {
            ["five or more win, unless blocked at both ends", "Both ends blocked is no win"]
                .map(String::from)
        }
        (Variant::Caro, true) => {
            ["exactly five win, unless blocked at both ends", "Both ends blocked is no win"]
                .map(String::from)
        }
        (_, true) => [(); 2].map(|()| format!("{length} win, but more do not")),
        (_, false) => [(); 2].map(|()| format!("{length} or more in a line win")),
    };
    let is_about_who = matches!(form.focus, Field::Opponent | Field::Reach);
    match form.place {
        Some(Place::Join) => {
            ["Paste a friend's invitation; X name is yours", "The host sets the rules"]
        }
        _ if !is_about_who => return [format!("{name}{goal}"), short],
        Some(Place::Linked) => {
            ["Your friend is asked, and the score goes on", "Your friend is asked"]
        }
        Some(Place::Host { lan: false }) => {
            ["You are X, and invite another terminal here", "Invite another terminal here"]
        }
        Some(Place::Host { lan: true }) => {
            ["You are X, and invite a friend on your network", "Invite from your network"]
        }
        _ => ["Two people take turns at this keyboard", "Two people at this keyboard"],
    }
    .map(String::from)
}
