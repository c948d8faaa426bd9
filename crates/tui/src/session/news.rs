use tictactoe_domain::{Act, Cell, Choice, GameId, LinkState, Outcome, Player, Request, View};

/// Something that has happened. The session already stands as it did just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Started,
    /// The game that has just started goes on from this one, which was played with a friend.
    AtOneKeyboard(GameId),
    Played(Player, Cell),
    /// This player has placed these stones of a swap2 opening.
    Placed(Player, Vec<Cell>),
    /// The player who now has this mark has chosen.
    Chose(Player, Choice),
    /// An ending that no move brought about.
    Ended(Outcome),
    TakenBack,
    Redone,
    Asked(Player, Request),
    /// This player said no to the other's request.
    Declined(Player, Request),
    /// What the player here did has come to nothing.
    Lapsed(Act),
    Link(LinkState),
}

impl News {
    /// The last thing that has happened in a game that stands at `view`.
    pub(super) fn latest(view: &View) -> Option<Self> {
        let declared = view.status().outcome().filter(|outcome| !outcome.is_by_move());
        let played = |cell| Some(Self::Played(view.board().mark(cell)?, cell));
        declared.map(Self::Ended).or(view.last_move().and_then(played))
    }

    /// Who brought it about, if one player did.
    pub(super) fn actor(&self) -> Option<Player> {
        match *self {
            Self::Played(player, _) | Self::Asked(player, _) | Self::Declined(player, _) => {
                Some(player)
            }
            Self::Placed(player, _) | Self::Chose(player, _) => Some(player),
            Self::Ended(Outcome::Resignation { winner }) => Some(winner.opponent()),
            _ => None,
        }
    }
}
