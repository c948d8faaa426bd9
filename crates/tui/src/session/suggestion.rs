//! The level to try after a streak.

use tictactoe_domain::{Level, Player, Record, Seat, Series};

/// Another level that would make a closer match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suggestion {
    pub(crate) level: Level,
    pub(crate) is_up: bool,
}

impl Suggestion {
    /// `next` with this level in place of the computer's, and a score of its own.
    pub(crate) fn applied_to(self, next: Record) -> Record {
        let series = Series::new(next.series().best_of);
        let computers = Player::BOTH.into_iter().filter(|&side| next.seats()[side] != Seat::Human);
        let seated = computers
            .fold(next.clone(), |next, side| next.reseated(side, Seat::Computer(self.level)));
        seated.with_series(series)
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_domain::{Cell, Engine, Streak};

    use super::*;
    use crate::fake::Script;

    /// The level that is suggested after games against `level`: won, lost, drawn or unfinished.
    fn after(level: usize, games: &str) -> Option<usize> {
        let computer = Seat::Computer(Level::from_number(level).unwrap());
        let streak = games.chars().fold(Streak::default(), |streak, game| {
            let (won_at, side) = match game {
                'w' => (9, Player::O),
                'l' => (9, Player::X),
                _ => (usize::MAX, Player::O),
            };
            let moves = Cell::parse_list("a1 a2 a3 b1 b2 b3 c1 c2 c3").unwrap();
            let moves = moves.into_iter().take(if game == 'u' { 2 } else { 9 });
            let record = Record::default().reseated(side, computer).with_moves(moves);
            let view = Script { won_at, dead_at: usize::MAX }.review(&record).unwrap();
            streak.after(&record, view.status())
        });
        streak.suggestion().map(|(level, _)| level.number())
    }

    #[test]
    fn three_wins_or_losses_in_a_row_suggest_the_next_level() {
        for (level, games, suggested) in [
            (4, "www", Some(5)),
            (4, "wlll", Some(3)),
            (4, "wwuw", Some(5)),
            (4, "ww", None),
            (4, "wwlw", None),
            (4, "wwdw", None),
            (4, "ddd", None),
            (10, "www", None),
            (1, "lll", None),
        ] {
            assert_eq!(after(level, games), suggested, "{games} against {level}");
        }
    }
}
