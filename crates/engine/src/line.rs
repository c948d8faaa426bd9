//! Lines: the places where a game can be won.

use tictactoe_domain::{Board, Cell, Player, Rules};

/// One step along a row, a column and each diagonal, as (right, up).
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Just as many cells in a straight row as it takes to win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    first: Cell,
    step: (isize, isize),
    length: isize,
}

/// What a line still offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineState {
    Empty,
    /// It has this many marks of one player, who can still win by it.
    Held(Player, usize),
    /// Nobody can win by it any more.
    Dead,
}

impl Line {
    /// The line from `first`, if it fits on the board.
    fn new(rules: Rules, first: Cell, step: (isize, isize)) -> Option<Self> {
        let line = Self { first, step, length: rules.in_a_row() as isize };
        let last = line.cell(line.length - 1)?;
        (rules.size().contains(first) && rules.size().contains(last)).then_some(line)
    }

    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let from =
            move |first| DIRECTIONS.into_iter().filter_map(move |s| Self::new(rules, first, s));
        rules.size().cells().flat_map(from)
    }

    /// The lines that a mark in `cell` can change: those through it and, under the exact rule,
    /// those that it flanks.
    pub(crate) fn affected_by(rules: Rules, cell: Cell) -> impl Iterator<Item = Self> {
        let flank = isize::from(rules.exact());
        DIRECTIONS.into_iter().flat_map(move |(right, up)| {
            (-flank..rules.in_a_row() as isize + flank).filter_map(move |back| {
                Self::new(rules, cell.offset(-right * back, -up * back)?, (right, up))
            })
        })
    }

    fn cell(self, steps: isize) -> Option<Cell> {
        self.first.offset(self.step.0 * steps, self.step.1 * steps)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).filter_map(move |steps| self.cell(steps))
    }

    /// The cells just beyond its ends. They may be off the board.
    pub(crate) fn flanks(self) -> impl Iterator<Item = Cell> {
        [-1, self.length].into_iter().filter_map(move |steps| self.cell(steps))
    }

    /// Under the exact rule, a player's own mark on a flank would make the run too long.
    pub(crate) fn is_spoiled_for(self, player: Player, board: &Board) -> bool {
        board.rules().exact() && self.flanks().any(|cell| board.mark(cell) == Some(player))
    }

    pub(crate) fn state(self, board: &Board) -> LineState {
        let mut marks = self.cells().filter_map(|cell| board.mark(cell));
        let Some(holder) = marks.next() else {
            let spoiled = Player::BOTH.iter().all(|&player| self.is_spoiled_for(player, board));
            return if spoiled { LineState::Dead } else { LineState::Empty };
        };
        match marks.try_fold(1, |count, mark| (mark == holder).then_some(count + 1)) {
            Some(count) if !self.is_spoiled_for(holder, board) => LineState::Held(holder, count),
            _ => LineState::Dead,
        }
    }
}
