use std::sync::Arc;

use tictactoe_domain::{Archive, Computer, Engine, Notices, PastGame, Record, Role};

use crate::look::Look;
use crate::session::Settings;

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

/// All that a [`Frontend`](crate::Frontend) is built from.
pub(crate) struct Config<E> {
    pub(crate) settings: Settings<E>,
    pub(crate) computer: Arc<dyn Computer>,
    pub(crate) archive: Option<Arc<dyn Archive>>,
    pub(crate) notices: Option<Box<dyn Notices>>,
    pub(crate) last_game: Option<PastGame>,
    pub(crate) look: Look,
    pub(crate) has_bell: bool,
}

impl<E: Engine> Config<E> {
    pub(crate) fn new(engine: E, computer: impl Computer + 'static) -> Self {
        Self {
            settings: Settings::new(engine),
            computer: Arc::new(computer),
            archive: None,
            notices: None,
            last_game: None,
            look: Look::default(),
            has_bell: true,
        }
    }
}
