use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::Invalid;

/// A side, named by its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Player {
    /// Both sides, X first.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

impl FromStr for Player {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(Invalid::text(text, "a player: X or O")),
        }
    }
}

/// One value for each side, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerPlayer<T>([T; 2]);

impl<T> PerPlayer<T> {
    /// X's value, then O's.
    pub const fn new(x: T, o: T) -> Self {
        Self([x, o])
    }

    /// Asks `value` for X's, then for O's.
    pub fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(value))
    }

    /// Each side with the other's value.
    #[must_use]
    pub fn swapped(self) -> Self {
        let [x, o] = self.0;
        Self([o, x])
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
