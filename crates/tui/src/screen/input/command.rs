use tictactoe_domain::Player;

use crate::session::Action;
use crate::study::StudyAction;

/// What a key, a click or a typed word asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Do(Action),
    Study(StudyAction),
    /// So many steps right and up: of the cursor, through a study, or within a dialog.
    Move(isize, isize),
    /// Shifts a board that does not fit by so many columns right and rows up.
    Scroll(isize, isize),
    /// The main thing to do here: place a mark, start the game, watch the chosen one.
    Accept,
    Digit(usize),
    Values,
    Numbers,
    Prompt,
    NewGame,
    /// Ways to begin, while the board is empty.
    FiveInARow,
    PlayComputer,
    /// Takes up the game that was played last.
    GoOn,
    /// Starts the game that is suggested to a returning player.
    NextGame,
    /// Goes to the puzzles, first to any from the game that has just ended.
    Puzzles,
    Progress,
    Games,
    /// Shows the position after so many moves, or the last.
    Watch(usize),
    Autoplay,
    PlayOn,
    /// Goes to the next marked move, or with false to the one before.
    NextMark(bool),
    NextLesson,
    /// Steps into one of a marked move's lines, or on along it.
    Show(Branch),
    /// Asks for a better move than the marked one in sight.
    TryAgain,
    /// Starts to set up a position, or goes on with this player's stones.
    SetUp(Player),
    /// Gives the move to the other player.
    SwitchTurn,
    /// Switches the live analysis on or off.
    Analysis,
    /// Takes up the analysis's line with this index, and shows so many of its moves.
    Follow(usize, usize),
    /// Asks at what level to play the computer from here.
    Opponent,
    Comment,
    /// Breaks the line of a comment.
    NewLine,
    Save,
    /// Quits without saving.
    Discard,
    /// Goes from the game to the study that waits.
    BackToStudy,
    /// Chooses a row of the list of games.
    Pick(usize),
    /// Sets a field of the new-game dialog, or the level or the side of [`Opponent`](Self::Opponent)'s.
    Set(Field, usize),
    /// Shows the invitation, and puts it on the clipboard.
    Invitation,
    Copy,
    Close,
    Suspend,
    Repaint,
}

impl Command {
    /// Whether it leads to the computer's opinion of a position. Past games include the one in play.
    pub(crate) fn is_aid(self) -> bool {
        matches!(
            self,
            Self::Do(Action::Hint | Action::Review)
                | Self::Values
                | Self::Watch(_)
                | Self::Games
                | Self::BackToStudy
        )
    }
}

/// One of the two lines that begin before a marked move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branch {
    Played,
    Better,
}

/// A row of the new-game dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Preset,
    Opponent,
    Level,
    /// Whether a host lets in other machines.
    Reach,
    /// Stands for all those below, until it is reached.
    More,
    Seat(Player),
    Columns,
    Rows,
    InARow,
    Exact,
    Swap2,
    Clock,
    BestOf,
    Name(Player),
}
