//! The rules of play. They know nothing of the computer player or of files.

mod game;
pub(crate) mod line;
pub(crate) mod position;
pub(crate) mod renju;

pub use game::StandardEngine;
