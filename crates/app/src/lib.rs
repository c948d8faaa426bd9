//! The `tictactoe` program: its command line, the wiring of engine and front end, and the move log.
//!
//! Logging is a wrapper that is itself an [`Engine`](tictactoe_domain::Engine), so neither the
//! engine nor the front end knows of it:
//!
//! ```
//! use tictactoe_app::{MoveLog, Observed};
//! use tictactoe_domain::{Engine, Game, Record, Refusal, Turn};
//! use tictactoe_engine::StandardEngine;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("moves.jsonl");
//! let log = MoveLog::new(&path);
//! let engine = Observed::new(StandardEngine, || log.observer());
//!
//! let mut game = engine.start(&Record::default())?;
//! game.turn().ok_or(Refusal::GameOver)?.play("b2".parse()?)?;
//! assert!(std::fs::read_to_string(&path)?.contains(r#""message":"X played b2""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `cargo run -p tictactoe-app --example commentary` stacks a second [`Observer`] on the log.

mod commands;
mod json_syntax;
mod log;
mod observed;
mod remote;
mod rules_json;
mod training;

pub use commands::run;
pub use log::MoveLog;
pub use observed::{Observed, Observer};
