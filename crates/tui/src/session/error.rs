use tictactoe_domain::{Cell, Forbidden, Invalid, Player, Refusal, Size, StartError, UndoError};

/// Why an action changed nothing.
#[derive(Debug, PartialEq)]
pub(crate) enum SessionError {
    Start(StartError),
    NoNetwork,
    NoGame,
    GameOver,
    ComputersTurn(Player),
    FriendsTurn(Player),
    Unaided,
    InOpening,
    ChoiceDue,
    NoSuchChoice,
    ChoiceIsFinal,
    OfferIsOpen,
    Terms(Invalid),
    Unavailable,
    Judging,
    PuzzleOver,
    NotWithAFriend,
    /// With the link's own words.
    Link(String),
    Refused(Cell, Refusal, Size),
    Forbidden(Forbidden),
    NothingToUndo,
    NothingToRedo,
    NoPerson,
    NoComputerMove,
    BadComputerMove(Box<Self>),
    Undo(UndoError),
}
