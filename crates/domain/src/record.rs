use crate::{Cell, GameId, PerPlayer, Player, Rules, Seat};

/// All that it takes to carry a game to another process: plain data, which only an
/// [`Engine`](crate::Engine) can tell to be legal. The default is an empty game of tic-tac-toe
/// between two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    rules: Rules,
    seats: PerPlayer<Seat>,
    moves: Vec<Cell>,
    resigned: Option<Player>,
    seed: Option<u64>,
    continues: Option<GameId>,
}

impl Record {
    /// An empty game between two people.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Replaces the [`seats`](Self::seats).
    #[must_use]
    pub fn with_seats(self, seats: PerPlayer<Seat>) -> Self {
        Self { seats, ..self }
    }

    /// Replaces the [`moves`](Self::moves).
    #[must_use]
    pub fn with_moves(self, moves: impl IntoIterator<Item = Cell>) -> Self {
        Self { moves: moves.into_iter().collect(), ..self }
    }

    /// Replaces who has [`resigned`](Self::resigned).
    #[must_use]
    pub fn with_resigned(self, resigned: Option<Player>) -> Self {
        Self { resigned, ..self }
    }

    /// Replaces the [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: Option<u64>) -> Self {
        Self { seed, ..self }
    }

    /// Replaces the game that this one [`continues`](Self::continues).
    #[must_use]
    pub fn with_continues(self, continues: Option<GameId>) -> Self {
        Self { continues, ..self }
    }

    /// This game with one more move.
    #[inline]
    #[must_use]
    pub fn then(mut self, cell: Cell) -> Self {
        self.moves.reserve(self.rules.size().area().saturating_sub(self.moves.len()));
        self.moves.push(cell);
        self
    }

    /// This game as it stood after its first `moves` moves, and before any resignation.
    #[must_use]
    pub fn truncated(mut self, moves: usize) -> Self {
        self.moves.truncate(moves);
        self.with_resigned(None)
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Who plays each side.
    pub const fn seats(&self) -> PerPlayer<Seat> {
        self.seats
    }

    /// The marks on the board in the order of play, X's first. Moves taken back are not here.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Who resigned after the last move.
    pub const fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// The seed of the computer's choices.
    pub const fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The logged game that this one goes on from.
    pub const fn continues(&self) -> Option<&GameId> {
        self.continues.as_ref()
    }
}
