//! The rules. A position is an immutable value, and playing gives a new one.

use tictactoe_domain::{
    Board, Cell, CellSet, Outcome, Player, Record, Refusal, Rules, StartError, Swap2, Variant, View,
};

use super::line::Line;
use super::renju;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    view: View,
    /// The first line that is not dead. One is enough to show that somebody can still win.
    live_line: Option<Line>,
}

impl Position {
    /// A position with no last move. Nobody may have won it.
    pub(crate) fn new(board: Board, to_move: Player) -> Result<Self, StartError> {
        let rules = board.rules();
        if !knows(rules) {
            return Err(StartError::UnknownRules);
        }
        let mut free_cells: CellSet = rules.size().cells().collect();
        for player in Player::BOTH {
            for cell in board.marks(player).iter() {
                if !winning_cells(&board, cell, player).is_empty() {
                    return Err(StartError::WonSetup(player));
                }
                free_cells.remove(cell);
            }
        }
        let live_line = Line::all(rules).next().and_then(|line| line.or_next_alive(&board));
        let view = unwon(board, to_move, free_cells).with_winnable(live_line.is_some());
        Ok(Self { view, live_line })
    }

    /// The position after the player to move marks `cell`. They win if that makes a winning run in
    /// any direction. It is inlined with its parts, as copying a position takes longer than the rules.
    #[inline(always)]
    pub(crate) fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        let player = self.view.status().to_move().ok_or(Refusal::GameOver)?;
        let board = self.view.board().with_mark(cell, player)?;
        let mut free_cells = *self.view.legal_cells();
        for forbidden in self.view.forbidden() {
            if forbidden.cell == cell {
                return Err(forbidden.refusal);
            }
            free_cells.insert(forbidden.cell);
        }
        free_cells.remove(cell);

        let live_line = match self.live_line {
            Some(line) if line.is_aligned_with(cell) => line.or_next_alive(&board),
            untouched => untouched,
        };
        let winning_cells = winning_cells(&board, cell, player);
        let view = match winning_cells.is_empty() {
            true => unwon(board, player.opponent(), free_cells),
            false => View::won(board, player, winning_cells),
        };
        let view = view.with_winnable(live_line.is_some()).with_last_move(Some(cell));
        Ok(Self { view, live_line })
    }

    /// The position after an `ending` is declared, which may be at any time before the end.
    pub(crate) fn end(&self, ending: Outcome) -> Result<Self, Refusal> {
        self.view.status().to_move().ok_or(Refusal::GameOver)?;
        if ending.is_by_move() {
            return Err(Refusal::Unavailable);
        }
        Ok(Self { view: self.view.ended_by(ending), ..*self })
    }

    /// The position that `record` leads to. `passed` is given each one before it, in order.
    pub(crate) fn after(record: &Record, passed: impl FnMut(Self)) -> Result<Self, StartError> {
        Self::new(record.starting_board(), record.first_player())?.play_on(record, 0, passed)
    }

    /// The same without those before it. Listing renju's forbidden cells is slow, so that is not done
    /// while the moves are legal and the game goes on.
    pub(crate) fn last(record: &Record) -> Result<Self, StartError> {
        let (mut board, mut player) = (record.starting_board(), record.first_player());
        if !is_restricted(Player::X, board.rules()) {
            return Self::after(record, drop);
        }
        // A move may spoil a set-up's five, which has won all the same.
        Self::new(board.clone(), Player::O)?;
        let mut played = 0;
        for &cell in &record.moves()[..record.moves().len().saturating_sub(1)] {
            let is_forbidden =
                is_restricted(player, board.rules()) && renju::forbidden(&board, cell).is_some();
            match board.with_mark(cell, player) {
                Ok(next) if !is_forbidden && winning_cells(&next, cell, player).is_empty() => {
                    (board, player, played) = (next, player.opponent(), played + 1);
                }
                _ => break,
            }
        }
        Self::new(board, player)?.play_on(record, played, drop)
    }

    /// Plays the rest of `record`, of which this position has `played` moves.
    fn play_on(
        self,
        record: &Record,
        played: usize,
        mut passed: impl FnMut(Self),
    ) -> Result<Self, StartError> {
        let mut position = self;
        for (number, &cell) in (1..).zip(record.moves()).skip(played) {
            let illegal = |refusal| StartError::IllegalMove { number, cell, refusal };
            let next = position.play(cell).map_err(illegal)?;
            passed(std::mem::replace(&mut position, next));
        }
        if let Some(stones) = record.swap2_in_progress().map(Swap2::stones)
            && let Some(&cell) = record.moves().get(stones)
        {
            let (number, refusal) = (stones + 1, Refusal::ChoiceDue);
            return Err(StartError::IllegalMove { number, cell, refusal });
        }
        match record.ending() {
            Some(ending) => position.end(ending).map_err(|_| StartError::LateResignation),
            None => Ok(position),
        }
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }
}

/// Those of each winning run through `player`'s mark in `cell`.
#[inline(always)]
fn winning_cells(board: &Board, cell: Cell, player: Player) -> CellSet {
    let mut cells = CellSet::default();
    for run in Line::runs_through(cell, player, board) {
        if run.wins(player, board) {
            cells.extend(run.cells());
        }
    }
    cells
}

/// A board that nobody has won goes to `player`. If they have no move, it is a draw.
#[inline(always)]
fn unwon(board: Board, player: Player, free_cells: CellSet) -> View {
    if free_cells.is_empty() {
        return View::drawn(board);
    }
    if !is_restricted(player, board.rules()) {
        return View::in_play(board, player, free_cells);
    }
    let forbidden = renju::all_forbidden(&board, &free_cells);
    if forbidden.len() == free_cells.len() {
        return View::without_move(board);
    }
    View::in_play(board, player, free_cells).with_forbidden(forbidden)
}

/// Whether an empty cell can be forbidden to `player`.
#[inline]
pub(crate) fn is_restricted(player: Player, rules: Rules) -> bool {
    rules.variant() == Variant::Renju && player == Player::X
}

/// False for rules with an option that is newer than this crate, which it must not ignore.
pub(crate) fn knows(rules: Rules) -> bool {
    is_one_of(&[Variant::Freestyle, Variant::Standard, Variant::Renju, Variant::Caro], rules)
}

/// Whether `rules` are one of `variants` and have no other option. Code names what it handles, so
/// that a new option switches it off.
pub(crate) fn is_one_of(variants: &[Variant], rules: Rules) -> bool {
    variants.contains(&rules.variant())
        && rules.with_variant(Variant::Freestyle) == Rules::new(rules.size(), rules.in_a_row())
}
