//! Opinions about a [`PatternBoard`](super::board::PatternBoard), from a small network that is fitted
//! to self-play. They choose what is searched and how it is scored, and never decide a proof.

mod evaluation;
pub(super) mod layer;
mod move_order;
pub(super) mod network;

pub(super) use evaluation::Evaluation;
pub(super) use move_order::{Moves, Policy, last_resort};
