use std::io;

use tictactoe_domain::StartError;

use crate::session::SessionError;

/// Why a front end stopped early. The terminal has been given back by then.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engine would not start or review a game.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The terminal or standard output failed, or the computer gave line mode no legal move.
    #[error("cannot go on")]
    Io(#[from] io::Error),
    /// A link to another terminal could not be made, or was ended over a fault. The text says why.
    #[error("{0}")]
    Link(String),
    /// Another thread panicked. Its message has been printed.
    #[error("stopped by an internal error")]
    Panicked,
}

impl Error {
    /// For a game that cannot start, a link that cannot be opened, or an event that the engine refuses.
    pub(crate) fn of(error: SessionError) -> Self {
        match error {
            SessionError::Start(cause) => Self::Start(cause),
            SessionError::Link(cause) => Self::Link(cause),
            other => Self::Link(other.to_string()),
        }
    }
}
