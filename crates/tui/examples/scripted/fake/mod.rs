//! Stand-ins for all that the other crates give a front end. The example and the tests share them.

mod computer;
mod engine;
mod files;
mod link;
mod review;
mod trainer;

pub(crate) use engine::{Script, renju_game};
pub(crate) use files::{FakeFiles, annotated_game};
pub(crate) use link::{Cue, FakeFriend};
pub(crate) use review::reviewed_game;
pub(crate) use trainer::{FakeTrainer, puzzles};
