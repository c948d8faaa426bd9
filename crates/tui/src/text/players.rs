//! Wording about the players and their series.

use tictactoe_domain::{Outcome, Player, Record, Seat, Series, Status};

use crate::session::only_person;

/// What whoever plays `player` is called. It stays theirs when the marks are swapped.
pub(crate) fn name(record: &Record, player: Player) -> String {
    let is_first = (player == Player::X) != record.series().is_swapped;
    match (&record.names()[player], record.seats()[player], record.seats()[player.opponent()]) {
        (Some(name), ..) => name.to_string(),
        _ if is_you(record, player) => "You".into(),
        _ if record.remote() == Some(player) => "Friend".into(),
        (_, Seat::Human, Seat::Human) => format!("Player {}", if is_first { 1 } else { 2 }),
        (_, level, _) => format!("CPU {level}"),
    }
}

/// Whether `player` is the only person at this keyboard, and has no name.
pub(crate) fn is_you(record: &Record, player: Player) -> bool {
    record.names()[player].is_none() && only_person(record) == Some(player)
}

/// How a game has ended, for those who played it, the longest wording first. The mark alone says
/// little, as it changes hands after every game.
pub(crate) fn verdicts(record: &Record, outcome: Outcome) -> Vec<String> {
    let plain = outcome.to_string();
    let Some(winner) = outcome.winner() else { return vec![plain, "Draw".into()] };
    let (name, short) = (name(record, winner), format!("{winner} wins"));
    let is_computer = |side| record.seats()[side] != Seat::Human;
    let told = match [winner, winner.opponent()].map(is_computer) {
        _ if is_you(record, winner) => format!("You win ({winner})"),
        _ if record.names()[winner].is_some() => format!("{name} ({winner}) wins"),
        [true, false] => format!("The computer ({winner}) wins"),
        _ if record.remote().is_some() => format!("Your friend ({winner}) wins"),
        // Two people without names go by their marks, until those have been swapped.
        [false, false] if record.series().games() == 0 => short.clone(),
        _ => format!("{name} ({winner}) wins"),
    };
    let lost = is_you(record, winner.opponent()).then(|| format!("You lose to {winner}"));
    [plain.replacen(&short, &told, 1), told].into_iter().chain(lost).chain([short]).collect()
}

/// `Ann (X)`, or only the mark.
pub(crate) fn named_mark(record: &Record, player: Player) -> String {
    record.names()[player]
        .as_ref()
        .map_or_else(|| player.to_string(), |name| format!("{name} ({player})"))
}

/// `Ann`, `Deep (hard)`, or only the seat.
pub(crate) fn named_seat(record: &Record, player: Player) -> String {
    match (&record.names()[player], record.seats()[player]) {
        (None, seat) => seat.to_string(),
        (Some(name), Seat::Human) => name.to_string(),
        (Some(name), seat) => format!("{name} ({seat})"),
    }
}

/// How a game stands, with the name of the player that it speaks of.
pub(crate) fn status(record: &Record, status: Status) -> String {
    let subject = status.to_move().or(status.outcome().and_then(Outcome::winner));
    let text = status.to_string();
    subject.map_or(text.clone(), |player| {
        text.replacen(&player.to_string(), &named_mark(record, player), 1)
    })
}

/// `Ann leads`, or `You lead`.
pub(super) fn does(record: &Record, player: Player, verb: &str) -> String {
    let name = name(record, player);
    let ending = if name == "You" { "" } else { "s" };
    let is_shared = name == self::name(record, player.opponent());
    if is_shared { format!("{name} ({player}) {verb}s") } else { format!("{name} {verb}{ending}") }
}

/// `Ann leads 2-1`, or how the series ended. `score` is by the marks of `record`.
pub(crate) fn standing(record: &Record, score: &Series) -> String {
    let first = score.leader().unwrap_or(Player::X);
    let figures = format!("{}-{}", score.wins[first], score.wins[first.opponent()]);
    match (score.leader(), score.is_over()) {
        (Some(leader), true) => format!("{} the series {figures}", does(record, leader, "win")),
        (Some(leader), false) => format!("{} {figures}", does(record, leader, "lead")),
        (None, true) => format!("The series is tied {figures}"),
        (None, false) => format!("Even at {figures}"),
    }
}

/// `Game 2 of 3`, in a best-of.
pub(crate) fn game_number(series: &Series) -> Option<String> {
    Some(format!("Game {} of {}", series.games().saturating_add(1), series.best_of?))
}

/// What the game of `record` can decide in its best-of.
pub(crate) fn stake(record: &Record) -> Option<String> {
    let series = record.series();
    let left = series.best_of?.saturating_sub(series.games());
    let clinches = |&winner: &Player| {
        let after = series.clone().counting(Status::Over(Outcome::Line { winner }));
        after.is_over() && after.leader() == Some(winner)
    };
    Some(match Player::BOTH.into_iter().filter(clinches).collect::<Vec<_>>()[..] {
        [_, _] => "the winner takes the series".into(),
        [player] => format!("{} can win the series", name(record, player)),
        _ => {
            let leader = series.leader().unwrap_or(Player::X);
            let lead = series.wins[leader] - series.wins[leader.opponent()];
            let needed = left.saturating_sub(lead) / 2 + 1;
            match series.leader() {
                Some(_) => format!("{} {needed} more wins", does(record, leader, "need")),
                None if series.games() == 0 => format!("{needed} wins take the series"),
                None => format!("{needed} more wins take the series"),
            }
        }
    })
}
