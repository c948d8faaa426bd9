//! Printed reports: ASCII text in whole lines, with color if asked for.

mod analysis;
mod board;
mod game;
mod log;
mod printer;
mod stats;

pub(crate) use board::is_small;
pub use printer::Printer;
pub use stats::{Stats, Tally};
