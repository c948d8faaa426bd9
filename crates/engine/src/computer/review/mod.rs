//! Judging every move of a game. It goes backward from the end, so that what is known of a position
//! helps with the one before it, through its value and through one shared table.

mod explain;
mod judge;
mod study;

use std::time::Duration;

use tictactoe_domain::{
    Cancel, Chance, Judgement, Outcome, Player, Question, Record, Review, Value, View,
};

use self::judge::judge;
use self::study::{Outlook, Study};
use super::board::PatternBoard;
use super::budget::Budget;
use super::search::Searcher;
use crate::rules::position::Position;

/// Each round's share of the work that is left. The first two treat all positions alike.
const ROUNDS: [f64; 8] = [0.05, 0.25, 1.0 / 6.0, 0.2, 0.25, 1.0 / 3.0, 0.5, 1.0];
const FIRST_ROUND_AT_MOST: Duration = Duration::from_millis(200);
/// In later rounds: the weights of a move that gave up at least `NOTABLE`, and of the turning point.
const NOTABLE: u8 = 5;
const NOTABLE_WEIGHT: u32 = 4;
const TURNING_WEIGHT: u32 = 16;

struct Reviewer {
    studies: Vec<Study>,
    /// How the next round's work is shared among the positions.
    weights: Vec<u32>,
    searcher: Searcher,
    /// How a game stands that its last move has ended, for the player who would move next.
    ending: Outlook,
    /// From the last move to the first.
    judged: Vec<Judgement>,
}

pub(super) fn review(
    record: &Record,
    time: Duration,
    cancel: &Cancel,
    progress: &mut dyn FnMut(Review),
) -> Option<Review> {
    let mut question = Question::new(record.starting_board(), record.first_player(), time);
    question.cancel = cancel.clone();
    let (mut budget, mut views) = (Budget::repeatable(&question), Vec::<View>::new());
    let last = Position::after(record, |position| views.push(position.view().clone())).ok()?;
    views.push(Position::last(&record.clone().with_resigned(None)).ok()?.view().clone());
    let is_drawn = last.view().status().outcome().is_some_and(|outcome| outcome.winner().is_none());
    let mut board = PatternBoard::of(&question.board);
    let played = record.moves().iter().map(|&cell| board.point(cell)).chain([None]);
    let studies: Vec<Study> =
        views.iter().zip(played).filter_map(|(view, played)| Study::new(view, played)).collect();
    let mut reviewer = Reviewer {
        weights: vec![1; studies.len()],
        studies,
        searcher: Searcher::new(&budget),
        ending: Outlook::ended(if is_drawn { Value::Draw } else { Value::Loss }),
        judged: Vec::new(),
    };
    let loser = last.view().status().outcome().and_then(Outcome::winner).map(Player::opponent);
    for (round, share) in ROUNDS.into_iter().enumerate() {
        let share =
            if round == 0 { share.min(FIRST_ROUND_AT_MOST.div_duration_f64(time)) } else { share };
        let start = budget.share(share, |budget| reviewer.visit(0, &mut board, budget));
        let start =
            if question.to_move == Player::X { start.chance } else { start.chance.for_opponent() };
        let mut review = Review::new(start, reviewer.judged.drain(..).rev().collect());
        review.loser = loser;
        reviewer.weigh(&review, round == 0);
        if round + 1 == ROUNDS.len()
            || budget.is_spent()
            || reviewer.weights.iter().all(|&weight| weight == 0)
        {
            return Some(review);
        }
        progress(review);
    }
    None
}

impl Reviewer {
    /// Studies and judges the positions from the last back to this one, and gives its outlook.
    fn visit(&mut self, index: usize, board: &mut PatternBoard, budget: &mut Budget) -> Outlook {
        let Some(study) = self.studies.get(index) else { return self.ending };
        let (me, played) = (study.me, study.played);
        let after = played
            .map(|point| board.with_mark(point, me, |board| self.visit(index + 1, board, budget)));
        let (study, weight) = (&mut self.studies[index], self.weights[index]);
        if weight > 0 {
            let share = f64::from(weight) / f64::from(self.weights[..=index].iter().sum::<u32>());
            budget.share(share, |budget| study.deepen(after, board, &self.searcher, budget));
        }
        let (outlook, judgement) = judge(study, index + 1, after, board);
        self.judged.extend(judgement);
        outlook
    }

    fn weigh(&mut self, review: &Review, is_even: bool) {
        let chances: Vec<Chance> = [review.start]
            .into_iter()
            .chain(review.moves.iter().map(|judged| judged.chance))
            .collect();
        let turning_point = review.turning_point().map(|judged| judged.ply - 1);
        let weight = |index: usize, is_even: bool| {
            let change = chances
                .get(index + 1)
                .map_or(0, |after| after.percent().abs_diff(chances[index].percent()));
            match self.studies[index].can_solve {
                _ if chances[index].value() != Value::Unknown => 0,
                _ if is_even => 1,
                _ if Some(index) == turning_point => TURNING_WEIGHT,
                _ if change >= NOTABLE => NOTABLE_WEIGHT,
                // Each small change may be only an error of the shallow search, and they add up.
                can_solve => (can_solve || change > 0).into(),
            }
        };
        let weights = |is_even| {
            (0..self.studies.len()).map(|index| weight(index, is_even)).collect::<Vec<_>>()
        };
        self.weights = Some(weights(is_even))
            .filter(|weights| weights.iter().any(|&weight| weight > 0))
            .unwrap_or_else(|| weights(true));
    }
}
