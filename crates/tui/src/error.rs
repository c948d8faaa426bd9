use std::io;

use tictactoe_domain::StartError;

/// Why a front end stopped early. The terminal has been given back by then.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engine would not start or review a game.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The terminal, or standard input or output, failed.
    #[error("cannot use the terminal: {0}")]
    Terminal(io::Error),
    /// Another thread panicked. Its message has been printed.
    #[error("stopped by an internal error")]
    Panicked,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Terminal(error)
    }
}
