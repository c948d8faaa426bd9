//! Choosing and ranking moves where nothing can be proved. The search skips unlikely moves, so its
//! scores give estimates and never values.

mod alpha_beta;
pub(super) mod chance;
mod deepening;
mod depth;
mod entry;
mod line;
mod pruning;
mod score;

use std::collections::HashMap;

use tictactoe_domain::Player;

pub(super) use self::alpha_beta::Noise;
use self::alpha_beta::Search;
pub(super) use self::deepening::{Goal, Ranking};
use self::entry::Entry;
pub(super) use self::score::Score;
use super::board::{PatternBoard, Point};
use super::budget::Budget;
use super::proof::Fours;
use super::transposition::TranspositionTable;

/// What failed by fours is soon of no use, so its table is small enough for a fast cache.
const FOURS_BYTES: usize = 64 << 10;

/// A table, and the way to search with it. Each search helps the next.
pub(super) struct Searcher {
    table: TranspositionTable,
    noise: Noise,
}

impl Searcher {
    pub(super) fn new(budget: &Budget) -> Self {
        Self::with_noise(budget, Noise::default())
    }

    pub(super) fn with_noise(budget: &Budget, noise: Noise) -> Self {
        Self { table: TranspositionTable::new(budget.table_bytes()), noise }
    }

    /// The best of `likeliest_first`, which must not be empty.
    pub(super) fn rank(
        &mut self,
        board: &mut PatternBoard,
        me: Player,
        likeliest_first: &[Point],
        goal: Goal,
        budget: &mut Budget,
    ) -> Ranking {
        let mut search = Search {
            table: &mut self.table,
            fours: Fours::new(FOURS_BYTES),
            budget,
            noise: self.noise,
        };
        search.deepen(board, me, likeliest_first, goal)
    }

    /// The play that is expected from `first` on.
    pub(super) fn line(&self, board: &mut PatternBoard, me: Player, first: Point) -> Vec<Point> {
        line::line(board, me, first, &self.table)
    }

    /// The moves that the search took for wins, by the keys of their positions.
    pub(super) fn winning_moves(&self) -> HashMap<u64, Point> {
        let entries = self.table.entries().map(|[key, data]| (key, Entry::unpack(data, 0)));
        let wins = entries.filter(|(_, entry)| entry.least().is_win());
        wins.map(|(key, entry)| (key, entry.best)).collect()
    }
}
