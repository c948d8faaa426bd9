//! The puzzles in a game: wins that a player missed, and forced wins that they could have stopped.

use tictactoe_domain::{Cancel, Player, Record, Value, View};

use super::examine::{ESTIMATE_WORK, Examiner, GLANCE_WORK, VERDICT_WORK};
use super::judge::Finding;
use super::task::Task;
use crate::computer::board::{PatternBoard, Point};
use crate::rules::position::Position;

const CLOSER_WORK: u64 = 8 * GLANCE_WORK;
/// More from one game would be the same oversight again.
const MOST: usize = 3;
/// In plies. A longer win is nothing that a player overlooks.
const LONGEST_WIN: usize = 15;
/// A win of more plies was not missed if the move still has such a chance, as it may well win too.
const PLAIN_WIN: usize = 5;
const STILL_WINNING: u8 = 90;

/// Each with the number of `me`'s move and the position before it, from the end of the game back.
pub(crate) fn missed(
    record: &Record,
    me: Player,
    cancel: &Cancel,
) -> impl Iterator<Item = (usize, View, Task)> {
    let mut views = Vec::new();
    // The positions before an illegal move are still good.
    let _ = Position::after(record, |position| views.push(position.view().clone()));
    let (glance, mut answers) = (Examiner { cancel, work: GLANCE_WORK }, Vec::new());
    let moves = views.into_iter().zip(record.moves()).enumerate().rev();
    let own = moves.filter(move |(_, (view, _))| view.status().to_move() == Some(me));
    let mut is_next_lost = false;
    let found =
        own.take_while(|_| !cancel.is_cancelled()).filter_map(move |(index, (view, &cell))| {
            let board = &mut PatternBoard::of(view.board());
            let point = board.point(cell)?;
            // Where nothing helped any more, the move before has likely lost the game, by a longer proof.
            let examiner = if std::mem::take(&mut is_next_lost) {
                glance.with_work(CLOSER_WORK)
            } else {
                glance
            };
            let after = examiner.prove_move(board, me, point).map(|it| (it.value(), it.line.len()));
            let task = match after {
                Some((Value::Win, _)) => None,
                _ if let Some(attack) =
                    glance.attack(board, me).filter(|it| it.solution.len() <= LONGEST_WIN) =>
                {
                    glance.is_missed(&attack, board, me, point).then_some(attack)
                }
                Some((Value::Loss, ..=LONGEST_WIN)) => {
                    let defence = glance.defence_against(point, board, me);
                    is_next_lost = defence.is_none();
                    defence
                }
                _ => None,
            }?;
            let answer = (task.kind.is_defence(), task.solution[0]);
            (!answers.contains(&answer)).then(|| answers.push(answer))?;
            Some((index + 1, view, task))
        });
    found.take(MOST)
}

impl Examiner<'_> {
    /// Whether the move in `point` gives up the `attack`, so that it would be judged wrong.
    fn is_missed(self, attack: &Task, board: &mut PatternBoard, me: Player, point: Point) -> bool {
        let may_win = attack.solution.len() > PLAIN_WIN
            && (self.with_work(ESTIMATE_WORK).estimate_move(board, me, point))
                .is_some_and(|it| it.chance.percent() >= STILL_WINNING);
        let judge = self.with_work(VERDICT_WORK);
        !may_win && matches!(judge.try_move(attack.kind, board, me, point), Finding::Fails(_))
    }

    /// What would have held in place of the move in `point`, which loses.
    fn defence_against(self, point: Point, board: &mut PatternBoard, me: Player) -> Option<Task> {
        let is_lost = match board.has_five(me.opponent()) {
            true => board.blocks(me).any(|block| block == point),
            false => self.prove(board, me).is_some_and(|it| it.value() == Value::Loss),
        };
        (!is_lost).then(|| self.with_work(VERDICT_WORK).defence(board, me))?
    }
}
