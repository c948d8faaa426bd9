//! Whether a move in a puzzle is right. It is proved anew, whatever the solution says.

use tictactoe_domain::{
    Cancel, Cell, Chance, Judgement, Player, PuzzleKind, Record, Severity, Value, Verdict, Why,
};

use super::examine::{ESTIMATE_WORK, Examiner, VERDICT_WORK};
use crate::computer::board::{PatternBoard, Point};
use crate::computer::review::{Comparison, Outlook};
use crate::computer::search::Searcher;
use crate::rules::position::Position;

pub(super) enum Finding {
    /// With the line from the move on.
    Wins(Vec<Point>),
    Holds,
    /// A four that is blocked, after which the threat still stands.
    PutsOff,
    /// With what is proved of it.
    Fails(Option<Outlook>),
}

impl Examiner<'_> {
    pub(super) fn try_move(
        self,
        kind: PuzzleKind,
        board: &mut PatternBoard,
        me: Player,
        point: Point,
    ) -> Finding {
        if kind == PuzzleKind::Block && board.blocks(me).any(|block| block == point) {
            return Finding::Holds;
        }
        let proved = self.prove_move(board, me, point);
        match proved.as_ref().map(|outlook| (outlook.value(), &outlook.line)) {
            Some((Value::Win, line)) => Finding::Wins(line.clone()),
            Some((Value::Loss, _)) => Finding::Fails(proved),
            _ if !kind.is_defence() => Finding::Fails(proved),
            Some((Value::Draw, _)) => Finding::Holds,
            _ if self.with_work(self.work / 3).puts_off(board, me, point) => Finding::PutsOff,
            _ => Finding::Holds,
        }
    }

    fn puts_off(self, board: &mut PatternBoard, me: Player, point: Point) -> bool {
        let you = me.opponent();
        board.with_mark(point, me, |board| {
            board
                .blocks(you)
                .any(|block| board.with_mark(block, you, |it| self.win(it, you).is_some()))
        })
    }
}

pub(crate) fn judge(
    record: &Record,
    kind: PuzzleKind,
    solution: &[Cell],
    cancel: &Cancel,
) -> Option<Verdict> {
    let (&cell, ply) = (record.moves().last()?, record.moves().len());
    let before = Position::last(&record.clone().truncated(ply - 1)).ok()?;
    before.play(cell).ok()?;
    solution.iter().try_fold(before.clone(), |position, &cell| position.play(cell)).ok()?;
    let (me, board) =
        (before.view().status().to_move()?, &mut PatternBoard::of(before.view().board()));
    let (point, examiner) = (board.point(cell)?, Examiner { cancel, work: VERDICT_WORK });
    let (proved, puts_off) = match examiner.try_move(kind, board, me, point) {
        Finding::Wins(line) if !kind.is_defence() => {
            return Some(Verdict::Right(
                line[1..].iter().filter_map(|&it| board.cell(it)).collect(),
            ));
        }
        Finding::Wins(_) | Finding::Holds => return Some(Verdict::Right(Vec::new())),
        Finding::PutsOff => (None, true),
        Finding::Fails(proved) => (proved, false),
    };
    let examiner = examiner.with_work(ESTIMATE_WORK);
    let played = proved.or_else(|| examiner.estimate_move(board, me, point))?;
    let line: Vec<Point> = solution.iter().filter_map(|&cell| board.point(cell)).collect();
    let advice = match kind.is_defence() {
        true => Outlook::estimate(Chance::of(Value::Unknown), line),
        false => {
            Outlook { chance: Chance::of(Value::Win), moves: Some(line.len().div_ceil(2)), line }
        }
    };
    let comparison = Comparison { me, played: &played, advice: &advice };
    let mut mark =
        comparison.mark(Some(Severity::Blunder), board, &Searcher::new(&examiner.budget()))?;
    if puts_off {
        (mark.why, mark.shape) = (Why::Wastes, mark.played.first()?.makes.clone());
    }
    let mut judged = Judgement::new(ply, me, cell, played.chance.for_player(me));
    judged.mark = Some(mark);
    Some(Verdict::Wrong(Box::new(judged)))
}
