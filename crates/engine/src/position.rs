//! The rules. A position is an immutable value, and playing gives a new one.

use tictactoe_domain::{Board, Cell, CellSet, Player, Record, Refusal, Rules, StartError, View};

use crate::line::{Line, LineState};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    view: View,
    /// How many lines are not dead.
    live_lines: usize,
}

impl Position {
    /// The empty board. X moves first.
    pub(crate) fn new(rules: Rules) -> Result<Self, StartError> {
        if !knows(rules) {
            return Err(StartError::UnknownRules);
        }
        let view = View::in_play(Board::empty(rules), Player::X, rules.size().cells().collect());
        Ok(Self { view, live_lines: Line::all(rules).count() })
    }

    /// The position after the player to move marks `cell`.
    pub(crate) fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        let player = self.view.status().to_move().ok_or(Refusal::GameOver)?;
        let (rules, before) = (self.view.rules(), self.view.board());
        let board = before.with_mark(cell, player)?;

        let mut live_lines = self.live_lines;
        let mut winning_cells = CellSet::default();
        Line::affected_by(rules, cell).for_each(|line| match line.state(&board) {
            LineState::Held(_, marks) if marks == rules.in_a_row() => {
                winning_cells.extend(line.cells());
            }
            LineState::Dead if line.state(before) != LineState::Dead => live_lines -= 1,
            _ => {}
        });

        let mut free_cells = *self.view.legal_cells();
        free_cells.remove(cell);
        let view = if !winning_cells.is_empty() {
            View::won(board, player, winning_cells)
        } else if free_cells.is_empty() {
            View::drawn(board)
        } else {
            View::in_play(board, player.opponent(), free_cells).with_winnable(live_lines > 0)
        };
        Ok(Self { view: view.with_last_move(Some(cell)), live_lines })
    }

    /// The position after `player` gives up, which either may do at any time before the end.
    pub(crate) fn resign(&self, player: Player) -> Result<Self, Refusal> {
        self.view.status().to_move().ok_or(Refusal::GameOver)?;
        Ok(Self { view: self.view.resigned_by(player), ..*self })
    }

    /// The position that `record` leads to. `passed` is given each one before it, in order.
    pub(crate) fn after(record: &Record, mut passed: impl FnMut(Self)) -> Result<Self, StartError> {
        let mut position = Self::new(record.rules())?;
        for (number, &cell) in (1..).zip(record.moves()) {
            let illegal = |refusal| StartError::IllegalMove { number, cell, refusal };
            let next = position.play(cell).map_err(illegal)?;
            passed(std::mem::replace(&mut position, next));
        }
        match record.resigned() {
            Some(player) => position.resign(player).map_err(|_| StartError::LateResignation),
            None => Ok(position),
        }
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }
}

/// False for rules with an option that is newer than this crate, which it must not ignore.
pub(crate) fn knows(rules: Rules) -> bool {
    Rules::new(rules.size(), rules.in_a_row()).is_ok_and(|r| r.with_exact(rules.exact()) == rules)
}
