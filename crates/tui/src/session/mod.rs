//! The game in play, who acts now, and the score. The full screen and line mode change a game only
//! through a [`CurrentGame`], so each guard is written once. It knows nothing of either of them.

mod action;
mod current;
mod error;
mod linked;
mod search;
mod settings;
mod streak;

pub(crate) use action::Action;
pub(crate) use current::{Actor, CurrentGame};
pub(crate) use error::SessionError;
pub(crate) use linked::propose;
pub(crate) use search::Search;
pub(crate) use settings::Settings;
pub(crate) use streak::Suggestion;
