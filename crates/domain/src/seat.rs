use std::fmt;
use std::str::FromStr;

use crate::Invalid;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A child's opponent.
    Easy,
    /// Sees one move ahead, and can be forked.
    Medium,
    /// Searches a fixed, small number of positions.
    Hard,
    /// Uses all the time that it needs and is allowed.
    Best,
}

/// Who plays a side. Spelled `human`, `easy`, `medium`, `hard` or `best`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// A person.
    #[default]
    Human,
    /// The computer.
    Computer(Level),
}

impl Seat {
    /// Every seat: a person, then the computer from weakest to strongest.
    pub const ALL: &[Self] = &[
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Best),
    ];

    /// Its spelling.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Hard) => "hard",
            Self::Computer(Level::Best) => "best",
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Seat {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let seat = Self::ALL.iter().copied().find(|seat| seat.name().eq_ignore_ascii_case(text));
        seat.ok_or_else(|| Invalid::text(text, "a seat: human, easy, medium, hard or best"))
    }
}
