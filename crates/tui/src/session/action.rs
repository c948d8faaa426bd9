use tictactoe_domain::Cell;

/// What a player can do to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Play(Cell),
    Undo,
    Redo,
    Hint,
    Review,
    Resign,
    Restart,
    Help,
    Quit,
}
