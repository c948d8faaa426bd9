//! Puzzles: finding a position's task, and judging a move in it. Every budget is work and not time, so a
//! puzzle is posed and judged alike on every machine.

mod examine;
#[cfg(feature = "tuning")]
pub(super) mod fairness;
mod judge;
mod missed;
mod task;

pub(super) use self::judge::judge;
pub(crate) use self::missed::missed;
pub(crate) use self::task::{Task, task};
