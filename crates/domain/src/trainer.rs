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

    /// The puzzle to come after those that `player` has been `given`, each with whether they solved it, if it
    /// was judged. The sentences are for the player: what was passed over, or why there is no puzzle.
    fn next_puzzle(
        &self,
        player: Option<&Name>,
        given: &[(Puzzle, Option<bool>)],
        cancel: &Cancel,
    ) -> (Option<Puzzle>, Vec<String>);

    /// The puzzles in which the people at this keyboard went wrong in `game`, which has just ended.
    fn puzzles_in(&self, game: &Record, cancel: &Cancel) -> Vec<Puzzle>;
}
