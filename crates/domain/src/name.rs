use std::fmt;
use std::str::FromStr;

use crate::Invalid;

/// A player's name: 1 to 32 characters in any script, not all blank, and no control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(Box<str>);

impl Name {
    const LONGEST: usize = 32;

    /// A name from text that nobody checked, such as a file's: control characters become spaces,
    /// and it is trimmed and clipped. `None` if nothing is left.
    pub fn cleaned(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(|c: char| c.is_whitespace() || c.is_control());
        let clipped: String = text.chars().take(Self::LONGEST).collect();
        clipped.replace(char::is_control, " ").trim_end().parse().ok()
    }

    /// Its spelling.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let cause = if text.contains(char::is_control) {
            "a name cannot hold a control character"
        } else if text.trim().is_empty() {
            "a name cannot be empty"
        } else if text.chars().nth(Self::LONGEST).is_some() {
            "a name has at most 32 characters"
        } else {
            return Ok(Self(text.into()));
        };
        Err(Invalid::new(cause.into()))
    }
}
