use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use tictactoe_domain::{Archive, Computer, Engine, Notices, Record};

use crate::look::{Look, Theme};
use crate::session::Starter;
use crate::{Error, line, screen};

/// What the full screen opens on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opening {
    /// A game to play, new or resumed.
    Play(Record),
    /// A game to step through. No game is started unless the viewer plays on from it.
    Replay(Record),
}

/// The two ways to play, on any engine.
///
/// Either takes over standard input and the signals that end a program for the rest of the
/// process's life, so run one, once. Those signals make it return as quitting does.
pub struct Frontend<E> {
    pub(crate) starter: Starter<E>,
    pub(crate) computer: Arc<dyn Computer>,
    pub(crate) archive: Option<Box<dyn Archive>>,
    pub(crate) notices: Option<Box<dyn Notices>>,
    pub(crate) look: Look,
}

impl<E: Engine> Frontend<E> {
    /// A front end in color, with a second to think, seed 0, no past games and no notices.
    pub fn new(engine: E, computer: impl Computer + 'static) -> Self {
        Self {
            starter: Starter { engine, think_time: Duration::from_secs(1), seed: 0 },
            computer: Arc::new(computer),
            archive: None,
            notices: None,
            look: Look::default(),
        }
    }

    /// Lets the player browse, replay and resume these games.
    #[must_use]
    pub fn with_archive(self, archive: impl Archive + 'static) -> Self {
        Self { archive: Some(Box::new(archive)), ..self }
    }

    /// Shows these warnings for as long as they stand.
    #[must_use]
    pub fn with_notices(self, notices: impl Notices + 'static) -> Self {
        Self { notices: Some(Box::new(notices)), ..self }
    }

    /// Sets the full screen's colors.
    #[must_use]
    pub fn with_theme(mut self, theme: Theme) -> Self {
        self.look.theme = theme;
        self
    }

    /// Keeps the full screen to ASCII, as line mode always is.
    #[must_use]
    pub fn with_ascii(mut self, ascii: bool) -> Self {
        self.look.ascii = ascii;
        self
    }

    /// Sets the most that the computer may take for a move or a hint.
    #[must_use]
    pub fn with_think_time(mut self, time: Duration) -> Self {
        self.starter.think_time = time;
        self
    }

    /// Sets the seed for a first game against the computer whose record has none. Each later game
    /// gets the next number.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.starter.seed = seed;
        self
    }

    /// Runs the full screen until the player leaves, and gives the last game that was started.
    ///
    /// # Errors
    /// The engine refuses the opening record, the terminal fails, or another thread panics.
    pub fn full_screen(self, opening: Opening) -> Result<Option<Record>, Error> {
        screen::run(self, opening)
    }

    /// Plays in plain lines on standard input and output, and gives the last game. With `games`,
    /// it plays that many from `record` and prints the score; without, it asks after each game.
    ///
    /// # Errors
    /// The engine refuses the record, or output fails. A closed pipe or input is no error.
    pub fn line_mode(self, record: Record, games: Option<NonZeroUsize>) -> Result<Record, Error> {
        line::run(self, record, games)
    }
}
