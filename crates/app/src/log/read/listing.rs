//! Which games are listed.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::audit::LoggedGame;
use super::copies::Copies;

/// Leaves out an attempt at a puzzle, an unfinished game that is blank, or that was resumed from its last position, and
/// the second copy of a game with a friend. Only the end of the log shows that an unfinished one is
/// listed, so until then it holds a `T` for each.
pub(crate) struct Listing<T> {
    all: bool,
    /// Both are keyed by a hash of a game's id and moves.
    unfinished: HashMap<u64, T>,
    continued: HashSet<u64>,
    copies: Copies,
    hasher: RandomState,
}

impl<T> Listing<T> {
    /// With `all`, it leaves nothing out.
    pub(crate) fn new(all: bool) -> Self {
        Self {
            all,
            unfinished: HashMap::new(),
            continued: HashSet::new(),
            copies: Copies::default(),
            hasher: RandomState::new(),
        }
    }

    /// Gives the game back if it is sure to be listed. If it may be, anything that `keep` makes of it is
    /// held.
    pub(crate) fn offer(
        &mut self,
        logged: LoggedGame,
        keep: impl FnOnce(LoggedGame) -> Option<T>,
    ) -> Option<LoggedGame> {
        if self.all {
            return Some(logged);
        }
        if logged.opening.puzzle().is_some() {
            return None;
        }
        self.note_start(&logged);
        if !logged.is_unfinished() {
            return (!self.copies.is_second_ending(&logged)).then_some(logged);
        }
        let (game, moves) = (&logged.game, logged.game.record.moves());
        let key = self.hasher.hash_one((&game.id, moves));
        self.copies.note_unfinished(&logged, key);
        if !self.continued.contains(&key) && (game.damaged || !game.record.is_blank()) {
            self.unfinished.extend(keep(logged).map(|kept| (key, kept)));
        }
        None
    }

    /// Leaves out the game that `logged` continues, if there is one.
    pub(super) fn note_start(&mut self, logged: &LoggedGame) {
        if let Some(earlier) = logged.opening.continues() {
            let key = self.hasher.hash_one((earlier, logged.opening.moves()));
            self.unfinished.remove(&key);
            self.continued.insert(key);
        }
    }

    /// What was held for the other games to list, in no set order.
    pub(crate) fn finish(mut self) -> impl Iterator<Item = T> {
        for key in self.copies.outdated(&self.continued) {
            self.unfinished.remove(&key);
        }
        self.unfinished.into_values()
    }
}
