//! Stand-ins for all that the other crates give a front end. The example and the tests share them.

mod computer;
mod engine;

pub(crate) use engine::Script;
