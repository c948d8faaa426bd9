//! The full screen. Each module uses only those after it: [`run`] is the loop, [`widgets`] paint the
//! model, [`update`] changes it, [`model`] is all that is shown, [`layout`] says where, and [`input`]
//! names what the player does.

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
