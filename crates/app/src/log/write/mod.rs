//! Writing: [`move_log`] turns events into lines through tracing, and [`file`] appends them safely.

mod file;
pub(super) mod move_log;
