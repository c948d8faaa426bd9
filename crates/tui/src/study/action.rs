use tictactoe_domain::{Cell, NodeId, Player, StartError};

use crate::session::SessionError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StudyAction {
    /// So many steps on along the line in sight, or back.
    Step(isize),
    Show(NodeId),
    /// Shows the main line after so many moves, or after its last.
    ShowMove(usize),
    /// Goes back to where the line in sight leaves the main line.
    Game,
    /// Goes to the next alternative at the nearest fork, or with false to the one before.
    Other(bool),
    Play(Cell),
    /// Makes the line in sight the main line.
    Promote,
    /// Deletes the variation in sight.
    Delete,
    /// Deletes the move in sight, and all that follows it.
    Cut,
    /// Puts a stone down, or takes one off.
    Put(Cell, Option<Player>),
    Turn(Player),
    Clear,
    Undo,
    Redo,
}

/// What a change was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edited {
    Moves,
    Comment,
    SetUp,
    Promotion,
    /// Of so many moves, not counting their variations.
    Deletion(usize),
}

/// What an action has done to the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Done {
    Nothing,
    Made(Edited),
    Undone(Edited),
    Redone(Edited),
}

/// Why an action changed nothing.
#[derive(Debug, PartialEq)]
pub(crate) enum StudyError {
    Move(SessionError),
    GameOver,
    /// The engine refuses the position in sight, or the one that would be set up.
    Illegal(StartError),
    NoFork,
    OnMainLine,
    /// No file could hold the new main line as a game.
    NoGame,
    NothingToDelete,
    NothingToUndo,
    NothingToRedo,
    NoFiles,
    /// With the files' own words.
    File(String),
}
