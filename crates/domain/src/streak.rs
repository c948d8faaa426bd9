use crate::{Level, Record, Rules, Seat, Status};

const ENOUGH: u32 = 3;

/// A person's wins or losses in a row against one level of the computer, under one set of rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Streak {
    /// The rules, the level, and whether the person won.
    kind: Option<(Rules, Level, bool)>,
    games: u32,
}

impl Streak {
    /// With one more game. A puzzle or an unfinished one changes nothing, and any other kind starts anew.
    #[must_use]
    pub fn after(self, record: &Record, status: Status) -> Self {
        let Some(outcome) = status.outcome().filter(|_| record.puzzle().is_none()) else {
            return self;
        };
        let kind = outcome.winner().and_then(|winner| {
            match [winner, winner.opponent()].map(|side| record.seats()[side]) {
                [Seat::Human, Seat::Computer(level)] => Some((record.rules(), level, true)),
                [Seat::Computer(level), Seat::Human] => Some((record.rules(), level, false)),
                _ => None,
            }
        });
        Self { kind, games: if kind == self.kind { self.games.saturating_add(1) } else { 1 } }
    }

    /// After three in a row: the next level, and whether that is up and not down.
    pub fn suggestion(self) -> Option<(Level, bool)> {
        let (_, level, is_up) = self.kind.filter(|_| self.games >= ENOUGH)?;
        let number = if is_up { level.number() + 1 } else { level.number() - 1 };
        Some((Level::from_number(number)?, is_up))
    }
}
