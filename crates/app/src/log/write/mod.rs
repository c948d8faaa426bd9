//! Writing: [`move_log`] hears of events, [`queue`] holds them until they are written, [`line`] has
//! tracing format them, and [`file`] appends them safely.

mod file;
mod line;
pub(super) mod move_log;
mod queue;
