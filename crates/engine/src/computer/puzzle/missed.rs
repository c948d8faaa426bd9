//! The puzzles in a game: wins that a player missed, and forced wins that they could have stopped.

use tictactoe_domain::{Cancel, Player, Record, Swap2, Value, View};

use super::examine::{ESTIMATE_WORK, Examiner, GLANCE_WORK, VERDICT_WORK};
use super::judge::Finding;
use super::task::{PLAIN_LOSS, Task, task};
use crate::computer::board::{PatternBoard, Point};
use crate::rules::position::Position;

/// More from one game would be the same oversight again.
const MOST: usize = 3;
/// In plies. A longer win is nothing that a player overlooks.
const LONGEST_WIN: usize = 15;
/// A win of more plies was not missed if the move still has such a chance, as it may well win too.
const PLAIN_WIN: usize = 5;
const STILL_WINNING: u8 = 90;

/// What is to be said of one move.
enum Fault {
    None,
    MissesWin,
    MissesDefence,
    /// The game was lost already, so the move before gets a closer look.
    TooLate,
}

/// Each with the number of `me`'s move and the position before it, from the end of the game back.
pub(crate) fn missed(
    record: &Record,
    me: Player,
    cancel: &Cancel,
) -> impl Iterator<Item = (usize, View, Task)> {
    let mut views = Vec::new();
    // The positions before an illegal move are still good.
    let _ = Position::after(record, |position| views.push(position.view().clone()));
    let moves = views.into_iter().zip(record.moves()).enumerate();
    // Swap2's stones are not meant to be strong.
    let moves = moves.skip(record.swap2().map_or(0, Swap2::stones)).rev();
    let own = moves.filter(move |(_, (view, _))| view.status().to_move() == Some(me));
    let (glance, mut answers, mut is_next_lost) =
        (Examiner { cancel, work: GLANCE_WORK }, Vec::new(), false);
    let found =
        own.take_while(|_| !cancel.is_cancelled()).filter_map(move |(index, (view, &cell))| {
            let board = &mut PatternBoard::of(view.board());
            let fault = glance.fault(board.point(cell)?, board, me, is_next_lost);
            // It is posed as any position is, so that it is the same puzzle when it comes back.
            let task = match fault {
                Fault::MissesWin => task(&view, Some(false), cancel),
                Fault::MissesDefence => task(&view, Some(true), cancel),
                Fault::None | Fault::TooLate => None,
            };
            is_next_lost = task.is_none() && matches!(fault, Fault::MissesDefence | Fault::TooLate);
            let answer = task.as_ref().map(|task| (task.kind.is_defence(), task.solution[0]))?;
            (!answers.contains(&answer)).then(|| answers.push(answer))?;
            Some((index + 1, view, task?))
        });
    found.take(MOST)
}

impl Examiner<'_> {
    /// A move misses something only if the judge would call it wrong.
    fn fault(
        self,
        point: Point,
        board: &mut PatternBoard,
        me: Player,
        is_next_lost: bool,
    ) -> Fault {
        let (judge, search) = (self.with_work(VERDICT_WORK), self.with_work(ESTIMATE_WORK));
        let after = self.prove_move(board, me, point);
        let value = after.as_ref().map(|it| it.value());
        if value == Some(Value::Win) {
            return Fault::None;
        }
        if let Some(attack) = self.attack(board, me).filter(|it| it.solution.len() <= LONGEST_WIN) {
            let may_win = attack.solution.len() > PLAIN_WIN
                && search
                    .estimate_move(board, me, point)
                    .is_some_and(|it| it.chance.percent() >= STILL_WINNING);
            let is_missed = !may_win
                && matches!(judge.try_move(attack.kind, board, me, point), Finding::Fails(_));
            return if is_missed { Fault::MissesWin } else { Fault::None };
        }
        if value != Some(Value::Loss) && !is_next_lost {
            return Fault::None;
        }
        if board.has_five(me.opponent()) {
            let is_block = board.blocks(me).any(|block| block == point);
            return if is_block { Fault::TooLate } else { Fault::MissesDefence };
        }
        let is_lost = match after.as_ref().is_some_and(|it| it.line.len() <= PLAIN_LOSS) {
            true => self.prove(board, me).is_some_and(|it| it.value() == Value::Loss),
            false => ![self, search].iter().all(|it| it.has_hope(board, me, |_| true)),
        };
        match value {
            _ if is_lost => Fault::TooLate,
            Some(Value::Loss) => Fault::MissesDefence,
            None if judge.loses(board, me, point) => Fault::MissesDefence,
            _ => Fault::None,
        }
    }
}
