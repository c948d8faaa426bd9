use std::fmt;

use crate::Player;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It goes on, and this player is to move.
    ToMove(Player),
    /// It has ended.
    Over(Outcome),
}

impl Status {
    /// Who is to move. `None` once the game is over.
    pub const fn to_move(self) -> Option<Player> {
        match self {
            Self::ToMove(player) => Some(player),
            Self::Over(_) => None,
        }
    }

    /// How the game ended. `None` while it goes on.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::ToMove(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ToMove(player) => f.pad(&format!("{player} to move")),
            Self::Over(outcome) => outcome.fmt(f),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A line was completed.
    Line {
        /// Who completed it.
        winner: Player,
    },
    /// A player resigned.
    Resignation {
        /// The player who did not.
        winner: Player,
    },
    /// The board filled up without a winning line: a draw.
    FullBoard,
    /// Every empty cell is forbidden to the player who would move: a draw.
    NoMove,
    /// A player ran out of time.
    Time {
        /// The player who did not.
        winner: Player,
    },
    /// The players agreed to a draw.
    Agreement,
}

impl Outcome {
    /// Who won. `None` for a draw.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Line { winner } | Self::Resignation { winner } | Self::Time { winner } => {
                Some(winner)
            }
            Self::FullBoard | Self::NoMove | Self::Agreement => None,
        }
    }

    /// Whether the last move brought it about. Any other ending, such as a resignation, was declared
    /// after that move.
    pub const fn is_by_move(self) -> bool {
        match self {
            Self::Line { .. } | Self::FullBoard | Self::NoMove => true,
            Self::Resignation { .. } | Self::Time { .. } | Self::Agreement => false,
        }
    }

    /// The result in one word: `X`, `O` or `draw`.
    pub const fn result(self) -> &'static str {
        match self.winner() {
            Some(Player::X) => "X",
            Some(Player::O) => "O",
            None => "draw",
        }
    }

    /// The way that it came about in one word: `line`, `resignation`, `full_board`, `no_move`, `time` or
    /// `agreement`.
    pub const fn by(self) -> &'static str {
        match self {
            Self::Line { .. } => "line",
            Self::Resignation { .. } => "resignation",
            Self::FullBoard => "full_board",
            Self::NoMove => "no_move",
            Self::Time { .. } => "time",
            Self::Agreement => "agreement",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line { winner } => f.pad(&format!("{winner} wins")),
            Self::Resignation { winner } => f.pad(&format!("{winner} wins by resignation")),
            Self::FullBoard => f.pad("Draw"),
            Self::NoMove => f.pad("Draw by lack of a legal move"),
            Self::Time { winner } => f.pad(&format!("{winner} wins on time")),
            Self::Agreement => f.pad("Draw by agreement"),
        }
    }
}
