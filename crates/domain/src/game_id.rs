use std::borrow::Borrow;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::Invalid;

/// The name of a game, a series or a puzzle in the log: 1 to 64 ASCII letters, digits, `_` or `-` (but not first), so
/// that it is safe to print and to paste into a shell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId(Arc<str>);

impl GameId {
    /// Its spelling.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for GameId {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for GameId {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
        if (1..=64).contains(&text.len()) && !text.starts_with('-') && text.bytes().all(allowed) {
            Ok(Self(text.into()))
        } else {
            Err(Invalid::text(text, "a game id: up to 64 letters, digits, - or _"))
        }
    }
}
