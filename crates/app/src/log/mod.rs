//! The move log.
//!
//! Writing: [`recorder`] turns events into lines of [`format`], through tracing, and [`file`] keeps
//! them safe. Reading: [`scan`] finds the entries, [`collect`] sorts them into games, and [`audit`]
//! replays each on the engine.

mod audit;
mod bookmark;
mod collect;
mod fields;
mod file;
mod follow;
mod format;
mod listing;
mod place;
mod recent;
mod recorder;
mod scan;
mod sniff;

use std::hash::{BuildHasher, RandomState};

pub(crate) use audit::LoggedGame;
pub(crate) use collect::{Fault, Finding};
pub(crate) use follow::follow;
pub(crate) use listing::{Listing, Warnings};
pub(crate) use place::Place;
pub use recorder::MoveLog;

/// A generator seeded by the operating system, so that processes started together differ.
pub(crate) fn random() -> fastrand::Rng {
    fastrand::Rng::with_seed(RandomState::new().hash_one(()))
}
