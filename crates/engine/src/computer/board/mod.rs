//! The search's own mutable board, which keeps for every free cell what a mark there would make.
//!
//! Names come from five in a row, and hold for any length by what is still missing: a "four" is
//! one mark short of a win, and a "three" two.

mod pattern_board;
pub(super) mod shape;
#[cfg(test)]
mod tests;

pub(super) use super::eval::worth::Threat;
pub(super) use pattern_board::{PatternBoard, Point};
