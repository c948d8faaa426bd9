//! What is derived from one player's games and attempts: ratings, what is due, and the next puzzle. It reads no
//! file and no clock, and has no wording.

mod attempts;
mod choice;
mod games;
mod history;
mod own;
mod rating;
#[cfg(test)]
mod tests;

pub(crate) use choice::{Wanted, daily};
pub(crate) use history::History;
pub(crate) use own::{in_game, in_move_of, origin_in};
