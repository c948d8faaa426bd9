use std::fmt;
use std::str::FromStr;

use crate::Invalid;

/// What wins, and what is forbidden. Spelled `freestyle`, `standard`, `renju` or `caro`.
/// [`Engine`](crate::Engine) has each one's rules in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A run that is long enough wins.
    Freestyle,
    /// The [`exact`](crate::Rules::exact) rule: a longer run does not win.
    Standard,
    /// Five in a row in which X may not make an overline, two fours or two threes.
    Renju,
    /// Five in a row in which a run that is blocked at both ends does not win.
    Caro,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    /// Whether it is freestyle or standard, which the [`exact`](crate::Rules::exact) rule alone
    /// tells apart: any empty cell may be marked, and only a run's length decides.
    #[inline]
    pub const fn is_plain(self) -> bool {
        matches!(self, Self::Freestyle | Self::Standard)
    }

    /// Its spelling.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let named = Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| Invalid::text(text, "a rule: freestyle, standard, renju or caro"))
    }
}
