//! The link to a friend in another terminal, as the screen knows it.

use tictactoe_domain::{Link, LinkState, LinkStatus, Record, View};

/// Why the player's attention is wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alert {
    News,
    Arrival,
}

pub(crate) struct Friend {
    pub(crate) link: Box<dyn Link>,
    pub(crate) status: LinkStatus,
    /// The board that stands behind the invitation until the first game starts.
    pub(crate) lobby: Option<(Record, View)>,
    pub(crate) alert: Option<Alert>,
}

impl Friend {
    pub(crate) fn is_connected(&self) -> bool {
        self.status.state == LinkState::Connected
    }

    /// Why the link was never made, if it was not.
    pub(crate) fn failure(&self) -> Option<&str> {
        let LinkState::Failed(cause) = &self.status.state else { return None };
        (self.lobby.is_some() && self.status.is_closed()).then_some(cause)
    }
}
