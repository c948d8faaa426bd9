use std::fmt;

use crate::{Player, Request};

/// Something that happens during a game and changes no position, for whoever observes that game. It
/// displays as a short sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This player made a request.
    Asked(Player, Request),
    /// The other player said no to this player's request. A move says no to a draw.
    Declined(Player, Request),
    /// The link to the other terminal was made, or made again.
    LinkConnected,
    /// The link dropped.
    LinkLost,
    /// The player in the other terminal quit.
    FriendLeft,
    /// One guest took another's place.
    GuestReplaced,
    /// The link was ended over a fault, or given up.
    LinkFailed,
    /// Whether an attempt at a puzzle has solved it, at the first try and without help.
    PuzzleJudged(bool),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = |request| match request {
            Request::TakeBack => "a take-back",
            Request::Rematch => "a rematch",
            Request::Draw => "a draw",
            Request::OtherTerms => "another game",
        };
        match *self {
            Self::Asked(asker, Request::Draw) => write!(f, "{asker} offered a draw"),
            Self::Asked(asker, request) => write!(f, "{asker} asked for {}", noun(request)),
            Self::Declined(asker, Request::Draw) => {
                write!(f, "{asker}'s offer of a draw was declined")
            }
            Self::Declined(asker, request) => {
                write!(f, "{} said no to {}", asker.opponent(), noun(request))
            }
            Self::LinkConnected => f.write_str("Link connected"),
            Self::LinkLost => f.write_str("Link lost"),
            Self::FriendLeft => f.write_str("The remote player left"),
            Self::GuestReplaced => f.write_str("Another guest took over"),
            Self::LinkFailed => f.write_str("Link failed"),
            Self::PuzzleJudged(true) => f.write_str("Puzzle solved"),
            Self::PuzzleJudged(false) => f.write_str("Puzzle not solved"),
        }
    }
}
