//! Both sides log a game with a friend, so a shared or joined log has it twice. The copies have the
//! same series and score, and opposite `remote` sides.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use tictactoe_domain::{PerPlayer, Player};

use super::audit::{LoggedGame, first_remote};

/// All is kept by hashes, as there may be millions of games.
#[derive(Default)]
pub(super) struct Copies {
    games: HashMap<u64, PerPlayer<Side>>,
    /// How often each side has logged an ending. One that is taken back may be reached again.
    endings: HashMap<u64, PerPlayer<u32>>,
    hasher: RandomState,
}

/// What one side has logged of one game, under all its ids.
#[derive(Default)]
struct Side {
    endings: u32,
    /// The `order` of its newest id.
    newest: Option<usize>,
    unfinished: Vec<Unfinished>,
}

struct Unfinished {
    key: u64,
    order: usize,
    moves: usize,
}

impl Side {
    fn open(&self) -> Option<&Unfinished> {
        self.unfinished.iter().find(|part| Some(part.order) == self.newest)
    }
}

impl Copies {
    /// Hears of a game that has ended, and says if the other side's copy has already had that ending.
    pub(super) fn is_second_ending(&mut self, logged: &LoggedGame) -> bool {
        let Some((game, remote, side)) = self.side_of(logged) else { return false };
        side.endings += 1;
        let ending = (game, logged.game.record.moves(), logged.game.status.outcome());
        let times = self.endings.entry(self.hasher.hash_one(ending)).or_default();
        times[remote] += 1;
        times[remote] <= times[remote.opponent()]
    }

    /// Hears of a game that was left, which the caller knows by `key`.
    pub(super) fn note_unfinished(&mut self, logged: &LoggedGame, key: u64) {
        let (order, moves) = (logged.order, logged.game.record.moves().len());
        if let Some((.., side)) = self.side_of(logged) {
            side.unfinished.push(Unfinished { key, order, moves });
        }
    }

    /// A damaged game is nobody's copy.
    fn side_of(&mut self, logged: &LoggedGame) -> Option<(u64, Player, &mut Side)> {
        let (record, series) = (&logged.game.record, logged.game.record.series());
        let remote = first_remote(record).filter(|_| !logged.game.damaged)?;
        let game = self.hasher.hash_one((series.id.as_ref()?, series.games(), record.rules()));
        let side = &mut self.games.entry(game).or_default()[remote];
        side.newest = side.newest.max(Some(logged.order));
        Some((game, remote, side))
    }

    /// The keys of the unfinished games not to list. Where both sides have logged a game, only the
    /// one that got further says how it stands.
    pub(super) fn outdated(&self, continued: &HashSet<u64>) -> Vec<u64> {
        // More endings come first, then play after the last one, then a part that was resumed at one
        // keyboard, then more moves.
        let progress = |side: &&Side| {
            (side.endings, side.open().map(|part| (continued.contains(&part.key), part.moves)))
        };
        let games = self.games.values().map(|sides| Player::BOTH.map(|remote| &sides[remote]));
        let shared = games.filter(|sides| sides.iter().all(|side| side.newest.is_some()));
        let outdated = shared.flat_map(|sides| {
            let current = sides.into_iter().max_by_key(progress).and_then(Side::open);
            let keys = sides.into_iter().flat_map(|side| &side.unfinished).map(|part| part.key);
            keys.filter(move |&key| Some(key) != current.map(|part| part.key))
        });
        outdated.collect()
    }
}

/// Where a logged game stands in its series.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    order: usize,
    games: u32,
    remote: Option<Player>,
    /// Whether it is over, and its moves.
    progress: (bool, usize),
}

impl Standing {
    pub(super) fn of(logged: &LoggedGame) -> Self {
        let record = &logged.game.record;
        let progress = (!logged.is_unfinished(), record.moves().len());
        Self {
            order: logged.order,
            games: record.series().games(),
            remote: first_remote(record),
            progress,
        }
    }

    /// Of two copies the newer is the one that got further, and otherwise the one that started later.
    pub(super) fn is_newer_than(self, other: Self) -> bool {
        let is_opposite =
            self.remote.is_some() && self.remote == other.remote.map(Player::opponent);
        if is_opposite && self.games == other.games && self.progress != other.progress {
            return self.progress > other.progress;
        }
        self.order > other.order
    }
}
