//! All that the log says of one player, gathered in one pass.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tictactoe_domain::{
    Attempted, Event, Name, Note, PastGame, Player, Progress, Puzzle, Record, Seat, Variant,
};

use super::attempts::Attempts;
use super::games::Games;
use crate::log::read::LoggedGame;

/// So many of the player's games are searched for puzzles.
const RECENT_GAMES: usize = 20;

pub(super) struct Recent {
    /// Grows with its place in the log.
    order: usize,
    pub(super) game: PastGame,
    /// Its puzzles, once they have been looked for.
    pub(super) puzzles: OnceCell<Vec<Puzzle>>,
}

pub(crate) struct History {
    /// In lower case.
    name: Option<String>,
    zone: TimeZone,
    games: Games,
    pub(super) attempts: Attempts,
    /// There may be more than are wanted, in any order.
    recent: Vec<Recent>,
    /// The rules of five in a row that they have played.
    pub(super) variants: HashSet<Variant>,
}

impl History {
    /// A puzzle comes back by the days of `zone`.
    pub(crate) fn of(player: Option<&Name>, zone: TimeZone) -> Self {
        let (games, attempts, recent, variants) = Default::default();
        Self { name: player.map(folded), zone, games, attempts, recent, variants }
    }

    pub(super) fn day(&self, time: SystemTime) -> Date {
        Timestamp::try_from(time).unwrap_or_default().to_zoned_datetime(self.zone.clone()).date()
    }

    /// The sides that the player had. Without a name that may be both.
    pub(super) fn sides(&self, record: &Record) -> impl Iterator<Item = Player> {
        people(record).filter(|&side| record.names()[side].as_ref().map(folded) == self.name)
    }

    pub(crate) fn add(&mut self, logged: LoggedGame) {
        let LoggedGame { game, opening, order, events, .. } = logged;
        let Some(side) = self.sides(&game.record).next().filter(|_| !game.damaged) else { return };
        if let Some(id) = opening.puzzle() {
            let judged = events
                .iter()
                .find(|(_, event)| matches!(event, Event::Noted(Note::PuzzleJudged(_))));
            if let Some((is_solved, &(Some(time), _))) = game.solved.zip(judged) {
                self.attempts.add(id, &opening, is_solved, self.day(time));
            }
            return;
        }
        self.games.add(&game, &opening, side);
        self.variants.extend((opening.rules().in_a_row() == 5).then(|| opening.rules().variant()));
        if game.record.moves().len() > opening.moves().len() || game.status.outcome().is_some() {
            self.recent.push(Recent { order, game, puzzles: OnceCell::new() });
        }
        if self.recent.len() > 2 * RECENT_GAMES {
            self.recent.sort_unstable_by_key(|recent| recent.order);
            self.recent.drain(..RECENT_GAMES);
        }
    }

    /// Takes in the attempts of this run, whether or not the log has them.
    pub(crate) fn add_given(&mut self, given: &[Attempted], now: SystemTime) {
        for (puzzle, is_solved) in given.iter().filter_map(|it| Some((&it.puzzle, it.solved?))) {
            self.attempts.add(&puzzle.id, &puzzle.start, is_solved, self.day(now));
        }
    }

    /// The newest first.
    pub(super) fn recent_games(&self) -> impl Iterator<Item = &Recent> {
        let mut recent: Vec<_> = self.recent.iter().collect();
        recent.sort_unstable_by_key(|recent| recent.order);
        recent.into_iter().rev().take(RECENT_GAMES)
    }

    pub(crate) fn progress(self, now: SystemTime) -> Progress {
        let mut progress = Progress::default();
        self.attempts.report(self.day(now), &mut progress);
        self.games.report(&mut progress);
        progress
    }
}

/// The sides that were played by people at this keyboard.
pub(super) fn people(record: &Record) -> impl Iterator<Item = Player> {
    Player::BOTH
        .into_iter()
        .filter(|&side| record.seats()[side] == Seat::Human && record.remote() != Some(side))
}

fn folded(name: &Name) -> String {
    name.as_str().trim().to_lowercase()
}
