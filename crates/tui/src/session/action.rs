use tictactoe_domain::{Cell, Choice, Terms};

/// What a player can ask for. A front end carries out a hint, a review, the next puzzle, help and quitting itself,
/// and the session only says whether it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Play(Cell),
    Choose(Choice),
    Undo,
    Redo,
    /// Goes back to the position after so many moves.
    Rewind(usize),
    Hint,
    Review,
    Resign,
    OfferDraw,
    /// The same game from its start, for the same players.
    Restart,
    /// The next game, in which the players swap marks.
    Rematch,
    /// A rematch under these terms.
    Propose(Terms),
    /// A rematch against the level that is suggested.
    Suggested,
    /// Answers what the other player has asked for.
    Answer(bool),
    /// Gives a puzzle up, to see how it is solved.
    Solution,
    NextPuzzle,
    Help,
    Quit,
}
