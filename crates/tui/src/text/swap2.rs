//! Wording that leads two players through swap2.

use tictactoe_domain::{Choice, Player, Record, Status};

use super::players::{self, does, name};

pub(crate) const RULE: &str = "Swap2 opens the game. One player places X, O and X. The other then takes \
    either side, or adds an O and an X and lets the first one choose. O moves next. As the chooser takes \
    the better side, it pays to place the stones evenly.";

/// Who has to do what, from the longest wording to the shortest. `None` outside the opening.
pub(crate) fn turn(record: &Record) -> Option<[String; 3]> {
    let (stones, placed) = (record.swap2_in_progress()?.stones(), record.moves().len());
    let (mark, count) = (Player::BOTH[placed % 2], format!("{} of {stones}", placed + 1));
    let (long, short) = match record.due_choices() {
        [] => (format!("place an {mark} (stone {count})"), format!("place {mark} ({count})")),
        _ => ("choose a side".into(), "choose a side".into()),
    };
    let actor = name(record, record.to_act());
    let subject = if players::is_you(record, record.to_act()) { "Your turn" } else { &actor };
    Some([format!("{subject} to {long}"), format!("{actor}: {short}"), super::sentence(&short)])
}

/// What comes of that, for whoever acts or else waits. The longest wording is first.
pub(crate) fn guide(record: &Record, is_for_actor: bool) -> Option<[String; 3]> {
    let opening = record.swap2_in_progress()?;
    let (actor, other) = (record.to_act(), record.to_act().opponent());
    let stones = if opening.stones() == 3 { "X, O, X" } else { "O, X" };
    let picks = does(record, other, "pick").replacen("You ", "you ", 1);
    Some(match record.due_choices().len() {
        0 if is_for_actor => [
            format!("Swap2: place {stones}. Then {picks} a side, so keep it even"),
            format!("Keep it even: {picks} a side"),
            "Keep it even".into(),
        ],
        0 => [
            format!("Swap2: {} {stones}, and then {picks} a side", does(record, actor, "place")),
            format!("Then {picks} a side"),
            "Swap2".into(),
        ],
        count => {
            let or_more = if count > 2 { ", or add two stones" } else { "" };
            [
                format!("Swap2: {} may take X or O{or_more}. O moves next", name(record, actor)),
                "X or O? O moves next".into(),
                "O moves next".into(),
            ]
        }
    })
}

/// The key, and what it does from the longest wording to the shortest.
pub(crate) fn option(choice: Choice) -> (&'static str, [&'static str; 3]) {
    match choice {
        Choice::Take(Player::X) => ("x", ["take X", "take X", "X"]),
        Choice::Take(Player::O) => ("o", ["take O, and move next", "take O", "O"]),
        _ => ("a", ["add two, and pass the choice", "add two", "+2"]),
    }
}

/// `chooser` is the mark that they have now.
pub(crate) fn chosen(record: &Record, chooser: Player, choice: Choice) -> String {
    let Choice::Take(side) = choice else {
        return format!("{} two stones", does(record, chooser, "add"));
    };
    format!(
        "{} {side}. {} {}",
        does(record, side, "take"),
        does(record, side.opponent(), "play"),
        side.opponent()
    )
}

/// How a game stands, in its opening too.
pub(crate) fn status(record: &Record, status: Status) -> String {
    match status.to_move().and(turn(record)) {
        Some([longest, ..]) => longest,
        None => players::status(record, status),
    }
}
