use std::fmt;

use crate::{Rules, TimeControl};

/// What two players agree on before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The board, and what wins.
    pub rules: Rules,
    /// `None` for a game without clocks.
    pub time_control: Option<TimeControl>,
    /// Whether it opens with [`Swap2`](crate::Swap2).
    pub has_swap2: bool,
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = if self.has_swap2 { ", swap2" } else { "" };
        let clock = self.time_control.map(|it| format!(", clock {it}")).unwrap_or_default();
        f.pad(&format!("{}{opening}{clock}", self.rules))
    }
}
