//! Wording about the rules, forbidden cells and set-ups.

use tictactoe_domain::{Cell, Forbidden, Player, Record, Rules, Variant, View};

use super::{clock, swap2};

/// What stands in a forbidden cell.
pub(crate) const FORBIDDEN: &str = "!";

/// How a list of games tells one that has a set-up.
const FROM_SETUP: &str = "from a set-up";

pub(crate) fn what_wins(rules: Rules) -> String {
    let length = if rules.exact() { "Exactly" } else { "At least" };
    let run = format!(
        "{} in a row wins: across, down or diagonally, on {}.",
        rules.in_a_row(),
        rules.size()
    );
    match rules.variant() {
        Variant::Renju => format!(
            "Renju. {run} Unless a move makes exactly five, X may not make an overline (six or more \
             in a row), a double four (two threats of five) or a double three (two threats of an \
             open four). Such cells are marked {FORBIDDEN}, and O may play them."
        ),
        Variant::Caro => format!(
            "Caro. {length} {run} A run with the opponent's marks at both ends does not win; \
             the edge does not block."
        ),
        _ => format!("{length} {run}"),
    }
}

/// The rules in full, with a line for any swap2 that is under way and for any clock.
pub(crate) fn goal(record: &Record) -> String {
    let start = match record.swap2() {
        Some(_) if record.swap2_in_progress().is_some() => format!("\n{}", swap2::RULE),
        Some(_) => String::new(),
        None => format!(" {} moves first.", record.first_player()),
    };
    let clock = record.time_control().map(|control| {
        format!(
            "\nThe clock gives {}. It starts after the first move, and who runs out loses.",
            clock::meaning(control)
        )
    });
    format!("{}{start}{}", what_wins(record.rules()), clock.unwrap_or_default())
}

/// Why the cell is forbidden, the longest wording first.
pub(crate) fn explanations(Forbidden { cell, refusal, lines, .. }: &Forbidden) -> [String; 3] {
    let fault = refusal.name().replace('_', " ");
    let lines: Vec<String> = lines.iter().map(|line| Cell::spell_list(line.iter())).collect();
    [
        format!("{cell} is forbidden: {fault} ({})", lines.join(" and ")),
        format!("{cell} is forbidden: {fault}"),
        format!("{cell}: {fault}"),
    ]
}

/// Why the game goes on although `cell` is in a run that is long enough, the longest wording first.
pub(crate) fn no_win(view: &View, cell: Cell) -> Option<[String; 2]> {
    view.status().to_move()?;
    let (rules, player) = (view.rules(), view.board().mark(cell)?);
    let beyond = |right: isize, up: isize| {
        let marks = (1..).map_while(|n| view.board().mark(cell.offset(n * right, n * up)?));
        marks.take_while(|&mark| mark == player).count()
    };
    let runs = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(x, y)| beyond(-x, -y) + 1 + beyond(x, y));
    let length = runs.into_iter().find(|&length| length >= rules.in_a_row())?;
    let why = match rules.variant() {
        _ if rules.exact() && length > rules.in_a_row() => "too long",
        Variant::Caro => "blocked at both ends",
        _ => return None,
    };
    Some([
        format!("{player}'s {length} in a row does not win: it is {why}"),
        format!("No win: {why}"),
    ])
}

/// `X at h8 i9, O at g7; X moves first`.
pub(crate) fn setup(record: &Record) -> Option<String> {
    let (first, board) = (record.setup()?.to_move(), record.starting_board());
    let sides = Player::BOTH.into_iter().filter(|&player| !board.marks(player).is_empty());
    let marks =
        sides.map(|player| format!("{player} at {}", Cell::spell_list(board.marks(player).iter())));
    let marks = marks.reduce(|x, o| format!("{x}, {o}")).unwrap_or("an empty board".into());
    Some(format!("{marks}; {first} moves first"))
}

/// `renju` or `caro`. The other variants go without saying.
pub(crate) fn club_name(rules: Rules) -> Option<&'static str> {
    (!rules.variant().is_plain()).then(|| rules.variant().name())
}

/// The rules, any swap2 and any clock, in brief.
pub(crate) fn title(record: &Record) -> String {
    let mut terms = record.terms();
    // Those of the record tell of a set-up.
    terms.rules = record.rules();
    terms.to_string()
}

/// What a list of games has no room for, such as `swap2, clock 5+3`.
pub(crate) fn extras(record: &Record) -> String {
    let setup = record.setup().map(|_| FROM_SETUP.into());
    let clock = record.time_control().map(|control| format!("clock {control}"));
    [setup, record.swap2().map(|_| "swap2".into()), clock]
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join(", ")
}
