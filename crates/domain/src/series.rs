use crate::{GameId, PerPlayer, Player, Status};

/// A running score over games between the same two players. The default is one that has not begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// What its games have in common in the log.
    pub id: Option<GameId>,
    /// The most games that it has. Without this it goes on for as long as the players like.
    pub best_of: Option<u32>,
    /// The games won by whoever now holds each mark.
    pub wins: PerPlayer<u32>,
    /// The games drawn.
    pub draws: u32,
    /// Whether the first game's X now holds O.
    pub is_swapped: bool,
}

impl Series {
    /// The greatest [`best_of`](Self::best_of) that is offered.
    pub const LONGEST: u32 = 99;

    pub(crate) const NONE: Self =
        Self { id: None, best_of: None, wins: PerPlayer::new(0, 0), draws: 0, is_swapped: false };

    /// A series of this length that has not begun.
    pub fn new(best_of: Option<u32>) -> Self {
        Self { best_of, ..Self::NONE }
    }

    /// This score with one more game, if `status` is that of a finished one.
    #[must_use]
    pub fn counting(mut self, status: Status) -> Self {
        if let Some(outcome) = status.outcome() {
            let count = outcome.winner().map_or(&mut self.draws, |winner| &mut self.wins[winner]);
            *count = count.saturating_add(1);
        }
        self
    }

    /// How many games have been finished.
    pub fn games(&self) -> u32 {
        self.draws.saturating_add(self.wins[Player::X]).saturating_add(self.wins[Player::O])
    }

    /// Who has won more games.
    pub fn leader(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.wins[player] > self.wins[player.opponent()])
    }

    /// Whether it is a best-of in which all games are played, or the lead is more than those left.
    pub fn is_over(&self) -> bool {
        let left = self.best_of.map(|most| most.saturating_sub(self.games()));
        left.is_some_and(|left| {
            left == 0 || self.wins[Player::X].abs_diff(self.wins[Player::O]) > left
        })
    }

    /// Whether it is a best-of that is not over.
    pub fn is_undecided(&self) -> bool {
        self.best_of.is_some() && !self.is_over()
    }
}
