//! From the terminal's events to [`Message`]s, and from keys and places to [`Command`]s. It knows
//! nothing of the model.

mod command;
mod escape;
pub(crate) mod keys;
mod message;
mod repeats;
mod targets;

pub(crate) use command::{Branch, Command, Field};
pub(crate) use escape::EscapeJoiner;
pub(crate) use message::Message;
pub(crate) use repeats::Repeats;
pub(crate) use targets::Targets;
