//! What is derived from one player's games and attempts: ratings, what is due, and the next puzzle. It reads no
//! file and no clock, and has no wording.

mod attempts;
mod games;
mod history;
mod rating;

pub(crate) use history::History;
