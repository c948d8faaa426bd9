//! Judging one move against another that is known to be good. Both get the same work.

use std::time::Duration;

use tictactoe_domain::{Cancel, Cell, Judgement, Player, Question, Record, Severity, Value, Why};

use super::judge::Comparison;
use super::outlook::{Outlook, for_x};
use super::study::Study;
use super::threat::is_idle_four;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::Budget;
use crate::computer::naming::threats;
use crate::computer::search::Searcher;
use crate::rules::position::Position;

/// A move that is proved to lose is not as good as one with this chance.
const SOME_HOPE: u8 = 4;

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
    let advice = &budget.share(0.5, |budget| outlook_of(good, me, board, searcher, budget));
    let played = &outlook_of(tried, me, board, searcher, budget);
    let loses = played.value() == Value::Loss && advice.chance.percent() >= SOME_HOPE;
    let puts_off = played.value() != Value::Win
        && is_idle_four(board, me, tried)
        && (played.line.get(2) == Some(&good) || !threats(board, me.opponent()).is_empty());
    let comparison = Comparison { me, played, advice };
    let severity = comparison.severity().or((loses || puts_off).then_some(Severity::Mistake));

    let mut judged = Judgement::new(ply, me, cell, for_x(me, played.chance));
    judged.mark = comparison.mark(severity, board, searcher);
    if let Some(mark) = judged.mark.as_mut().filter(|_| puts_off && !loses) {
        (mark.why, mark.shape) = (Why::Wastes, mark.played.first()?.makes.clone());
    }
    Some(judged)
}

fn outlook_of(
    point: Point,
    me: Player,
    board: &mut PatternBoard,
    searcher: &Searcher,
    budget: &mut Budget,
) -> Outlook {
    let wins = board.threat(point, me) == Threat::Five;
    let after = board.with_mark(point, me, |board| {
        if wins || board.legal_points(me.opponent()).next().is_none() {
            return Outlook::ended(if wins { Value::Loss } else { Value::Draw });
        }
        let mut study = Study::new(me.opponent(), None);
        study.deepen(None, board, searcher, budget);
        study.outlook(None, board, searcher)
    });
    after.preceded_by(point)
}
