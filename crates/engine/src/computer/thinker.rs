//! The steps that every answer is made of: listing the legal moves, proving, and searching.

use std::cmp::Reverse;

use tictactoe_domain::{Player, Question};

use super::board::{PatternBoard, Point};
use super::budget::Budget;
use super::eval::{Evaluation, Policy};
use super::proof::{Proof, Provers};
use super::random::Random;
use super::schedule::Schedule;
use super::search::{Goal, Ranking, Searcher};
use super::transposition::mix;
use crate::rules::position::knows;

/// From this score on, a forced win is likely.
const PROMISING: i32 = 450;

/// The position of one question.
pub(super) struct Thinker<'a> {
    pub(super) question: &'a Question,
    pub(super) me: Player,
    pub(super) board: PatternBoard,
    /// At first every legal move, the likeliest first and equals in random order. Never empty.
    pub(super) moves: Vec<Point>,
    pub(super) rng: Random,
}

impl<'a> Thinker<'a> {
    pub(super) fn begin(question: &'a Question) -> Option<Self> {
        let me = question.to_move;
        let board = knows(question.board.rules()).then(|| PatternBoard::of(&question.board))?;
        let mut rng = Random::with_seed(mix(question.seed) ^ board.key(me));
        let mut moves: Vec<Point> = board.legal_points(me).collect();
        rng.shuffle(&mut moves);
        let policy = Policy::new(&board, &Evaluation::of(&board), me);
        moves.sort_by_cached_key(|&point| {
            let priority = board.is_near(point).then(|| policy.priority(&board, point));
            (Reverse(priority), board.distance_from_center(point))
        });
        (!moves.is_empty()).then_some(Self { question, me, board, moves, rng })
    }

    pub(super) fn provers(&self, budget: &Budget) -> Provers {
        Provers::new(self.question, &self.board, budget)
    }

    /// The position's value, if it is proved in the time that `schedule` gives.
    pub(super) fn prove(
        &mut self,
        schedule: &Schedule,
        provers: &mut Provers,
        searcher: &Searcher,
        budget: &mut Budget,
    ) -> Option<Proof> {
        budget.share(schedule.fours, |budget| {
            budget.at_most(schedule.fours_work, |budget| provers.try_fours(budget))
        });
        let share = if provers.can_solve() { schedule.solver } else { schedule.threats };
        budget
            .at_most(schedule.other_work, |budget| self.prove_within(share, provers, budget))
            .or_else(|| {
                let retry = schedule.retry.as_ref().filter(|_| !provers.can_solve())?;
                let (favorite, score) = budget
                    .share(retry.search, |budget| self.rank(Goal::Ranking(1), searcher, budget))
                    .moves[0];
                self.moves.sort_by_key(|&point| point != favorite);
                if score.points().abs() < PROMISING {
                    return self.prove_within(retry.otherwise, provers, budget);
                }
                let searcher = searcher.clone();
                provers.set_hints(Box::new(move |key| searcher.winning_move(key)));
                self.prove_within(retry.if_likely, provers, budget)
            })
    }

    fn prove_within(
        &mut self,
        share: f64,
        provers: &mut Provers,
        budget: &mut Budget,
    ) -> Option<Proof> {
        budget.share(share, |budget| provers.prove(&self.moves, &mut self.rng, budget))
    }

    pub(super) fn rank(&mut self, goal: Goal, searcher: &Searcher, budget: &mut Budget) -> Ranking {
        searcher.rank(&mut self.board, self.me, &self.moves, goal, budget)
    }
}
