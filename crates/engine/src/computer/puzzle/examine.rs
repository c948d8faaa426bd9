//! How a position stands, with the whole line that shows it.

use std::time::Duration;

use tictactoe_domain::{Cancel, Chance, Player, Question, Value};

use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::Budget;
use crate::computer::review::Outlook;
use crate::computer::schedule::Schedule;
use crate::computer::search::chance::chance;
use crate::computer::search::{Goal, Searcher};
use crate::computer::thinker::Thinker;

/// The work for a first look at a position: a few milliseconds.
pub(super) const GLANCE_WORK: u64 = 120_000;
/// The work for the proof that decides on a move: about a tenth of a second at most.
pub(super) const VERDICT_WORK: u64 = 4_500_000;
/// The work for an estimate, where nothing is proved.
pub(super) const ESTIMATE_WORK: u64 = 600_000;
/// The share of a proof's work that is kept for its line.
const LINE_SHARE: f64 = 0.1;

/// Each question starts with empty tables, so that no answer depends on those before it.
#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub(super) cancel: &'a Cancel,
    /// For each question.
    pub(super) work: u64,
}

impl Examiner<'_> {
    pub(super) fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    pub(super) fn budget(self) -> Budget {
        Budget::of_work(self.work, self.cancel)
    }

    /// The proved value for `me`, who is to move. A win or a loss comes with its line up to the end.
    pub(super) fn prove(self, board: &mut PatternBoard, me: Player) -> Option<Outlook> {
        prove(board, me, &mut self.budget())
    }

    /// The same for `me`'s move in `point`.
    pub(super) fn prove_move(
        self,
        board: &mut PatternBoard,
        me: Player,
        point: Point,
    ) -> Option<Outlook> {
        prove_move(board, me, point, &mut self.budget())
    }

    /// The win that `player` has, if it is their move.
    pub(super) fn win(self, board: &mut PatternBoard, player: Player) -> Option<Outlook> {
        self.prove(board, player).filter(|outlook| outlook.value() == Value::Win)
    }

    /// The best of the moves that `is_wanted` takes, by a search.
    pub(super) fn estimate(
        self,
        board: &mut PatternBoard,
        me: Player,
        is_wanted: impl Fn(Point) -> bool,
    ) -> Option<Outlook> {
        let (question, budget) = (question(board, me), &mut self.budget());
        let (mut thinker, searcher) = (Thinker::begin(&question)?, Searcher::new(budget));
        thinker.moves.retain(|&point| is_wanted(point));
        thinker.moves.first()?;
        let (best, score) = thinker.rank(Goal::Ranking(1), &searcher, budget).moves[0];
        Some(Outlook::estimate(chance(score), searcher.line(board, me, best)))
    }

    /// The same for the one move in `point`, which does not end the game.
    pub(super) fn estimate_move(
        self,
        board: &mut PatternBoard,
        me: Player,
        point: Point,
    ) -> Option<Outlook> {
        let reply =
            board.with_mark(point, me, |board| self.estimate(board, me.opponent(), |_| true));
        Some(reply?.preceded_by(point))
    }
}

pub(super) fn question(board: &PatternBoard, me: Player) -> Question {
    Question::new(board.marks(), me, Duration::ZERO)
}

fn prove_move(
    board: &mut PatternBoard,
    me: Player,
    point: Point,
    budget: &mut Budget,
) -> Option<Outlook> {
    let after = match board.threat(point, me) {
        Threat::Five => Outlook::ended(Value::Loss),
        _ => board.with_mark(point, me, |board| prove(board, me.opponent(), budget))?,
    };
    Some(after.preceded_by(point))
}

fn prove(board: &mut PatternBoard, me: Player, budget: &mut Budget) -> Option<Outlook> {
    // The complete search of fours is only for the player to move, so a forced block is played first.
    let blocks: Vec<Point> = board.blocks(me).collect();
    let block = blocks.first().copied().filter(|_| blocks.len() == 1);
    if let Some(forced) = board.points_making(Threat::Five, me).next().or(block) {
        return prove_move(board, me, forced, budget);
    }
    let question = question(board, me);
    let Some(mut thinker) = Thinker::begin(&question) else {
        return Some(Outlook::ended(Value::Draw));
    };
    let (mut provers, searcher) = (thinker.provers(budget), Searcher::new(budget));
    let proof = budget.share(1.0 - LINE_SHARE, |budget| {
        thinker.prove(&Schedule::ANALYSIS, &mut provers, &searcher, budget)
    })?;
    let line = match provers.line(proof, budget) {
        Some(line) => line,
        None if proof.value == Value::Draw => vec![proof.best],
        // The solver gives one move at a time.
        None => prove_move(board, me, proof.best, budget)?.line,
    };
    let moves = (proof.value != Value::Draw).then(|| line.len().div_ceil(2));
    Some(Outlook { chance: Chance::of(proof.value), line, moves })
}
