//! Lines: the places where a game can be won.

use tictactoe_domain::{Board, Cell, Player, Rules, Variant};

/// One step along a row, a column and each diagonal, as (right, up).
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Whether a run that is too long fails to win for `player`.
#[inline]
pub(crate) fn is_exact_for(player: Player, rules: Rules) -> bool {
    rules.exact() || (rules.variant() == Variant::Renju && player == Player::X)
}

/// Cells in a straight row. The board's own lines are just as long as it takes to win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    first: Cell,
    step: (isize, isize),
    length: isize,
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

    /// The unbroken run of `player`'s marks through `cell`, which is taken to be theirs.
    #[inline]
    pub(crate) fn run_through(
        cell: Cell,
        step: (isize, isize),
        player: Player,
        board: &Board,
    ) -> Self {
        Self { first: cell, step, length: 1 }.extended(player, board)
    }

    /// That run in each direction.
    #[inline]
    pub(crate) fn runs_through(
        cell: Cell,
        player: Player,
        board: &Board,
    ) -> impl Iterator<Item = Self> {
        DIRECTIONS.iter().map(move |&step| Self::run_through(cell, step, player, board))
    }

    /// These cells, and `player`'s marks that go on from them at either end.
    #[inline]
    fn extended(mut self, player: Player, board: &Board) -> Self {
        let is_own = |cell: &Cell| board.marks(player).contains(*cell);
        while let Some(first) = self.cell(-1).filter(is_own) {
            self = Self { first, length: self.length + 1, ..self };
        }
        while self.cell(self.length).filter(is_own).is_some() {
            self.length += 1;
        }
        self
    }

    /// Whether this whole run of `player`'s marks wins.
    #[inline]
    pub(crate) fn wins(self, player: Player, board: &Board) -> bool {
        let (rules, needed) = (board.rules(), board.rules().in_a_row());
        let is_blocked = || {
            self.flanks().filter(|&cell| board.mark(cell) == Some(player.opponent())).count() == 2
        };
        self.len() >= needed
            && (self.len() == needed || !is_exact_for(player, rules))
            && !(rules.variant() == Variant::Caro && is_blocked())
    }

    pub(crate) fn step(self) -> (isize, isize) {
        self.step
    }

    pub(crate) fn len(self) -> usize {
        self.length.cast_unsigned()
    }

    /// Whether `cell` is in this line, or would be if that went on. No other cell's mark matters to it.
    #[inline]
    pub(crate) fn is_aligned_with(self, cell: Cell) -> bool {
        let right = cell.column().cast_signed() - self.first.column().cast_signed();
        let up = cell.row().cast_signed() - self.first.row().cast_signed();
        right * self.step.1 == up * self.step.0
    }

    /// This line if somebody can still win by it, else the next such of [`all`](Self::all). Dead
    /// lines stay dead, so earlier ones need no look.
    pub(crate) fn or_next_alive(self, board: &Board) -> Option<Self> {
        let rules = board.rules();
        let is_alive = |line: &Self| Player::BOTH.iter().any(|&it| line.is_open_to(it, board));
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

    pub(crate) fn free_flanks(self, board: &Board) -> impl Iterator<Item = Cell> {
        self.flanks()
            .filter(|&cell| board.rules().size().contains(cell) && board.mark(cell).is_none())
    }

    /// Whether `player` would win if given its empty cells.
    #[inline]
    pub(crate) fn is_open_to(self, player: Player, board: &Board) -> bool {
        self.cells().all(|cell| !board.marks(player.opponent()).contains(cell))
            && (board.rules().variant() == Variant::Freestyle
                || self.extended(player, board).wins(player, board))
    }
}
