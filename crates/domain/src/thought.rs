use std::time::Duration;

/// What went into one of the computer's moves. A move that needed no search has only its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// How long it took.
    pub time: Duration,
    /// How many plies it looked ahead.
    pub depth: Option<u32>,
    /// How many positions it visited.
    pub nodes: Option<u64>,
    /// The score that it expects for itself, from 0 to 100.
    pub chance: Option<u8>,
}
