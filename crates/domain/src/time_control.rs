use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::Invalid;

const MINUTE_MS: f64 = 60_000.0;
const SECOND_MS: f64 = 1000.0;
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// The time that each player has for a game, and gains with each move. It is spelled as minutes, and
/// after a `+` any seconds for a move.
///
/// ```
/// let control: tictactoe_domain::TimeControl = "0.5+2".parse()?;
/// assert_eq!((control.time().as_secs(), control.increment().as_secs()), (30, 2));
/// assert_eq!(control.to_string(), "0.5+2");
/// # Ok::<(), tictactoe_domain::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    time_ms: u32,
    increment_ms: u32,
}

impl TimeControl {
    /// Both are cut to whole milliseconds.
    ///
    /// # Errors
    /// That leaves no `time`, or either is more than a day.
    pub fn new(time: Duration, increment: Duration) -> Result<Self, Invalid> {
        if time.max(increment) > LONGEST {
            return Err(Invalid::new("a clock's time and increment are at most a day".into()));
        }
        let [time_ms, increment_ms] = [time, increment].map(|it| it.as_millis() as u32);
        if time_ms == 0 {
            return Err(Invalid::new("a clock needs some time to start with".into()));
        }
        Ok(Self { time_ms, increment_ms })
    }

    /// What each player starts with.
    pub const fn time(self) -> Duration {
        Duration::from_millis(self.time_ms as u64)
    }

    /// What a player gains with each move.
    pub const fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms as u64)
    }

    /// A limit on either player's time in a game of so many `moves`: all of it, and every increment.
    pub fn most_after(self, moves: usize) -> Duration {
        self.time().saturating_add(self.increment() * moves.try_into().unwrap_or(u32::MAX))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Five places tell every millisecond apart.
        let minutes = (f64::from(self.time_ms) / MINUTE_MS * 1e5).round() / 1e5;
        f.pad(&format!("{minutes}+{}", f64::from(self.increment_ms) / SECOND_MS))
    }
}

impl FromStr for TimeControl {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let part = |number: &str, unit_ms: f64| {
            let is_plain = number.trim().bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
            let number: f64 = number.trim().parse().ok().filter(|_| is_plain)?;
            Some(Duration::from_millis((number * unit_ms).round() as u64))
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let expected =
            "a clock: minutes, and after a + any seconds for each move, such as 5+3 or 0.5";
        let (time, increment) = part(minutes, MINUTE_MS)
            .zip(part(seconds, SECOND_MS))
            .ok_or_else(|| Invalid::text(text, expected))?;
        Self::new(time, increment)
    }
}
