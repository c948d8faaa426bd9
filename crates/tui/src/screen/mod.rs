//! The full screen. Terminal events become messages, messages update the [`Model`] without I/O,
//! and drawing only reads the model. This file is the loop that joins them.

mod input;
mod layout;
mod model;
mod run;
mod terminal;
#[cfg(test)]
mod tests;
mod update;
mod widgets;

pub(crate) use run::run;
