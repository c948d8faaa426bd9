use std::sync::Arc;

use tictactoe_domain::{Archive, Computer, Notices, PastGame, Record, Role};

use crate::look::Look;

/// What the full screen opens on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opening {
    /// A game to play, new or resumed.
    Play(Record),
    /// A game to step through. No game is started unless the viewer plays on from it.
    Replay(Record),
    /// A game with another terminal, over the front end's [`Network`](tictactoe_domain::Network).
    Link(Role),
}

/// What a [`Frontend`](crate::Frontend) is built from, beside its session's settings.
pub(crate) struct Config {
    pub(crate) computer: Arc<dyn Computer>,
    pub(crate) archive: Option<Arc<dyn Archive>>,
    pub(crate) notices: Option<Box<dyn Notices>>,
    pub(crate) last_game: Option<PastGame>,
    pub(crate) look: Look,
    pub(crate) has_bell: bool,
}

impl Config {
    pub(crate) fn new(computer: impl Computer + 'static) -> Self {
        let (computer, look) = (Arc::new(computer), Look::default());
        Self { computer, archive: None, notices: None, last_game: None, look, has_bell: true }
    }

    pub(crate) fn warning(&self) -> Option<String> {
        self.notices.as_ref()?.current()
    }
}
