//! The move log, as a small library: [`write`] puts games on record, [`read`] gets them back, and
//! [`format`] is the one definition of what lies between. It knows no flags, and prints nothing.

mod bookmark;
mod fields;
mod format;
mod head;
pub(crate) mod read;
mod write;

use std::hash::{BuildHasher, RandomState};

pub(crate) use format::Body;
pub use write::move_log::MoveLog;

/// A generator seeded by the operating system, so that processes started together differ.
pub(crate) fn random() -> fastrand::Rng {
    fastrand::Rng::with_seed(RandomState::new().hash_one(()))
}
