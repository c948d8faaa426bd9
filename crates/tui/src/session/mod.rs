//! The game in play with its clocks, any link to a friend or attempt at a puzzle, and the score. A front end hands the [`Session`] an
//! [`Action`] and takes its [`News`], in the same way whoever the other player is. So each guard is
//! written once. It knows nothing of the front ends, and has no wording.

mod action;
mod attempt;
mod clock;
mod current;
mod error;
mod friend;
mod news;
mod puzzles;
mod search;
mod settings;
mod state;
mod status;
mod stopwatch;
mod suggestion;
mod task;

pub(crate) use action::Action;
pub(crate) use attempt::{Attempt, Hint, Stage as PuzzleStage, Try, cells};
pub(crate) use current::{Actor, CurrentGame, only_person};
pub(crate) use error::SessionError;
pub(crate) use news::News;
pub(crate) use search::Search;
pub(crate) use settings::Settings;
pub(crate) use state::Session;
pub(crate) use suggestion::Suggestion;
pub(crate) use task::{Decision, Task};
