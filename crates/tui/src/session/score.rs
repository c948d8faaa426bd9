use tictactoe_domain::{PerPlayer, Player, Seat, Status};

/// The results of a series of games, by the marks that the players hold now.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    pub(crate) wins: PerPlayer<usize>,
    pub(crate) draws: usize,
    /// Whether the first game's X is now O.
    swapped: bool,
}

impl Score {
    pub(crate) fn counting(mut self, status: Status) -> Self {
        match status.outcome().map(|outcome| outcome.winner()) {
            Some(Some(winner)) => self.wins[winner] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }

    /// The score after the players swap marks.
    pub(crate) fn swapped(self) -> Self {
        Self { wins: self.wins.swapped(), swapped: !self.swapped, ..self }
    }

    /// A name for whoever plays `player`, which stays theirs when marks are swapped.
    pub(crate) fn name(self, player: Player, seats: PerPlayer<Seat>) -> String {
        match (seats[player], seats[player.opponent()]) {
            (Seat::Human, Seat::Human) if (player == Player::X) != self.swapped => {
                "Player 1".into()
            }
            (Seat::Human, Seat::Human) => "Player 2".into(),
            (Seat::Human, _) => "You".into(),
            (level, _) => format!("CPU {level}"),
        }
    }
}
