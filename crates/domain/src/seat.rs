use std::fmt;
use std::str::FromStr;

use crate::Invalid;

/// How well the computer plays, from 1 to 10. Four of the levels have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1: a child's opponent.
    Easy,
    /// Level 4: sees one move ahead, and can be forked.
    Medium,
    /// Level 7: searches a fixed, small number of positions, and never loses on 3x3.
    Hard,
    /// Level 10: uses all the time that it needs and is allowed.
    Best,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 5.
    Five,
    /// Level 6.
    Six,
    /// Level 8.
    Eight,
    /// Level 9.
    Nine,
}

impl Level {
    /// Its place among the levels, from 1 for the weakest.
    pub const fn number(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Two => 2,
            Self::Three => 3,
            Self::Medium => 4,
            Self::Five => 5,
            Self::Six => 6,
            Self::Hard => 7,
            Self::Eight => 8,
            Self::Nine => 9,
            Self::Best => 10,
        }
    }

    /// The level with this [`number`](Self::number), if there is one.
    pub fn from_number(number: usize) -> Option<Self> {
        if let Seat::Computer(level) = Seat::ALL.get(number)? { Some(*level) } else { None }
    }
}

/// Who plays a side. Spelled `human`, `easy`, `medium`, `hard`, `best`, or for another level as
/// `level2`. Any level is also read as `level4` or `4`.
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
        Self::Computer(Level::Two),
        Self::Computer(Level::Three),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Five),
        Self::Computer(Level::Six),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Eight),
        Self::Computer(Level::Nine),
        Self::Computer(Level::Best),
    ];

    /// Its spelling.
    pub const fn name(self) -> &'static str {
        const LEVELS: [&str; 10] = [
            "easy", "level2", "level3", "medium", "level5", "level6", "hard", "level8", "level9",
            "best",
        ];
        match self {
            Self::Human => "human",
            Self::Computer(level) => LEVELS[level.number() - 1],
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
        let by_number = || {
            let text = text.to_ascii_lowercase();
            let digits = text.strip_prefix("level").unwrap_or(&text);
            let number = digits.parse().ok().filter(|_| !digits.starts_with(['+', '0']))?;
            Level::from_number(number).map(Self::Computer)
        };
        seat.or_else(by_number).ok_or_else(|| {
            Invalid::text(text, "a seat: human, easy, medium, hard, best, or a level from 1 to 10")
        })
    }
}
