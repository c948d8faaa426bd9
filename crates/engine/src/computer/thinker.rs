//! What every answer starts from: the position, and its legal moves.

use std::cmp::Reverse;

use tictactoe_domain::{Player, Question};

use super::board::{PatternBoard, Point};
use super::budget::Budget;
use super::eval::priority;
use super::random::Random;
use super::transposition::mix;
use crate::rules::position::knows;

/// Sorts `moves` by how likely each is to be the best for `me`, and keeps the order of equals.
pub(super) fn sort_likeliest_first(moves: &mut [Point], board: &PatternBoard, me: Player) {
    moves.sort_by_cached_key(|&point| {
        (
            Reverse(board.is_near(point).then(|| priority(board, point, me))),
            board.distance_from_center(point),
        )
    });
}

/// What is needed to answer one question.
pub(super) struct Thinker<'a> {
    pub(super) question: &'a Question,
    pub(super) me: Player,
    pub(super) board: PatternBoard,
    /// Every legal move, the likeliest first and equals in random order. Never empty.
    pub(super) moves: Vec<Point>,
    pub(super) budget: Budget,
    pub(super) rng: Random,
}

impl<'a> Thinker<'a> {
    pub(super) fn begin(question: &'a Question) -> Option<Self> {
        let (budget, me) = (Budget::new(question), question.to_move);
        let board = knows(question.board.rules()).then(|| PatternBoard::of(&question.board))?;
        let mut rng = Random::with_seed(mix(question.seed) ^ board.key(me));
        let mut moves: Vec<Point> = board.legal_points(me).collect();
        rng.shuffle(&mut moves);
        sort_likeliest_first(&mut moves, &board, me);
        (!moves.is_empty()).then_some(Self { question, me, board, moves, budget, rng })
    }
}
