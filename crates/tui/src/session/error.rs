use tictactoe_domain::{Cell, Player, Refusal, Size, UndoError};

use crate::text::{cell_range, sentence};

/// Why an action changed nothing. It displays as a message for the player.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum SessionError {
    #[error("The game is over")]
    GameOver,
    #[error("Wait: {0} is thinking")]
    ComputersTurn(Player),
    #[error("Wait: it is {0}'s move")]
    FriendsTurn(Player),
    #[error("Hints, values and reviews are off until the game is over")]
    Unaided,
    #[error("That cannot be done in a game with another terminal")]
    NotWithAFriend,
    #[error("{}", sentence(.0))]
    Link(String),
    #[error("{0} is taken")]
    Taken(Cell),
    #[error("{0} is off the board, which is {range}", range = cell_range(*.1))]
    OffBoard(Cell, Size),
    #[error("{0}: {1}")]
    Refused(Cell, Refusal),
    #[error("There is no move to take back")]
    NothingToUndo,
    #[error("There is no move to redo")]
    NothingToRedo,
    #[error("Only a person can resign")]
    NoPersonToResign,
    #[error("The computer found no move")]
    NoComputerMove,
    #[error("The computer's move was refused: {0}")]
    BadComputerMove(Box<Self>),
    #[error(transparent)]
    Undo(#[from] UndoError),
}
