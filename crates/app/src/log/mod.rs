//! The move log.

mod bookmark;
mod fields;
mod format;
pub(crate) mod head;
pub(crate) mod read;
mod write;

use std::hash::{BuildHasher, RandomState};

pub(crate) use crate::commands::log_path::LogPath;
pub(crate) use read::audit::LoggedGame;
pub(crate) use read::follow::follow;
pub(crate) use read::games::{Fault, Finding};
pub(crate) use read::listing::{Listing, Warnings};
pub use write::move_log::MoveLog;

/// A generator seeded by the operating system, so that processes started together differ.
pub(crate) fn random() -> fastrand::Rng {
    fastrand::Rng::with_seed(RandomState::new().hash_one(()))
}
