use std::collections::VecDeque;

use tictactoe_domain::{LinkEvent, LinkState};

/// What either end of a link has for its front end. The state never changes without an event.
#[derive(Default)]
pub(super) struct Events {
    state: LinkState,
    pub(super) queue: VecDeque<LinkEvent>,
}

impl Events {
    pub(super) fn state(&self) -> &LinkState {
        &self.state
    }

    pub(super) fn change_to(&mut self, state: LinkState) {
        self.state = state.clone();
        self.queue.push_back(LinkEvent::Changed(state));
    }
}
