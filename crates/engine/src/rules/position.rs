//! The rules. A position is an immutable value, and playing gives a new one.

use tictactoe_domain::{Board, Cell, Player, Record, Refusal, Rules, StartError, View};

use super::line::{DIRECTIONS, Line};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    view: View,
    /// The first line that is not dead. One is enough to show that somebody can still win.
    live_line: Option<Line>,
}

impl Position {
    /// The empty board. X moves first.
    pub(crate) fn new(rules: Rules) -> Result<Self, StartError> {
        if !knows(rules) {
            return Err(StartError::UnknownRules);
        }
        let view = View::in_play(Board::empty(rules), Player::X, rules.size().cells().collect());
        Ok(Self { view, live_line: Line::all(rules).next() })
    }

    /// The position after the player to move marks `cell`. They win if that makes a long enough run
    /// of their marks in any direction. If not, a full board is a draw, and any other goes to the
    /// opponent.
    pub(crate) fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        let player = self.view.status().to_move().ok_or(Refusal::GameOver)?;
        let board = self.view.board().with_mark(cell, player)?;

        let (rules, needed) = (board.rules(), board.rules().in_a_row());
        let wins = |run: &Line| run.len() == needed || (run.len() > needed && !rules.exact());
        let runs = DIRECTIONS.map(|step| Line::run_through(cell, step, player, &board));
        let mut free_cells = *self.view.legal_cells();
        free_cells.remove(cell);
        let live_line = self.live_line.and_then(|line| line.or_next_alive(&board));

        let view = if runs.iter().any(wins) {
            View::won(board, player, runs.into_iter().filter(wins).flat_map(Line::cells).collect())
        } else if free_cells.is_empty() {
            View::drawn(board)
        } else {
            View::in_play(board, player.opponent(), free_cells).with_winnable(live_line.is_some())
        };
        Ok(Self { view: view.with_last_move(Some(cell)), live_line })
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
    has_no_option(rules.with_exact(false))
}

/// Whether K or more in a row win, and that is all. Code says which options it handles by
/// switching those off first.
pub(crate) fn has_no_option(rules: Rules) -> bool {
    Rules::new(rules.size(), rules.in_a_row()) == Ok(rules)
}
