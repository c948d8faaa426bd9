use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tictactoe_domain::{
    Archive, Computer, Engine, GameId, Name, Network, Notices, PastGame, Puzzle, Record, Role,
    StudyFiles, Trainer,
};

use crate::config::{Config, Opening, StudyStart};
use crate::look::Theme;
use crate::session::Settings;
use crate::{Error, line, screen};

/// The two ways to play, on any engine.
///
/// Either takes over standard input and the signals that end a program for the rest of the
/// process's life, so run one, once. Those signals make it return as quitting does.
pub struct Frontend<E> {
    settings: Settings<E>,
    config: Config,
}

impl<E: Engine> Frontend<E> {
    /// A front end in color, with a second to think, seed 0, no past games and no notices.
    pub fn new(engine: E, computer: impl Computer + 'static) -> Self {
        Self { settings: Settings::new(engine), config: Config::new(computer) }
    }

    /// Lets the player browse, replay and resume these games.
    #[must_use]
    pub fn with_archive(mut self, archive: impl Archive + 'static) -> Self {
        self.config.archive = Some(Arc::new(archive));
        self
    }

    /// Gives the player puzzles and their progress. A plain first screen then offers what is next for them.
    #[must_use]
    pub fn with_trainer(mut self, trainer: impl Trainer + 'static) -> Self {
        self.config.trainer = Some(Arc::new(trainer));
        self
    }

    /// Shows these warnings for as long as they stand.
    #[must_use]
    pub fn with_notices(mut self, notices: impl Notices + 'static) -> Self {
        self.config.notices = Some(Box::new(notices));
        self
    }

    /// Lets the player host and join games. Nothing is opened until they do.
    #[must_use]
    pub fn with_network(mut self, network: impl Network + 'static) -> Self {
        self.settings.network = Some(Box::new(network));
        self
    }

    /// Lets the player paste games into a study, and save it.
    #[must_use]
    pub fn with_study_files(mut self, files: impl StudyFiles + 'static) -> Self {
        self.config.files = Some(Rc::new(files));
        self
    }

    /// Whether the bell and the window's title tell of what a friend has done. At first they do.
    #[must_use]
    pub fn with_bell(mut self, has_bell: bool) -> Self {
        self.config.has_bell = has_bell;
        self
    }

    /// Sets the full screen's colors.
    #[must_use]
    pub fn with_theme(mut self, theme: Theme) -> Self {
        self.config.look.theme = theme;
        self
    }

    /// Keeps the full screen to ASCII, and also the names in line mode, where all else is.
    #[must_use]
    pub fn with_ascii(mut self, ascii: bool) -> Self {
        self.config.look.ascii = ascii;
        self
    }

    /// Sets the most that the computer may take for a move or a hint.
    #[must_use]
    pub fn with_think_time(mut self, time: Duration) -> Self {
        self.settings.think_time = time;
        self
    }

    /// Sets the seed for a first game against the computer whose record has none. Each later game
    /// gets the next number.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Names the person in each game against the computer whose record does not.
    #[must_use]
    pub fn with_own_name(mut self, name: Option<Name>) -> Self {
        self.settings.own_name = name;
        self
    }

    /// Gives each series that has no id one from `new_id`.
    #[must_use]
    pub fn with_series_ids(mut self, new_id: fn() -> Option<GameId>) -> Self {
        self.settings.new_series_id = new_id;
        self
    }

    /// Until the first move, the full screen offers to go on with this game or its best-of, if it
    /// can be, and the new-game dialog opens on its settings.
    #[must_use]
    pub fn with_last_game(mut self, game: Option<PastGame>) -> Self {
        self.config.last_game = game;
        self
    }

    /// Runs the full screen until the player leaves, and gives the last game that was started, unless that
    /// was an attempt at a puzzle.
    ///
    /// # Errors
    /// The engine refuses the opening record, the terminal fails, another thread panics, or the
    /// opening link cannot be made.
    pub fn full_screen(self, opening: Opening) -> Result<Option<Record>, Error> {
        screen::run(self.settings, &self.config, opening)
    }

    /// Plays in plain lines on standard input and output, and gives the last game. With `games`,
    /// it plays that many from `record` and prints the score; without, it asks after each game,
    /// up to the end of the record's best-of if it has one.
    ///
    /// # Errors
    /// The engine refuses the record, or output fails. A closed pipe or input is no error.
    pub fn line_mode(self, record: Record, games: Option<NonZeroUsize>) -> Result<Record, Error> {
        let (dialogue, _signals) = line::on_stdio(self.settings, self.config)?;
        dialogue.play(record, games)
    }

    /// Plays with another terminal in plain lines, and gives the last game if one was started.
    ///
    /// # Errors
    /// Output fails, the link cannot be made, or a guest's link ends over a fault.
    pub fn linked_line_mode(self, role: Role) -> Result<Option<Record>, Error> {
        let (dialogue, _signals) = line::on_stdio(self.settings, self.config)?;
        dialogue.link(role)
    }

    /// Sets puzzles in plain lines on standard input and output: `first`, and then those of the trainer.
    ///
    /// # Errors
    /// The engine refuses a puzzle's position, or output fails. A closed pipe or input is no error.
    pub fn puzzles_in_lines(self, first: Puzzle) -> Result<(), Error> {
        line::puzzles(self.settings, &self.config, first)
    }

    /// Runs a study in plain lines on standard input and output.
    ///
    /// # Errors
    /// The engine refuses the tree's game, or output fails. A closed pipe or input is no error.
    pub fn study_in_lines(self, start: StudyStart) -> Result<(), Error> {
        line::study(&self.settings, &self.config, start)
    }
}
