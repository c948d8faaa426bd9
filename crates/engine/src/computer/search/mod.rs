//! Choosing and ranking moves where nothing can be proved. The search skips unlikely moves, so its
//! scores give estimates and never values.

mod alpha_beta;
pub(super) mod chance;
mod deepening;
mod depth;
mod entry;
mod line;
mod node;
mod pruning;
mod score;
mod table;

use std::sync::Arc;

use tictactoe_domain::Player;

pub(super) use self::alpha_beta::Noise;
use self::alpha_beta::Search;
pub(super) use self::deepening::{Goal, Ranking};
pub(super) use self::line::LONGEST_LINE;
pub(super) use self::score::Score;
use self::table::Table;
use super::board::{PatternBoard, Point};
use super::budget::Budget;
use super::proof::Fours;

/// What failed by fours is soon of no use, so its table is small enough for a fast cache.
const FOURS_BYTES: usize = 64 << 10;

/// A table, and the way to search with it. Each search helps the next. Clones share the table.
#[derive(Clone)]
pub(super) struct Searcher {
    table: Arc<Table>,
    noise: Noise,
}

impl Searcher {
    pub(super) fn new(budget: &Budget) -> Self {
        Self::with_noise(budget, Noise::default())
    }

    pub(super) fn with_noise(budget: &Budget, noise: Noise) -> Self {
        Self { table: Arc::new(Table::new(budget.table_bytes())), noise }
    }

    /// The best of `likeliest_first`, which must not be empty.
    pub(super) fn rank(
        &self,
        board: &mut PatternBoard,
        me: Player,
        likeliest_first: &[Point],
        goal: Goal,
        budget: &mut Budget,
    ) -> Ranking {
        self.table.begin_search();
        let mut search = Search {
            table: &self.table,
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

    /// The move that the search took for a win in the position with `key`, if any.
    pub(super) fn winning_move(&self, key: u64) -> Option<Point> {
        let entry = self.table.get(key, 0);
        entry.best.filter(|_| entry.least().is_win())
    }
}
