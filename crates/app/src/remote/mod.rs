//! Play with another terminal, over TCP: the only code that knows of sockets. It prints nothing.
//!
//! The [`host`] puts both players' acts in one order. The [`guest`] proposes its own, and waits to
//! hear them back. Each has a [`referee`] of its own, so neither believes what the other says.
//! Both run on the front end's thread; [`listener`], [`dialer`] and [`connection`] do the waiting.

mod addresses;
mod belief;
mod connection;
mod dialer;
mod events;
mod guest;
mod host;
mod invitation;
mod known;
mod listener;
mod naming;
mod network;
mod referee;
mod state;
mod wake;
mod watch;
mod way_back;
mod wire;

pub(crate) use invitation::Invitation;
pub(crate) use naming::Recall;
pub(crate) use network::Tcp;
pub(crate) use way_back::{LastWayBack, WayBack};
