//! Choosing and ranking moves where nothing can be proved. The search skips unlikely moves, so its
//! scores give estimates and never values.

mod alpha_beta;
pub(super) mod chance;
mod claims;
mod deepening;
mod depth;
mod entry;
mod line;
mod node;
mod pruning;
mod root;
mod score;
mod table;

use std::sync::Arc;
use std::{panic, thread};

use tictactoe_domain::{Cancel, Player};

pub(super) use self::alpha_beta::Noise;
use self::alpha_beta::Search;
use self::claims::Claims;
pub(super) use self::deepening::{Goal, Ranking};
pub(super) use self::line::LONGEST_LINE;
pub(super) use self::score::Score;
use self::table::Table;
use super::board::{PatternBoard, Point};
use super::budget::Budget;
use super::proof::Fours;

/// What failed by fours is soon of no use, so its table is small enough for a fast cache.
const FOURS_BYTES: usize = 64 << 10;

/// Gives the searcher with which a computer does its best.
pub(super) type BestSearcher<'a> = &'a dyn Fn(&Budget) -> Searcher;

/// A table, and the way to search with it. Each search helps the next. Clones share the table.
#[derive(Clone)]
pub(super) struct Searcher {
    table: Arc<Table>,
    noise: Noise,
    /// How many more threads search beside the caller's.
    helpers: usize,
}

impl Searcher {
    pub(super) fn new(budget: &Budget) -> Self {
        Self::with_noise(budget, Noise::default())
    }

    pub(super) fn with_noise(budget: &Budget, noise: Noise) -> Self {
        Self { table: Arc::new(Table::new(budget.table_bytes())), noise, helpers: 0 }
    }

    pub(super) fn on_threads(self, threads: usize) -> Self {
        Self { helpers: threads.saturating_sub(1), ..self }
    }

    /// The best of `likeliest_first`, which must not be empty.
    ///
    /// Helpers make the same search, and help only by what they put in the table. One that
    /// the system refuses is done without.
    pub(super) fn rank(
        &self,
        board: &mut PatternBoard,
        me: Player,
        likeliest_first: &[Point],
        goal: Goal,
        budget: &mut Budget,
    ) -> Ranking {
        self.table.begin_search();
        let claims = (self.helpers > 0).then(|| Box::new(Claims::new()));
        let deepen =
            |board: &mut PatternBoard, budget: &mut Budget| {
                let (table, fours) = (&*self.table, Fours::new(FOURS_BYTES));
                Search { table, claims: claims.as_deref(), fours, budget, noise: self.noise }
                    .deepen(board, me, likeliest_first, goal)
            };
        thread::scope(|scope| {
            let done = Done(Cancel::default());
            let help = |_| {
                let (mut board, mut budget) = (board.clone(), budget.for_helper(&done.0));
                let help = move || (deepen(&mut board, &mut budget), budget);
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (0..self.helpers).map_while(help).collect();
            let own = deepen(board, budget);
            drop(done);
            helpers.into_iter().fold(own, |best, helper| {
                let (other, spent) =
                    helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                budget.count_nodes_of(&spent);
                if other.depth > best.depth && !best.moves[0].1.is_decided() { other } else { best }
            })
        })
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

/// Stops the helpers when it is dropped, so that a panic does not wait for them.
struct Done(Cancel);

impl Drop for Done {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
