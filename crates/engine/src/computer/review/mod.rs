//! Judging every move of a game. It goes backward from the end, so that what is known of a position
//! helps with the one before it, through its value and through one shared table.

mod exercise;
mod explain;
mod judge;
mod outlook;
mod study;
mod threat;
mod weights;

use std::mem::replace;
use std::time::Duration;

use tictactoe_domain::{
    Cancel, Chance, Judgement, Outcome, Player, Question, Record, Review, Severity, Swap2, Value,
    View,
};

pub(super) use self::exercise::judge_move;
pub(super) use self::judge::Comparison;
pub(super) use self::outlook::Outlook;
use self::study::Study;
use self::weights::{NOTABLE_WEIGHT, weights};
use super::board::PatternBoard;
use super::budget::Budget;
use super::search::Searcher;
use crate::rules::position::Position;

/// Each round's share of the work that is left. The first two treat all positions alike.
const ROUNDS: [f64; 8] = [0.05, 0.25, 1.0 / 6.0, 0.2, 0.25, 1.0 / 3.0, 0.5, 1.0];
const FIRST_ROUND_AT_MOST: Duration = Duration::from_millis(200);
/// The fewest points that the turning point gives up, where a game was lost little by little.
const LEAST_SLIP: u8 = 2;
/// As [`Review::turning_point`] has it.
const BEHIND: u8 = 40;

struct Reviewer {
    first: Player,
    loser: Option<Player>,
    /// How many moves are swap2's stones, which are not meant to be strong, and get no mark.
    opening: usize,
    studies: Vec<Study>,
    /// How the next round's work is shared among the positions.
    weights: Vec<u32>,
    /// Whether a proved position has had its turn to look for a quicker win.
    is_shortened: Vec<bool>,
    searcher: Searcher,
    /// How a game stands that its last move has ended, for the player who would move next.
    ending: Outlook,
    /// A move that is marked although it gave up little.
    slip: Option<usize>,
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
    views.push(Position::last(&record.clone().with_ending(None)).ok()?.view().clone());
    let is_drawn = last.view().status().outcome().is_some_and(|outcome| outcome.winner().is_none());
    let opening = record.swap2().map_or(0, Swap2::stones);
    let mut board = PatternBoard::of(&question.board);
    let played = record.moves().iter().map(|&cell| board.point(cell)).chain([None]);
    let study = |(view, played): (&View, _)| Some(Study::new(view.status().to_move()?, played));
    let studies: Vec<Study> = views.iter().zip(played).filter_map(study).collect();
    let mut reviewer = Reviewer {
        first: question.to_move,
        loser: last.view().status().outcome().and_then(Outcome::winner).map(Player::opponent),
        opening,
        slip: None,
        weights: vec![1; studies.len()],
        is_shortened: vec![false; studies.len()],
        studies,
        searcher: Searcher::new(&budget),
        ending: Outlook::ended(if is_drawn { Value::Draw } else { Value::Loss }),
        judged: Vec::new(),
    };
    for (round, share) in ROUNDS.into_iter().enumerate() {
        let share =
            if round == 0 { share.min(FIRST_ROUND_AT_MOST.div_duration_f64(time)) } else { share };
        let review = budget.share(share, |budget| reviewer.round(&mut board, budget));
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

/// X's chance before the first move, and after each.
fn chances(review: &Review) -> Vec<Chance> {
    [review.start].into_iter().chain(review.moves.iter().map(|judged| judged.chance)).collect()
}

/// In a lost game without a turning point: the first of the loser's moves that gave up the most, once
/// they were behind for good.
fn worst_slip(review: &Review, opening: usize) -> Option<usize> {
    let (loser, chances) =
        (review.loser.filter(|_| review.turning_point().is_none())?, chances(review));
    let own = |ply: usize| chances[ply].for_player(loser).percent();
    let given_up = |&ply: &usize| own(ply - 1).saturating_sub(own(ply));
    let behind = review.moves.iter().rev().take_while(|judged| own(judged.ply) < BEHIND);
    let plies = behind.filter(|judged| judged.player == loser).map(|judged| judged.ply);
    plies
        .filter(|&ply| ply > opening)
        .max_by_key(given_up)
        .filter(|ply| given_up(ply) >= LEAST_SLIP)
}

impl Reviewer {
    fn round(&mut self, board: &mut PatternBoard, budget: &mut Budget) -> Review {
        self.slip = None;
        let review = self.judge_all(board, budget);
        self.slip = worst_slip(&review, self.opening);
        if self.slip.is_none() {
            return review;
        }
        self.weights.fill(0);
        self.judge_all(board, budget)
    }

    fn judge_all(&mut self, board: &mut PatternBoard, budget: &mut Budget) -> Review {
        let start = self.visit(0, board, budget).chance.for_player(self.first);
        let mut review = Review::new(start, self.judged.drain(..).rev().collect());
        review.loser = self.loser;
        review
    }

    /// Studies and judges the positions from the last back to this one, and gives its outlook.
    fn visit(&mut self, index: usize, board: &mut PatternBoard, budget: &mut Budget) -> Outlook {
        let Some(study) = self.studies.get(index) else { return self.ending.clone() };
        let me = study.me;
        let played = study.played.map(|point| {
            board.with_mark(point, me, |it| self.visit(index + 1, it, budget)).preceded_by(point)
        });
        let (study, weight) = (&mut self.studies[index], self.weights[index]);
        if weight > 0 {
            let share = f64::from(weight) / f64::from(self.weights[..=index].iter().sum::<u32>());
            let value = played.as_ref().map(Outlook::value);
            budget.share(share, |budget| study.deepen(value, board, &self.searcher, budget));
        }
        let outlook = study.outlook(played.as_ref(), board, &self.searcher);
        if let Some((played, cell)) = played.zip(study.played.and_then(|point| board.cell(point))) {
            let advice = study.advice(&outlook, board).unwrap_or(&played);
            let comparison = Comparison { me, played: &played, advice };
            let mut judged = Judgement::new(index + 1, me, cell, played.chance.for_player(me));
            let slip = (self.slip == Some(judged.ply)).then_some(Severity::Mistake);
            let severity = comparison.severity().or(slip).filter(|_| judged.ply > self.opening);
            judged.mark = comparison.mark(severity, board, &self.searcher);
            self.judged.push(judged);
        }
        outlook
    }

    /// Shares out the next round's work, by what this one's `review` found.
    fn weigh(&mut self, review: &Review, is_even: bool) {
        let chances = chances(review);
        self.weights = weights(review, &chances, &self.studies, is_even);
        // A win that a mark shows should be short, and the one that was played may be long.
        let marked = review.moves.iter().filter(|judged| judged.mark.is_some() && !is_even);
        for index in marked.flat_map(|judged| [judged.ply - 1, judged.ply]) {
            if index < self.studies.len()
                && matches!(chances[index].value(), Value::Win | Value::Loss)
                && !replace(&mut self.is_shortened[index], true)
            {
                self.weights[index] = NOTABLE_WEIGHT;
            }
        }
    }
}
