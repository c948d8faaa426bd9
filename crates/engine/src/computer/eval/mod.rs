//! Opinions about a [`PatternBoard`](super::board::PatternBoard), from weights fitted to self-play.
//! They choose what is searched and how it is scored, and never decide a proof.

mod evaluation;
pub(super) mod features;
mod move_order;
mod weights;

pub(super) use evaluation::Evaluation;
pub(super) use move_order::{Moves, priority};
