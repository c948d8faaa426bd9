//! Finding the moves that threw a game away.

use std::fmt;
use std::time::{Duration, Instant};

use tictactoe_domain::{
    Cancel, Cell, Chance, Computer, Engine, Judgement, Mark, Outcome, Player, Question, Record,
    Review, Scope, Severity, StartError, Status, Value, View, Why,
};

/// A move that is proved to have made its player's result worse. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, from 1.
    ply: usize,
    player: Player,
    cell: Cell,
    better: Cell,
    before: Value,
    after: Value,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ply, player, cell, better, before, after } = self;
        write!(
            f,
            "Move {ply}, {player} {cell}, turned a {before} into a {after}; {better} was better"
        )
    }
}

/// A review that knows only of `mistakes`, for a computer that makes none itself.
pub(crate) fn review_of(views: &[View], mistakes: &[Mistake]) -> Review {
    let judge = |(ply, view): (usize, &View)| {
        let cell = view.last_move()?;
        let mut judged =
            Judgement::new(ply, view.board().mark(cell)?, cell, Chance::of(Value::Unknown));
        let mistake = mistakes.iter().find(|mistake| mistake.ply == ply);
        judged.mark = mistake
            .map(|mistake| Mark::new(Severity::Blunder, mistake.better, Why::PassesUp(0, 0), true));
        Some(judged)
    };
    Review::new(Chance::of(Value::Unknown), views.iter().enumerate().filter_map(judge).collect())
}

/// The mistakes in `record` that `computer` can prove within `time`, in the order of play.
///
/// # Errors
/// `engine` cannot review the record.
pub fn find_mistakes(
    engine: &impl Engine,
    computer: &dyn Computer,
    record: &Record,
    time: Duration,
) -> Result<Vec<Mistake>, StartError> {
    let began = Instant::now();
    let views = views_of(engine, record)?;
    Ok(mistakes_in(&views, computer, time.saturating_sub(began.elapsed()), &Cancel::default()))
}

/// The view before the first move and after each.
pub(crate) fn views_of(engine: &impl Engine, record: &Record) -> Result<Vec<View>, StartError> {
    (0..=record.moves().len()).map(|ply| engine.review(&record.clone().truncated(ply))).collect()
}

/// Works back from the end, where proofs are easiest.
pub(crate) fn mistakes_in(
    views: &[View],
    computer: &dyn Computer,
    time: Duration,
    cancel: &Cancel,
) -> Vec<Mistake> {
    let began = Instant::now();
    let mut mistakes = Vec::new();
    // The value of the position after the move in hand, for the player who made that move.
    let mut after = Value::Unknown;
    for (ply, view) in views.iter().enumerate().rev() {
        let left = time.saturating_sub(began.elapsed());
        let Some(mut question) = Question::about(view, left / 2) else {
            let drawn = view.status() == Status::Over(Outcome::FullBoard);
            after = if drawn { Value::Draw } else { Value::Win };
            continue;
        };
        question.cancel = cancel.clone();
        let Some(analysis) = computer.analyze(&question, Scope::BestMove) else { break };
        let before = analysis.value;
        if let (Value::Win, Value::Draw | Value::Loss) | (Value::Draw, Value::Loss) =
            (before, after)
            && let Some(cell) = views.get(ply + 1).and_then(View::last_move)
        {
            let (player, better) = (question.to_move, analysis.best);
            mistakes.push(Mistake { ply: ply + 1, player, cell, better, before, after });
        }
        // Earlier positions are harder still, so two unproved ones in a row end the search.
        let stuck = before == Value::Unknown && after == Value::Unknown;
        if stuck || left.is_zero() || cancel.is_cancelled() {
            break;
        }
        after = before.for_opponent();
    }
    mistakes.reverse();
    mistakes
}
