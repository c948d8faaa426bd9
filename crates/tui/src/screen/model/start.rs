//! The quick ways to begin, which are offered until the first move.

use tictactoe_domain::{Level, PastGame, Player, Progress, Record, Rules, Seat, Series, Size};

use super::new_game::level_in;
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
                    .with_time_control(current.time_control())
                    .with_series(series),
            )
        }
        Command::PlayComputer if current.seats() == Default::default() => {
            let level = |game: &Record| level_in(game.seats());
            let same = next.filter(|next| next.rules() == current.rules()).and_then(level);
            let rated =
                progress.filter(|it| !it.ratings.is_empty() && current.rules().in_a_row() == 5);
            let last = last_visit.and_then(|game| level(&game.record));
            let level = same.or(rated.map(|it| it.level)).or(last).unwrap_or(Level::Medium);
            Some(current.clone().with_series(series).reseated(Player::O, Seat::Computer(level)))
        }
        _ => None,
    }
}
