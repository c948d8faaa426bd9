//! The move log, as a small library: [`write`] puts games on record, [`read`] gets them back, and
//! [`format`] is the one definition of what lies between. It knows no flags, and prints nothing.

mod bookmark;
mod canonical;
mod fields;
mod format;
mod head;
mod id;
mod notes;
pub(crate) mod read;
mod seal;
mod times;
mod write;

pub(crate) use format::Body;
pub(crate) use id::{new_id, random};
pub(crate) use seal::{Seal, Sealer};
pub use write::move_log::MoveLog;
