//! The moves of a proved win, in turn.

use std::rc::Rc;

use tictactoe_domain::Player;

use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::eval::last_resort;

/// It grows at the front as a search returns, and lines that end alike share their ends. It may stop
/// at the last threat, which nothing can answer.
#[derive(Clone, Default)]
pub(super) struct Line(Option<Rc<(Point, Line)>>);

impl Line {
    pub(super) fn preceded_by(self, point: Point) -> Self {
        Self(Some(Rc::new((point, self))))
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        std::iter::successors(self.0.as_deref(), |(_, rest)| rest.0.as_deref())
            .map(|&(point, _)| point)
    }

    /// All its moves up to the winning one, with `mover` to begin.
    pub(super) fn played_out(&self, board: &mut PatternBoard, mover: Player) -> Vec<Point> {
        let mut played = Vec::new();
        play_out(&mut self.points(), board, mover, &mut played);
        played
    }
}

fn play_out(
    line: &mut dyn Iterator<Item = Point>,
    board: &mut PatternBoard,
    mover: Player,
    played: &mut Vec<Point>,
) {
    if let Some(five) = board.points_making(Threat::Five, mover).next() {
        return played.push(five);
    }
    if let Some(point) = line.next().or_else(|| last_resort(board, mover)) {
        played.push(point);
        board.with_mark(point, mover, |board| play_out(line, board, mover.opponent(), played));
    }
}
