//! A record's swap2 opening, in which the players may change places.

use super::Record;
use crate::clocks::Clocks;
use crate::{Choice, Invalid, Player, Swap2};

impl Record {
    /// Replaces the [`swap2`](Self::swap2) opening. Nobody changes places: the players are taken to sit
    /// as its choices have left them.
    ///
    /// # Errors
    /// The game is not five in a row from an empty board, or lacks the moves that came before a choice.
    pub fn with_swap2(self, swap2: Option<Swap2>) -> Result<Self, Invalid> {
        let cause = match swap2 {
            Some(_) if self.rules.in_a_row() != 5 => {
                format!("swap2 needs five in a row, not {}", self.rules.in_a_row())
            }
            Some(_) if self.setup.is_some() => "swap2 needs an empty board".into(),
            Some(opening) if self.moves.len() < opening.settled_stones() => {
                format!("these choices need {} stones", opening.settled_stones())
            }
            _ => return Ok(Self { swap2, ..self }),
        };
        Err(Invalid::new(cause))
    }

    /// This game with one more choice. If that has the players change places, their seats, names, clocks
    /// and score go with them. `None` if it is not among the [`due_choices`](Self::due_choices).
    pub fn choosing(&self, choice: Choice) -> Option<Self> {
        let opening = self.swap2.filter(|_| !self.due_choices().is_empty())?.then(choice)?;
        let mut next = Self { swap2: Some(opening), ..self.clone() };
        // A choice cannot be taken back.
        next.change_clocks(Clocks::forget_earlier_turns);
        Some(if opening.has_swapped() { next.swapped() } else { next })
    }

    /// `None` for a game in which X simply begins.
    pub const fn swap2(&self) -> Option<Swap2> {
        self.swap2
    }

    /// The opening, until a side has been taken.
    #[inline]
    pub fn swap2_in_progress(&self) -> Option<Swap2> {
        self.swap2.filter(|opening| !opening.is_over())
    }

    /// The choices, if one is due before the next move.
    #[inline]
    pub fn due_choices(&self) -> &'static [Choice] {
        self.swap2.filter(|it| self.moves.len() >= it.stones()).map_or(&[], Swap2::options)
    }

    /// Who is to move or to choose, unless the game is over. In a swap2 opening that is not always the
    /// player whose mark comes next.
    pub fn to_act(&self) -> Player {
        match self.swap2_in_progress() {
            Some(opening) if self.moves.len() < opening.stones() => opening.chooser().opponent(),
            Some(opening) => opening.chooser(),
            None if self.moves.len().is_multiple_of(2) => self.first_player(),
            None => self.first_player().opponent(),
        }
    }

    /// The mark that `player` had when the game began, and the other way round.
    pub fn starting_mark(&self, player: Player) -> Player {
        if self.swap2.is_some_and(Swap2::has_swapped) { player.opponent() } else { player }
    }
}
