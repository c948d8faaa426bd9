//! The rows of the list of past games: what is typed, a page of games, and the chosen one's board.

use ratatui::layout::Size;
use tictactoe_domain::{PastGame, Player, View};

use super::palette::{CHOSEN, PLAIN, Palette, STRONG};
use super::row::{Label, Row, label, typing};
use crate::screen::input::Command;
use crate::screen::model::{Games, MOST_SEARCHED};
use crate::text::{self, players};

/// The width of the list beside a board, and the height of both.
const LIST_WIDTH: (u16, u16) = (34, 78);
const TALLEST: u16 = 31;
const GAP: u16 = 2;

/// The rows, and whether there are more games above and below them. Their number and width depend
/// on `room` alone, so that the dialog stands still.
pub(super) fn game_rows(games: &Games, palette: &Palette, room: Size) -> (Vec<Row>, [bool; 2]) {
    let height = room.height.min(TALLEST);
    // The board goes beside the list if 15 columns of it fit there, and else below.
    let (list, board) = match room.width.saturating_sub(LIST_WIDTH.0 + GAP) {
        spare @ 30.. => {
            let width = (spare / 2).clamp(30, 52);
            (
                Size::new((room.width - width - GAP).min(LIST_WIDTH.1), height),
                Size::new(width, height),
            )
        }
        _ => {
            let rows = if height < 9 { 0 } else { height / 2 };
            (Size::new(room.width, height - rows), Size::new(room.width, rows))
        }
    };
    let page = usize::from(list.height - 1);
    // Whole pages, so that a row does not move from under the pointer that chose it.
    let first = games.chosen / page * page;
    let listed = games.listed().enumerate().skip(first).take(page);
    let listed = listed.map(|(index, game)| game_row(game, index, games.chosen, list.width));
    let mut rows: Vec<Row> =
        [search_row(games, palette, list.width)].into_iter().chain(listed).collect();
    rows.push(label(end_of_list(games), palette.faint).clipped(list.width).into());
    rows.resize_with(list.height.into(), Row::default);

    let chosen = games.chosen_game().zip(games.board.as_deref());
    let mut preview =
        chosen.map(|(game, view)| preview(game, view, palette, board)).unwrap_or_default();
    preview.resize_with(board.height.into(), Row::default);
    let pad = |row: &mut Row, width: u16| {
        row.0.push(label("", PLAIN).fitted(width.saturating_sub(row.width())))
    };
    if list.height == board.height && list.width < room.width {
        for (row, beside) in rows.iter_mut().zip(preview) {
            pad(row, list.width + GAP);
            row.0.extend(beside.0);
            pad(row, list.width + GAP + board.width);
        }
    } else {
        pad(&mut rows[0], list.width);
        rows.extend(preview);
    }
    (rows, [first > 0, first + page < games.listed().len()])
}

fn search_row(games: &Games, palette: &Palette, width: u16) -> Row {
    let advice =
        if games.typed.text().is_empty() { " type a name, size, date or result" } else { "" };
    let advice = label(advice, palette.faint).clipped(width - 8);
    Row([label(" Find: ", STRONG)]
        .into_iter()
        .chain(typing(&games.typed, width - 7))
        .chain([advice])
        .collect())
}

fn end_of_list(games: &Games) -> String {
    match games.listed().len() {
        _ if !games.is_at_end() => " Reading the log...".into(),
        _ if games.is_cut_short() => format!(" Only the last {MOST_SEARCHED} were searched"),
        0 if games.typed.text().trim().is_empty() => " No games yet".into(),
        0 => " No game matches".into(),
        _ => String::new(),
    }
}

fn game_row(game: &PastGame, index: usize, chosen: usize, width: u16) -> Row {
    let (style, command) =
        if index == chosen { (CHOSEN, Command::Accept) } else { (PLAIN, Command::Pick(index)) };
    let when = match width {
        56.. => format!("{:<12} ", text::local_time(game.started, "%b %d %H:%M")),
        34.. => format!("{:<6} ", text::local_time(game.started, "%b %d")),
        _ => String::new(),
    };
    let rules = game.record.rules();
    let kind = text::rules::club_name(rules).map_or(rules.size().to_string(), String::from);
    let start = label(format!(" {when}{kind:<5} "), style);
    let result = text::result(game);
    let result = match result.split(" by ").next().unwrap_or_default().trim_end_matches(" on time")
    {
        "unfinished" if width < 56 => "open",
        short => short,
    };
    // The words beside the board say what the star stands for.
    let result = format!("{result}{}", if game.hints + game.take_backs > 0 { "*" } else { "" });
    let result = label(result, style).fitted(if width < 56 { 8 } else { 12 });
    let [x, o] = Player::BOTH.map(|player| players::named_seat(&game.record, player));
    let between = width.saturating_sub(start.width() + result.width() + 1);
    let parts =
        [start, label(format!("{x} v {o}"), style).fitted(between), label(" ", style), result];
    Row(parts.map(|part| part.on_click(command)).into())
}

/// The board with a few facts below it. Of a board that is too large, the part around the last move.
fn preview(game: &PastGame, view: &View, palette: &Palette, room: Size) -> Vec<Row> {
    let size = view.rules().size();
    let [x, o] = Player::BOTH.map(|player| players::named_seat(&game.record, player));
    let help = text::help_given(game);
    let facts = [
        format!("{}, {}", text::result(game), text::count(game.record.moves().len(), "move")),
        text::rules::extras(&game.record),
        if help.is_empty() { help } else { format!("* {help}") },
        format!("{x} v {o}"),
        format!("{}, {}", game.id, text::local_time(game.started, "%b %d %H:%M")),
    ];
    let (last_x, last_y) =
        size.point_of(view.last_move().unwrap_or(size.center())).unwrap_or_default();
    let window = |middle: usize, all: usize, room: u16| {
        let shown = all.min(room.into());
        let first = middle.saturating_sub(shown / 2).min(all - shown);
        first..first + shown
    };
    let mark = |x, y| -> Option<Label> {
        let cell = size.cell_at(x, y)?;
        Some(match view.board().mark(cell) {
            Some(player) if view.winning_cells().contains(cell) => {
                label(player, palette.winners[player])
            }
            Some(player) => label(player, palette.marks[player]),
            None => label('·', palette.lines),
        })
    };
    let row = |y| {
        let marks = window(last_x, size.columns(), room.width / 2).filter_map(|x| mark(x, y));
        Row(marks.flat_map(|mark| [label(" ", PLAIN), mark]).collect())
    };
    let board = window(last_y, size.rows(), room.height.saturating_sub(1)).map(row);
    let facts = facts.into_iter().filter(|fact| !fact.is_empty());
    let facts =
        facts.map(|fact| label(format!(" {fact}"), palette.faint).clipped(room.width).into());
    [Row::default()].into_iter().chain(board).chain([Row::default()]).chain(facts).collect()
}
