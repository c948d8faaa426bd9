//! The computer player. It first looks for a [`proof`] of the position's value. Failing that, a
//! fast [`search`] chooses a move. Only a proved value is ever reported.

mod board;
mod budget;
mod eval;
mod levels;
mod proof;
mod search;
mod transposition;
#[cfg(feature = "tuning")]
pub mod tuning;

use std::cmp::Reverse;

use fastrand::Rng;
use tictactoe_domain::{Analysis, Cell, Computer, Level, Player, Question, Reason, Scope, Value};

use self::board::{PatternBoard, Point, Threat};
use self::budget::Budget;
use self::eval::priority;
use self::levels::forced_move;
use self::proof::{Proof, Provers};
use self::transposition::mix;
use crate::rules::position::knows;

/// All that `hard` may do for a move: a few milliseconds, and more than any 3x3 proof takes.
const HARD_WORK: u64 = 400_000;

/// The [`Computer`] for every size, length of line and the exact rule.
///
/// It keeps nothing between questions: its tables, at most 40 MiB, live only as long as a search.
///
/// ```
/// use std::time::Duration;
/// use tictactoe_domain::{Cell, Computer, Engine, Question, Record, Scope, Value};
/// use tictactoe_engine::{StandardComputer, StandardEngine};
///
/// let view = StandardEngine.review(&Record::default().with_moves(Cell::parse_list("b2 b1")?))?;
/// let question = Question::about(&view, Duration::from_secs(1)).ok_or("the game is over")?;
/// let analysis = StandardComputer.analyze(&question, Scope::BestMove).ok_or("no move")?;
/// assert_eq!(analysis.value, Value::Win);
/// assert_eq!(analysis.reason.to_string(), "wins in 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardComputer;

impl Computer for StandardComputer {
    fn choose(&self, question: &Question, level: Level) -> Option<Cell> {
        let mut thinker = Thinker::begin(question)?;
        let point = match level {
            Level::Easy => levels::easy(&thinker.board, thinker.me, &mut thinker.rng),
            Level::Medium => {
                levels::medium(&thinker.board, thinker.me, &thinker.moves, &mut thinker.rng)
            }
            Level::Hard => {
                thinker.budget.limit_work(HARD_WORK);
                Some(thinker.strongest_move())
            }
            _ => Some(thinker.strongest_move()),
        };
        thinker.board.cell(point?)
    }

    fn analyze(&self, question: &Question, scope: Scope) -> Option<Analysis> {
        Thinker::begin(question)?.analysis(scope == Scope::EachMove)
    }
}

/// What is needed to answer one question.
struct Thinker<'a> {
    question: &'a Question,
    me: Player,
    board: PatternBoard,
    /// Every legal move, the likeliest first and equals in random order. Never empty.
    moves: Vec<Point>,
    budget: Budget,
    rng: Rng,
}

impl<'a> Thinker<'a> {
    fn begin(question: &'a Question) -> Option<Self> {
        let (budget, me) = (Budget::new(question), question.to_move);
        let board = knows(question.board.rules()).then(|| PatternBoard::of(&question.board))?;
        let mut rng = Rng::with_seed(mix(question.seed) ^ board.key(me));
        let mut moves: Vec<Point> = board.free_points().collect();
        rng.shuffle(&mut moves);
        moves.sort_by_key(|&point| {
            (
                Reverse(board.is_near(point).then(|| priority(&board, point, me))),
                board.distance_from_center(point),
            )
        });
        (!moves.is_empty()).then_some(Self { question, me, board, moves, budget, rng })
    }

    fn strongest_move(&mut self) -> Point {
        if let Some(point) = forced_move(&self.board, self.me, &self.moves) {
            return point;
        }
        let mut provers = Provers::new(self.question, &self.board, &self.budget);
        let share = if provers.can_solve() { 0.7 } else { 0.05 };
        let proof =
            self.budget.share(share, |budget| provers.prove(&self.moves, &mut self.rng, budget));
        drop(provers);
        proof.map_or_else(|| self.search(), |proof| proof.best)
    }

    fn search(&mut self) -> Point {
        search::best_move(&mut self.board, self.me, &self.moves, &mut self.budget)
    }

    fn analysis(mut self, each: bool) -> Option<Analysis> {
        let mut provers = Provers::new(self.question, &self.board, &self.budget);
        let share = if provers.can_solve() { 0.9 } else { 0.5 };
        let (proof, values) = self.budget.share(share, |budget| {
            let proof = provers.prove(&self.moves, &mut self.rng, budget);
            (proof, if each { provers.prove_each(&self.moves, proof, budget) } else { Vec::new() })
        });
        drop(provers);

        let proof = proof.or_else(|| Proof::from_each(&values));
        let best = proof
            .map(|proof| proof.best)
            .or(forced_move(&self.board, self.me, &self.moves))
            .unwrap_or_else(|| {
                self.moves.retain(|&point| !values.contains(&(point, Value::Loss)));
                self.search()
            });
        let value = proof.map_or(Value::Unknown, |proof| proof.value);
        let mut analysis = Analysis::new(self.board.cell(best)?, self.reason(best, proof), value);
        let in_reading_order = self.board.free_points().filter_map(|point| {
            let &(_, value) = values.iter().find(|(other, _)| *other == point)?;
            Some((self.board.cell(point)?, value))
        });
        analysis.cells = in_reading_order.collect();
        Some(analysis)
    }

    fn reason(&self, best: Point, proof: Option<Proof>) -> Reason {
        let [mine, theirs] =
            [self.me, self.me.opponent()].map(|player| self.board.threat(best, player));
        match proof.map(|proof| (proof.value, proof.moves)) {
            _ if mine == Threat::Five => Reason::Wins,
            _ if theirs == Threat::Five => Reason::Blocks,
            Some((Value::Win, _)) if mine == Threat::Fork => Reason::Fork,
            Some((Value::Win, moves)) => {
                Reason::WinsIn(moves.unwrap_or(self.board.free_count().div_ceil(2)))
            }
            Some((Value::Draw, _)) => Reason::HoldsDraw,
            Some((Value::Loss, _)) => Reason::DelaysLoss,
            _ => Reason::Promising,
        }
    }
}
