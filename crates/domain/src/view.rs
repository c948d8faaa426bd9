use std::sync::Arc;

use crate::{Board, Cell, CellSet, Forbidden, Outcome, Player, Rules, Status};

/// A picture of a game: all that a front end needs, so that it never reasons about rules.
///
/// Engines build views. Anyone else may too, but a view cannot be played on, and nothing turns one
/// into a game. The constructors keep the parts in step: a finished game has no legal cell, and
/// only a game won by a line has winning cells. An engine must follow each constructor with
/// [`with_last_move`](Self::with_last_move), and for a game in play, with
/// [`with_winnable`](Self::with_winnable) and in renju [`with_forbidden`](Self::with_forbidden).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    board: Board,
    status: Status,
    /// The legal cells while the game is in play, and after it any winning ones.
    cells: CellSet,
    last_move: Option<Cell>,
    winnable: bool,
    /// `None` in place of an empty list, as a view is built and dropped on every move.
    forbidden: Option<Arc<[Forbidden]>>,
}

impl View {
    /// A game in which `to_move` may play any of `legal_cells`.
    #[inline]
    pub fn in_play(board: Board, to_move: Player, legal_cells: CellSet) -> Self {
        let status = Status::ToMove(to_move);
        Self { board, status, cells: legal_cells, last_move: None, winnable: true, forbidden: None }
    }

    /// A game that `winner` has won with `winning_cells`.
    #[inline]
    pub fn won(board: Board, winner: Player, winning_cells: CellSet) -> Self {
        Self::over(board, Outcome::Line { winner }, winning_cells)
    }

    /// A game that has filled the board without a winner.
    #[inline]
    pub fn drawn(board: Board) -> Self {
        Self::over(board, Outcome::FullBoard, CellSet::EMPTY)
    }

    /// A game that is drawn because every empty cell is forbidden to the player who would move.
    pub fn without_move(board: Board) -> Self {
        Self::over(board, Outcome::NoMove, CellSet::EMPTY)
    }

    #[inline]
    fn over(board: Board, outcome: Outcome, cells: CellSet) -> Self {
        let status = Status::Over(outcome);
        Self { board, status, cells, last_move: None, winnable: false, forbidden: None }
    }

    /// This board and last move, after `player` has resigned. Any other ending is replaced.
    #[must_use]
    pub fn resigned_by(&self, player: Player) -> Self {
        self.ended_by(Outcome::Resignation { winner: player.opponent() })
    }

    /// The same for any [declared ending](crate::Record::ending). One that a move brings about changes nothing.
    #[must_use]
    pub fn ended_by(&self, outcome: Outcome) -> Self {
        if outcome.is_by_move() {
            return self.clone();
        }
        Self::over(self.board.clone(), outcome, CellSet::EMPTY).with_last_move(self.last_move)
    }

    /// Sets the [`last_move`](Self::last_move), which is `None` at first.
    #[inline]
    #[must_use]
    pub fn with_last_move(mut self, cell: Option<Cell>) -> Self {
        self.last_move = cell;
        self
    }

    /// Sets [`winnable`](Self::winnable), which is true at first for a game in play. A finished
    /// game stays unwinnable.
    #[inline]
    #[must_use]
    pub fn with_winnable(mut self, winnable: bool) -> Self {
        self.winnable = winnable && self.status.to_move().is_some();
        self
    }

    /// Sets the [`forbidden`](Self::forbidden) cells, and takes them out of the legal ones. A
    /// finished game has none.
    #[must_use]
    pub fn with_forbidden(mut self, forbidden: Vec<Forbidden>) -> Self {
        if self.status.to_move().is_some() {
            forbidden.iter().for_each(|it| self.cells.remove(it.cell));
            self.forbidden = (!forbidden.is_empty()).then(|| forbidden.into());
        }
        self
    }

    /// The marks.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// Who is to move, or how the game ended.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Exactly the cells that a turn accepts, unless [a choice is due](crate::Record::due_choices): the empty
    /// ones that are not [`forbidden`](Self::forbidden), and none once the game is over.
    pub const fn legal_cells(&self) -> &CellSet {
        if self.status.to_move().is_some() { &self.cells } else { &CellSet::EMPTY }
    }

    /// The empty cells that the player to move may not mark, in reading order.
    #[inline]
    pub fn forbidden(&self) -> &[Forbidden] {
        self.forbidden.as_deref().unwrap_or_default()
    }

    /// Every cell of every winning run, as one move can finish several. Empty unless a line won.
    pub const fn winning_cells(&self) -> &CellSet {
        if self.status.to_move().is_none() { &self.cells } else { &CellSet::EMPTY }
    }

    /// The newest move on the board.
    pub const fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    /// Whether the game is in play and some line can still be completed: a player who was given
    /// all of that line's empty cells would win by it. Turn order is not taken into account.
    pub const fn winnable(&self) -> bool {
        self.winnable
    }
}
