//! The quick ways to begin, which are offered until the first move.

use tictactoe_domain::{Level, PastGame, Player, Progress, Record, Rules, Seat, Series, Size};

use crate::screen::input::Command;

/// The game that `command` starts in place of the `current` one, which has no move, if it is on offer.
pub(super) fn quick_start(
    command: Command,
    current: &Record,
    last_visit: Option<&PastGame>,
    progress: Option<&Progress>,
) -> Option<Record> {
    let series = Series::new(current.series().best_of);
    let next = progress.and_then(|progress| progress.next_game.as_ref());
    match command {
        Command::NextGame => next.cloned(),
        Command::GoOn => last_visit?.sequel(),
        Command::FiveInARow if current.rules().in_a_row() != 5 => {
            let five = Record::new(Rules::for_size(Size::new(15, 15).ok()?));
            Some(
                five.with_seats(current.seats())
                    .with_names(current.names().clone())
                    .with_series(series),
            )
        }
        Command::PlayComputer if current.seats() == Default::default() => {
            let suggested = next.filter(|next| next.rules() == current.rules());
            let known = suggested.or(last_visit.map(|game| &game.record));
            let seats =
                known.into_iter().flat_map(|game| Player::BOTH.map(|player| game.seats()[player]));
            let usual = Seat::Computer(Level::Medium);
            Some(current.clone().with_series(series).reseated(
                Player::O,
                seats.rev().find(|&seat| seat != Seat::Human).unwrap_or(usual),
            ))
        }
        _ => None,
    }
}
