//! Judging one move against another that is known to be good. Both get the same work.

use std::time::Duration;

use tictactoe_domain::{Cancel, Cell, Judgement, Player, Question, Record, Severity, Value, Why};

use super::judge::{Comparison, SHORT_WIN};
use super::outlook::Outlook;
use super::study::Study;
use super::threat::is_idle_four;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::Budget;
use crate::computer::naming::threats;
use crate::computer::search::Searcher;
use crate::rules::position::Position;

/// The least chance that is above the floor of an estimate.
const SOME_HOPE: u8 = 4;
/// The points of score that halve a player's odds.
const HALF_THE_ODDS: i32 = 200;

/// A move's outlook, and its score if that is an estimate.
struct Tried {
    outlook: Outlook,
    points: Option<i32>,
}

impl Tried {
    /// Whether it is plainly worse than `better`, where the chances are too near 0 or 100 to show it.
    fn falls_short_of(&self, better: &Self) -> bool {
        let (own, other) = (&self.outlook, &better.outlook);
        match (own.value(), other.value()) {
            (Value::Win, _) => false,
            (_, Value::Win) => other.moves.is_some_and(|moves| moves <= SHORT_WIN),
            (Value::Loss, Value::Loss) => {
                own.moves.zip(other.moves).is_some_and(|(own, other)| 2 * own <= other)
            }
            // Without hope the other move is likely lost too, by a proof that was not found.
            (Value::Loss, _) => {
                other.chance.percent() >= SOME_HOPE
                    || own.moves.is_some_and(|moves| moves <= SHORT_WIN)
            }
            // The further behind, the less exact the scores are.
            _ => self.points.zip(better.points).is_some_and(|(own, other)| {
                other < 0 && other - own >= HALF_THE_ODDS.max(-other / 4)
            }),
        }
    }
}

pub(crate) fn judge_move(
    record: &Record,
    better: Cell,
    time: Duration,
    cancel: &Cancel,
) -> Option<Judgement> {
    let (&cell, ply) = (record.moves().last()?, record.moves().len());
    let before = Position::last(&record.clone().truncated(ply - 1)).ok()?;
    before.play(cell).and(before.play(better)).ok()?;
    let mut question = Question::about(before.view(), time)?;
    question.cancel = cancel.clone();
    let (me, budget) = (question.to_move, &mut Budget::repeatable(&question));
    let (board, searcher) = (&mut PatternBoard::of(&question.board), &Searcher::new(budget));

    let (tried, good) = (board.point(cell)?, board.point(better)?);
    let best = budget.share(0.5, |budget| try_move(good, me, board, searcher, budget));
    let own = try_move(tried, me, board, searcher, budget);
    let (played, advice) = (&own.outlook, &best.outlook);
    let puts_off = played.value() != Value::Win
        && is_idle_four(board, me, tried)
        && (played.line.get(2) == Some(&good) || !threats(board, me.opponent()).is_empty());
    let comparison = Comparison { me, played, advice };
    let severity = comparison
        .severity()
        .or((own.falls_short_of(&best) || puts_off).then_some(Severity::Mistake));

    let mut judged = Judgement::new(ply, me, cell, played.chance.for_player(me));
    judged.mark = comparison.mark(severity, board, searcher);
    if let Some(mark) = judged.mark.as_mut().filter(|_| puts_off && played.value() != Value::Loss) {
        (mark.why, mark.shape) = (Why::Wastes, mark.played.first()?.makes.clone());
    }
    Some(judged)
}

fn try_move(
    point: Point,
    me: Player,
    board: &mut PatternBoard,
    searcher: &Searcher,
    budget: &mut Budget,
) -> Tried {
    let wins = board.threat(point, me) == Threat::Five;
    let (after, score) = board.with_mark(point, me, |board| {
        if wins || board.legal_points(me.opponent()).next().is_none() {
            return (Outlook::ended(if wins { Value::Loss } else { Value::Draw }), None);
        }
        let mut study = Study::new(me.opponent(), None);
        study.deepen(None, board, searcher, budget);
        (study.outlook(None, board, searcher), study.score())
    });
    Tried { outlook: after.preceded_by(point), points: score.map(|score| -score.points()) }
}
