//! All that people see: the full-screen game, line mode and printed reports. It works with any
//! [`Engine`](tictactoe_domain::Engine), and knows no rules, files or logging.
//!
//! ```
//! use std::time::Duration;
//! use tictactoe_domain::{Board, Computer, Engine, Player, Record, Rules, View};
//! use tictactoe_tui::{Error, Frontend, Opening, Printer};
//!
//! fn play(engine: impl Engine, computer: impl Computer + 'static) -> Result<(), Error> {
//!     let frontend = Frontend::new(engine, computer).with_think_time(Duration::from_millis(200));
//!     frontend.full_screen(Opening::Play(Record::default()))?;
//!     Ok(())
//! }
//!
//! // Reports need no terminal and no engine: a view says all there is to draw.
//! let board = Board::empty(Rules::for_size("7".parse()?)).with_mark("c7".parse()?, Player::X)?;
//! let view = View::in_play(board, Player::O, Default::default());
//! assert!(Printer::PLAIN.position(&view).contains("\n 7 . . X . . . .\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `cargo run -p tictactoe-tui --example scripted` opens the real screen on a fake engine. Add
//! `-- friend` for a game on a fake link, `-- puzzle` for two puzzles, `-- renju` for a forbidden cell,
//! `-- review` for a scripted review, or `-- study` for one with variations.

mod config;
mod countdown;
mod error;
mod frontend;
mod lesson;
mod line;
mod look;
mod mistake;
mod platform;
mod report;
mod screen;
mod session;
mod study;
mod text;

#[cfg(test)]
#[path = "../examples/scripted/fake/mod.rs"]
mod fake;

pub use config::{Opening, StudyStart};
pub use error::Error;
pub use frontend::Frontend;
pub use look::Theme;
pub use mistake::{Mistake, find_mistakes};
pub use report::{GameList, PlayerResults, Printer, Results, Stats, Tally, annotate};
pub use text::printable;
pub use text::reason::{reason, reason_cells};
