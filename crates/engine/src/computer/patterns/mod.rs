//! The search's own mutable board, which keeps for every free cell what a mark there would make.
//!
//! Names come from five in a row, and hold for any length by what is still missing: a "four" is
//! one mark short of a win, and a "three" two.

mod grid;
mod moves;
mod shape;
#[cfg(test)]
mod tests;
mod weights;
mod worth;

pub(super) use grid::{Grid, Point};
pub(super) use worth::Threat;
