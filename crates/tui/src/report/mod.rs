//! Printed reports: ASCII text in whole lines, with color if asked for.

mod analysis;
mod annotate;
mod board;
mod chart;
mod game;
mod lesson;
mod list;
mod log;
mod printer;
mod progress;
mod puzzles;
mod records;
mod review;
mod stats;
mod table;
mod tree;

pub use annotate::annotate;
pub(crate) use board::is_small;
pub(crate) use chart::{Chart, chance_at};
pub use list::GameList;
pub use printer::Printer;
pub(crate) use progress::progress_lines;
pub use records::{PlayerResults, Results};
pub use stats::{Stats, Tally};
