//! The rules of tic-tac-toe and five in a row on any board up to 26x26, a computer player, and the
//! game's file formats and tournament protocol as text in and out. Nothing here touches a terminal
//! or a file.
//!
//! ```
//! use tictactoe_domain::{Cell, Engine, Game, Record, Refusal, Turn};
//! use tictactoe_engine::StandardEngine;
//!
//! let mut game = StandardEngine.start(&Record::default())?;
//! for cell in Cell::parse_list("b2 a2 a1 b1 c3")? {
//!     game.turn().ok_or(Refusal::GameOver)?.play(cell)?;
//! }
//! assert_eq!(game.view().status().to_string(), "X wins");
//! assert_eq!(game.view().board().to_string(), "..X/OX./XO.");
//! assert!(game.turn().is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brain;
mod computer;
#[cfg(feature = "contract")]
pub mod contract;
mod files;
mod puzzles;
mod rules;

pub use brain::{Brain, Interruption, Reply};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use computer::tuning;
pub use computer::{ParallelComputer, StandardComputer, level_rating};
pub use files::{Export, FileError, Format, GameFile, Remedy, RuleOptions};
pub use puzzles::{built_in_puzzles, missed_puzzles, puzzle_at};
pub use rules::StandardEngine;
