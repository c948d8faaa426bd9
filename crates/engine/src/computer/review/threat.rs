//! Moves that leave the opponent's threat standing.

use tictactoe_domain::{Player, Shape, Tactic, Why};

use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::eval::{Evaluation, Moves};
use crate::computer::naming::threats;

/// Whether the move makes a four that is simply blocked, and does nothing about the opponent's most urgent threat.
pub(super) fn is_idle_four(board: &mut PatternBoard, me: Player, point: Point) -> bool {
    let you = me.opponent();
    if board.legal_threat(point, me) != Threat::Four || board.has_five(you) {
        return false;
    }
    let urgent = threats(board, you).into_iter().next();
    board.with_mark(point, me, |board| {
        board.blocks(you).next().is_some()
            && urgent.is_none_or(|urgent| threats(board, you).contains(&urgent))
    })
}

/// A four or an open three that a move left standing, where a block would have made the game last longer.
pub(super) struct Unanswered {
    pub(super) block: Point,
    pub(super) why: Why,
    pub(super) shape: Option<Shape>,
}

impl Unanswered {
    /// Of several blocks it names `best`, if that is one.
    pub(super) fn by(
        played: Point,
        board: &mut PatternBoard,
        me: Player,
        best: Option<Point>,
    ) -> Option<Self> {
        let you = me.opponent();
        let standing = |board: &mut PatternBoard| {
            board.with_mark(played, me, |board| threats(board, you).into_iter().next())
        };
        if board.has_five(you) {
            let blocks: Vec<Point> = board.blocks(me).collect();
            let block = best.filter(|best| blocks.contains(best)).or(blocks.first().copied())?;
            let five =
                board.with_mark(played, me, |board| board.points_making(Threat::Five, you).next());
            return Some(Self {
                block,
                why: Why::LeavesWin(board.cell(five?)?),
                shape: standing(board),
            });
        }
        // A four of one's own must be answered first, and so leaves nothing standing yet.
        (board.has_fork(you) && board.threat(played, me) < Threat::Four).then_some(())?;
        let three = standing(board).filter(|shape| shape.tactic == Tactic::OpenThree)?;
        let mut moves = Moves::making(board, &Evaluation::of(board), Threat::Four, me);
        let tries: Vec<Point> = std::iter::from_fn(|| Some(moves.next(board)?.0)).collect();
        let block = best
            .into_iter()
            .chain(tries)
            .find(|&point| board.with_mark(point, me, |board| board.first_fork(you).is_none()))?;
        let [first, last] = three.ends().next()?;
        Some(Self { block, why: Why::LeavesOpenThree(first, last), shape: Some(three) })
    }
}
