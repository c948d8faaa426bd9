//! A game's variations, the place in them, and the edits that can be undone. The screen and line mode
//! both hand a [`Study`] their [`StudyAction`]s. It only asks the engine to review, so it starts no game
//! and logs nothing. It has no wording.

mod action;
mod edit;
mod history;
mod place;
mod preview;
mod state;

pub(crate) use action::{Done, Edited, StudyAction, StudyError};
pub(crate) use edit::child_with;
pub(crate) use place::moves_after;
pub(crate) use state::Study;
