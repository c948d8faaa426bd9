use std::fmt::{self, Write};

use crate::{Cell, CellSet, PerPlayer, Player, Refusal, Rules};

/// Marks on a board, at most one to a cell, and the rules that they are played under. It knows
/// nothing of turns or winning.
///
/// It is spelled as its rows from the top: `X.O/.XO/..X`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    marks: PerPlayer<CellSet>,
}

impl Board {
    /// A board without marks.
    #[inline]
    pub fn empty(rules: Rules) -> Self {
        Self { rules, marks: PerPlayer::default() }
    }

    /// For callers whose own invariants keep the marks on the board, and apart.
    pub(crate) const fn of(rules: Rules, marks: PerPlayer<CellSet>) -> Self {
        Self { rules, marks }
    }

    /// This board with one more mark.
    ///
    /// # Errors
    /// [`Refusal::OffBoard`] or [`Refusal::Taken`].
    #[inline]
    pub fn with_mark(&self, cell: Cell, player: Player) -> Result<Self, Refusal> {
        if !self.rules.size().contains(cell) {
            return Err(Refusal::OffBoard);
        }
        if self.marks[player].contains(cell) || self.marks[player.opponent()].contains(cell) {
            return Err(Refusal::Taken);
        }
        let mut marks = self.marks;
        marks[player].insert(cell);
        Ok(Self { marks, ..*self })
    }

    /// The rules, which include the size.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The cells that `player` has marked.
    #[inline]
    pub fn marks(&self, player: Player) -> &CellSet {
        &self.marks[player]
    }

    /// Whose mark is in `cell`. `None` if it is empty or off the board.
    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.marks[player].contains(cell))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.rules.size().cells().enumerate() {
            if index > 0 && cell.column() == 0 {
                f.write_char('/')?;
            }
            match self.mark(cell) {
                Some(player) => write!(f, "{player}")?,
                None => f.write_char('.')?,
            }
        }
        Ok(())
    }
}
