//! The mutable board that searches play on. For every free cell it keeps what a mark there would
//! make. It states facts, and has no opinion of which are good.
//!
//! Names come from five in a row, and hold for any length by what is still missing: a "four" is
//! one mark short of a win, and a "three" two.

mod line;
pub(super) mod pattern;
mod pattern_board;
mod point_set;
mod points;
mod reader;
mod renju;
mod shape;
pub(super) mod symmetry;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;

pub(super) use pattern_board::PatternBoard;
pub(super) use point_set::{Point, PointSet};
pub(super) use shape::Shape;
pub(super) use threat::Threat;
