//! What is known of one position of the game.

use std::time::Duration;

use tictactoe_domain::{Board, Chance, Player, Question, Value, View};

use crate::computer::board::{PatternBoard, Point};
use crate::computer::budget::Budget;
use crate::computer::proof::Proof;
use crate::computer::schedule::Schedule;
use crate::computer::search::chance::chance;
use crate::computer::search::{Goal, Searcher};
use crate::computer::thinker::Thinker;

/// The work for the line of a move that is proved best.
const LINE_WORK: u64 = 50_000;

/// How a position stands for the player to move.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) chance: Chance,
    pub(super) best: Option<Point>,
    /// The most moves that the winner needs, where that is known.
    pub(super) moves: Option<usize>,
}

impl Outlook {
    pub(super) fn ended(value: Value) -> Self {
        Self { chance: Chance::of(value), best: None, moves: Some(0) }
    }
}

/// The best move that was not played.
pub(super) struct Alternative {
    pub(super) chance: Chance,
    /// It starts with that move.
    pub(super) line: Vec<Point>,
    depth: u32,
}

pub(super) struct Study {
    pub(super) marks: Board,
    pub(super) me: Player,
    /// `None` for the last position of an unfinished game.
    pub(super) played: Option<Point>,
    pub(super) proof: Option<Proof>,
    pub(super) alternative: Option<Alternative>,
    /// Whether so few cells matter that more time could prove any value.
    pub(super) can_solve: bool,
}

impl Study {
    /// `None` if the game is over.
    pub(super) fn new(view: &View, played: Option<Point>) -> Option<Self> {
        let me = view.status().to_move()?;
        Some(Self {
            marks: view.board().clone(),
            me,
            played,
            proof: None,
            alternative: None,
            can_solve: false,
        })
    }

    /// Spends `budget` on a proof, and on the best other move. `after` follows the move played.
    #[inline(never)]
    pub(super) fn deepen(
        &mut self,
        after: Option<Outlook>,
        board: &mut PatternBoard,
        searcher: &Searcher,
        budget: &mut Budget,
    ) {
        let after = after.map(|after| after.chance.value());
        // Setting up has a cost of its own, which must not be paid once the time is gone.
        if after == Some(Value::Loss) || budget.spend(board.area() * board.cost() / 4).is_err() {
            return;
        }
        let question = Question::new(self.marks.clone(), self.me, Duration::ZERO);
        let Some(mut thinker) = Thinker::begin(&question) else { return };
        let is_near_proof = after != Some(Value::Unknown);
        let schedule = if is_near_proof { Schedule::REVIEW_NEAR_PROOF } else { Schedule::REVIEW };
        let mut provers = thinker.provers(budget);
        self.can_solve = provers.can_solve();
        self.proof = thinker.prove(&schedule, &mut provers, searcher, budget);
        drop(provers);
        match self.proof {
            Some(proof) => thinker.moves = vec![proof.best],
            None if thinker.moves == self.played.as_slice() => return,
            None => thinker.moves.retain(|&point| Some(point) != self.played),
        }
        let work = if self.proof.is_some() { LINE_WORK } else { u64::MAX };
        let ranking =
            budget.at_most(work, |budget| thinker.rank(Goal::Ranking(1), searcher, budget));
        let ((point, score), depth) = (ranking.moves[0], ranking.depth);
        let is_deeper = self
            .alternative
            .as_ref()
            .map_or(depth > 0, |known| depth >= known.depth || score.is_decided());
        if is_deeper || self.proof.is_some() {
            self.alternative = Some(Alternative {
                chance: chance(score),
                line: searcher.line(board, self.me, point),
                depth,
            });
        }
    }
}
