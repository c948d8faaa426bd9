//! Lines: the places where a game can be won.

use tictactoe_domain::{Board, Cell, Player, Rules};

/// One step along a row, a column and each diagonal, as (right, up).
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Cells in a straight row. The board's own lines are just as long as it takes to win.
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

    /// Every line of the board, by its first cell in reading order.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        rules.size().cells().flat_map(move |first| Self::starting_in(rules, first))
    }

    /// The lines along `step` that hold `cell`.
    pub(crate) fn through(
        rules: Rules,
        cell: Cell,
        step: (isize, isize),
    ) -> impl Iterator<Item = Self> {
        (0..rules.in_a_row().cast_signed()).filter_map(move |back| {
            Self::new(rules, cell.offset(-back * step.0, -back * step.1)?, step)
        })
    }

    fn starting_in(rules: Rules, first: Cell) -> impl Iterator<Item = Self> {
        DIRECTIONS.into_iter().filter_map(move |step| Self::new(rules, first, step))
    }

    /// The unbroken run of `player`'s marks through their own `cell`, however long.
    #[inline]
    pub(crate) fn run_through(
        cell: Cell,
        step: (isize, isize),
        player: Player,
        board: &Board,
    ) -> Self {
        let is_own = |cell: &Cell| board.marks(player).contains(*cell);
        let mut run = Self { first: cell, step, length: 1 };
        while let Some(first) = run.cell(-1).filter(is_own) {
            run = Self { first, length: run.length + 1, step };
        }
        while run.cell(run.length).filter(is_own).is_some() {
            run.length += 1;
        }
        run
    }

    pub(crate) fn len(self) -> usize {
        self.length.cast_unsigned()
    }

    /// This line if it is not dead, else the next of [`all`](Self::all) that is not. Dead lines stay
    /// dead, so earlier ones need no look.
    pub(crate) fn or_next_alive(self, board: &Board) -> Option<Self> {
        let (rules, is_alive) = (board.rules(), |line: &Self| line.state(board) != LineState::Dead);
        Some(self).filter(is_alive).or_else(|| {
            let later_cells = rules.size().cells().skip_while(|&cell| cell != self.first);
            later_cells.flat_map(|first| Self::starting_in(rules, first)).find(is_alive)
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
        let count =
            |player| self.cells().filter(|&cell| board.marks(player).contains(cell)).count();
        let is_open = |player| !self.is_spoiled_for(player, board);
        match (count(Player::X), count(Player::O)) {
            (0, 0) if is_open(Player::X) || is_open(Player::O) => LineState::Empty,
            (marks @ 1.., 0) if is_open(Player::X) => LineState::Held(Player::X, marks),
            (0, marks @ 1..) if is_open(Player::O) => LineState::Held(Player::O, marks),
            _ => LineState::Dead,
        }
    }
}
