use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;

use tictactoe_domain::Name;

use super::invitation::Invitation;

/// What it takes to go on with the game of a link, after quitting.
pub(crate) enum WayBack {
    Host { listen: Option<SocketAddr>, lan: bool },
    Join(Invitation, Option<Name>),
}

/// That of the newest link, which outlives the front end. A guest that was replaced has none.
pub(crate) type LastWayBack = Rc<RefCell<Option<WayBack>>>;
