use std::error::Error;

use crate::{Cancel, Name, Progress, Puzzle, Record};

/// Puzzles and progress, for a front end that knows nothing of the log. Any call may take seconds, so a screen
/// makes it on another thread. A `player` of `None` is the person without a name.
pub trait Trainer: Send + Sync {
    /// How `player` is getting on.
    ///
    /// # Errors
    /// Their past cannot be read. The error's text is shown to the player.
    fn progress(&self, player: Option<&Name>) -> Result<Progress, Box<dyn Error + Send + Sync>>;

    /// The puzzle to come after `player`'s `attempts` since the front end started. `remark` is given sentences for
    /// the player: what is passed over, or why there is no puzzle. After that, a trainer may go on with others.
    fn next_puzzle(
        &self,
        player: Option<&Name>,
        attempts: &[Attempted],
        cancel: &Cancel,
        remark: &mut dyn FnMut(String),
    ) -> Option<Puzzle>;

    /// The puzzles in which the people at this keyboard went wrong in `game`, which has just ended.
    fn puzzles_in(&self, game: &Record, cancel: &Cancel) -> Vec<Puzzle>;
}

/// A puzzle that a player has been given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempted {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Whether they solved it at the first try and without help. `None` if it has not been judged.
    pub solved: Option<bool>,
}

impl Attempted {
    /// `puzzle` with its verdict.
    pub const fn new(puzzle: Puzzle, solved: Option<bool>) -> Self {
        Self { puzzle, solved }
    }
}
