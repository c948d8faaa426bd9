//! The play that the search expects.

use tictactoe_domain::Player;

use super::table::Table;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::eval::last_resort;

/// Each move of a line can then be shown as one digit.
pub(crate) const LONGEST_LINE: usize = 9;

/// The play that is expected from `first` on: forced moves, and otherwise what `table` holds.
pub(super) fn line(
    board: &mut PatternBoard,
    me: Player,
    first: Point,
    table: &Table,
) -> Vec<Point> {
    let mut line = Vec::new();
    extend(&mut line, board, me, first, table);
    line
}

fn extend(
    line: &mut Vec<Point>,
    board: &mut PatternBoard,
    player: Player,
    point: Point,
    table: &Table,
) {
    line.push(point);
    if line.len() == LONGEST_LINE || board.threat(point, player) == Threat::Five {
        return;
    }
    board.with_mark(point, player, |board| {
        let next = player.opponent();
        let forced = forced_reply(board, next);
        let is_playable = |&best: &Point| board.is_free(best) && board.is_legal(best, next);
        let stored = || table.get(board.key(next), 0).best.filter(is_playable);
        if let Some(reply) = forced.or_else(stored) {
            extend(line, board, next, reply, table);
        }
    });
}

/// A win, a block, or else a fork.
fn forced_reply(board: &mut PatternBoard, me: Player) -> Option<Point> {
    let win = board.points_making(Threat::Five, me).next();
    win.or_else(|| match board.has_five(me.opponent()) {
        false => board.first_fork(me),
        true => board.blocks(me).next().or_else(|| last_resort(board, me)),
    })
}
