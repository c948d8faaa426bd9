//! Going on to another game or link. It all goes through here, so that no friend is left unasked.

use tictactoe_domain::Engine;

use crate::screen::model::{Dialog, Model, Next};

impl<E: Engine> Model<E> {
    /// Asks first if that would leave a friend. False, with a note, if `next` cannot be opened.
    pub(super) fn go_to(&mut self, next: Next) -> bool {
        if self.session.has_friend() {
            self.dialog = Some(Dialog::ConfirmLeave(Box::new(next)));
            return true;
        }
        self.leave_for(next)
    }

    pub(super) fn leave_for(&mut self, next: Next) -> bool {
        match next {
            Next::Game(record) => self.session.start(record),
            Next::GameWithScore(record) => self.session.start_keeping_score(record),
            Next::Puzzles => self.ask_for_puzzle(),
            Next::Link(role) => {
                let opened = self.open_link(role);
                return self.report(opened);
            }
        }
        true
    }
}
