//! Finding something true and visible to say about a bad move.

use tictactoe_domain::{Board, Cell, Player, Tactic, Value, Why};

use super::study::Outlook;
use crate::computer::board::{PatternBoard, Point, Shape, Threat};
use crate::computer::eval::{Evaluation, Moves};
use crate::rules::line::{DIRECTIONS, Line};

/// A threat that a move left standing, where a block would have made the game last longer.
#[derive(Clone, Copy)]
pub(super) struct Danger {
    pub(super) block: Point,
    pub(super) why: Why,
}

impl Danger {
    /// Of several blocks it names `best`, if that is one.
    pub(super) fn unanswered(
        board: &mut PatternBoard,
        marks: &Board,
        me: Player,
        played: Point,
        best: Option<Point>,
    ) -> Option<Self> {
        let you = me.opponent();
        if board.has_five(you) {
            let blocks: Vec<Point> = board.blocks(me).collect();
            let block = best.filter(|best| blocks.contains(best)).or(blocks.first().copied())?;
            let five =
                board.with_mark(played, me, |board| board.points_making(Threat::Five, you).next());
            return Some(Self { block, why: Why::LeavesWin(board.cell(five?)?) });
        }
        (marks.rules().in_a_row() > 3 && board.has_fork(you)).then_some(())?;
        let open_four = |board: &mut PatternBoard| {
            let forks = board.forks(you);
            let direction =
                |point| board.shapes(point, you).iter().position(|&shape| shape == Shape::OpenFour);
            forks.into_iter().find_map(|point| Some((board.cell(point)?, direction(point)?)))
        };
        // A four of one's own must be answered first, and so leaves nothing standing yet.
        let is_four = board.threat(played, me) >= Threat::Four;
        let (cell, direction) = board.with_mark(played, me, open_four).filter(|_| !is_four)?;
        let mut moves = Moves::making(board, &Evaluation::of(board), Threat::Four, me);
        let tries: Vec<Point> = std::iter::from_fn(|| Some(moves.next(board)?.0)).collect();
        let block = best
            .into_iter()
            .chain(tries)
            .find(|&point| board.with_mark(point, me, |board| board.forks(you).is_empty()))?;
        let needed = marks.rules().in_a_row() - 2;
        let held = |line: Line| {
            line.cells().filter(|&cell| marks.mark(cell).is_some()).collect::<Vec<Cell>>()
        };
        let threes = Line::through(marks.rules(), cell, DIRECTIONS[direction])
            .filter(|line| line.held_by(you, marks) == Some(needed));
        // Two lines that share their marks are what makes a three open.
        let threes: Vec<Vec<Cell>> = threes.map(held).collect();
        let three = threes.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| &pair[0])?;
        Some(Self { block, why: Why::LeavesOpenThree(*three.first()?, *three.last()?) })
    }
}

fn tactic(threat: Threat) -> Option<Tactic> {
    Some(match threat {
        Threat::Five => Tactic::Win(Some(1)),
        Threat::Fork => Tactic::Fork,
        Threat::FourThree => Tactic::FourThree,
        Threat::Four => Tactic::Four,
        Threat::DoubleThree => Tactic::DoubleThree,
        Threat::Three => Tactic::OpenThree,
        Threat::Near | Threat::None => return None,
    })
}

/// The most telling fact about playing `played` in place of `better`.
pub(super) fn explain(
    board: &mut PatternBoard,
    marks: &Board,
    me: Player,
    [played, better]: [Point; 2],
    [before, after]: [Outlook; 2],
) -> Option<Why> {
    if before.chance.value() == Value::Win {
        return Some(Why::Misses(Tactic::Win(before.moves)));
    }
    let you = me.opponent();
    // The names of threes mean little where three in a row win.
    let has_threes = marks.rules().in_a_row() > 3;
    let named = |threat| tactic(threat).filter(|_| has_threes || threat >= Threat::Fork);
    let threats = |board: &mut PatternBoard| {
        (0..board.area()).map(|point| board.legal_threat(point, you)).collect::<Vec<_>>()
    };
    let [now, otherwise] = [played, better].map(|point| board.with_mark(point, me, threats));
    let is_free_to_choose = board.threat(played, me) < Threat::Four;
    let allowed = |point: Point| {
        let is_new =
            now[point] > otherwise[point] && (is_free_to_choose || after.best == Some(point));
        Some(Why::Allows(named(now[point]).filter(|_| is_new)?, board.cell(point)?))
    };
    let is_double = |&point: &Point| {
        matches!(now[point], Threat::DoubleThree | Threat::FourThree | Threat::Fork | Threat::Five)
    };
    let forced_win = after.best.filter(|_| after.chance.value() == Value::Win);
    let forced_win = forced_win
        .and_then(|point| Some(Why::Allows(Tactic::Win(after.moves), board.cell(point)?)));
    let missed = named(board.legal_threat(better, me))
        .filter(|_| board.legal_threat(better, me) > board.legal_threat(played, me))
        .map(Why::Misses);
    let cell = board.cell(better)?;
    let directions = |player| {
        let is_held = |line: Line| line.held_by(player, marks) > Some(0);
        DIRECTIONS
            .into_iter()
            .filter(|&step| Line::through(marks.rules(), cell, step).any(is_held))
            .count()
    };
    let why = after
        .best
        .filter(is_double)
        .and_then(allowed)
        .or(forced_win)
        .or(after.best.and_then(allowed));
    let why = why.or_else(|| (0..board.area()).filter(is_double).find_map(allowed)).or(missed);
    Some(why.unwrap_or_else(|| Why::PassesUp(directions(me), directions(you))))
}
