//! The moves of a review that are proved to have thrown a game away.

use std::time::{Duration, Instant};

use tictactoe_domain::{
    Cancel, Cell, Chance, Computer, Engine, Judgement, Mark, Outcome, Player, Question, Record,
    Review, Scope, Severity, StartError, Value, View, Why,
};

/// A move that is proved to have made its player's result worse. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, from 1.
    pub(crate) ply: usize,
    pub(crate) player: Player,
    pub(crate) cell: Cell,
    pub(crate) better: Cell,
    pub(crate) before: Value,
    pub(crate) after: Value,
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
    let (began, cancel) = (Instant::now(), Cancel::default());
    let views = views_of(engine, record)?;
    // A review spreads its time over the whole game. Most is kept for the proofs that it misses.
    let first = computer.review_game(record, time / 4, &cancel, &mut drop);
    let time = time.saturating_sub(began.elapsed());
    let review = review_by_analysis(first.as_ref(), &views, computer, time, &cancel);
    let mistake = |(before, judged): (Chance, &Judgement)| {
        let &Judgement { ply, player, cell, chance, .. } = judged;
        let [before, after] = [before, chance].map(|chance| seen_by(player, chance.value()));
        Some(Mistake { ply, player, cell, better: judged.mark.as_ref()?.better, before, after })
    };
    Ok(chances(&review).zip(&review.moves).filter_map(mistake).collect())
}

/// The view before the first move and after each.
pub(crate) fn views_of(engine: &impl Engine, record: &Record) -> Result<Vec<View>, StartError> {
    (0..=record.moves().len()).map(|ply| engine.review(&record.clone().truncated(ply))).collect()
}

/// A review that has only proved values. It takes those of `first`, if the computer made one, and
/// analyzes what is left, back from the end, where proofs are easiest.
pub(crate) fn review_by_analysis(
    first: Option<&Review>,
    views: &[View],
    computer: &dyn Computer,
    time: Duration,
    cancel: &Cancel,
) -> Review {
    // For each position: X's value, and the best move.
    let (began, mut found) = (Instant::now(), vec![(Value::Unknown, None); views.len()]);
    if let Some(first) = first {
        let better = first.moves.iter().map(|judged| Some(judged.mark.as_ref()?.better));
        let known = chances(first).map(Chance::value).zip(better.chain([None]));
        found.iter_mut().zip(known).for_each(|(found, known)| *found = known);
    }
    for (ply, view) in views.iter().enumerate().rev() {
        // A marked move is analyzed too, so that its better move is the one that `analyze` names.
        if matches!(found[ply], (value, None) if value != Value::Unknown) {
            continue;
        }
        let left = time.saturating_sub(began.elapsed());
        let Some(mut question) = Question::about(view, left / 2) else {
            let winner = view.status().outcome().and_then(Outcome::winner);
            found[ply].0 = winner.map_or(Value::Draw, |winner| seen_by(winner, Value::Win));
            continue;
        };
        question.cancel = cancel.clone();
        let Some(analysis) = computer.analyze(&question, Scope::BestMove) else { break };
        if analysis.value != Value::Unknown {
            found[ply] = (seen_by(question.to_move, analysis.value), Some(analysis.best));
        }
        // Earlier positions are harder still, so two unproved ones in a row end the search.
        let is_stuck = found[ply..].iter().take(2).all(|&(value, _)| value == Value::Unknown);
        if is_stuck || left.is_zero() || cancel.is_cancelled() {
            break;
        }
    }
    let judge = |(ply, view): (usize, &View)| {
        let (cell, (before, best), (after, _)) = (view.last_move()?, found[ply - 1], found[ply]);
        let player = view.board().mark(cell)?;
        let mut judged = Judgement::new(ply, player, cell, Chance::of(after));
        let better = best.filter(|_| is_worse(seen_by(player, after), seen_by(player, before)));
        judged.mark =
            better.map(|better| Mark::new(Severity::Blunder, better, Why::Unexplained, true));
        Some(judged)
    };
    Review::new(
        Chance::of(found[0].0),
        views.iter().enumerate().skip(1).filter_map(judge).collect(),
    )
}

/// X's chance before the first move, and after each.
fn chances(review: &Review) -> impl Iterator<Item = Chance> {
    [review.start].into_iter().chain(review.moves.iter().map(|judged| judged.chance))
}

/// Turns X's value into `player`'s, and back.
fn seen_by(player: Player, value: Value) -> Value {
    if player == Player::X { value } else { value.for_opponent() }
}

fn is_worse(after: Value, before: Value) -> bool {
    matches!((before, after), (Value::Win, Value::Draw | Value::Loss) | (Value::Draw, Value::Loss))
}

#[cfg(test)]
mod tests;
