mod opening;
mod time;

use std::sync::Arc;

use crate::clocks::Clocks;
use crate::{
    Board, Cell, GameId, Invalid, Name, Outcome, PerPlayer, Player, Rules, Seat, Series, Setup,
    Status, Swap2, Terms, View,
};

/// All that it takes to carry a game to another process: plain data, which only an
/// [`Engine`](crate::Engine) can tell to be legal. The default is an empty game of tic-tac-toe
/// between two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    rules: Rules,
    seats: PerPlayer<Seat>,
    moves: Vec<Cell>,
    ending: Option<Outcome>,
    swap2: Option<Swap2>,
    remote: Option<Player>,
    seed: Option<u64>,
    continues: Option<GameId>,
    puzzle: Option<GameId>,
    /// These are shared, and `None` for the default, as a record is moved or copied on every move.
    players: Option<Arc<Players>>,
    setup: Option<Arc<Setup>>,
    clocks: Option<Arc<Clocks>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Players {
    names: PerPlayer<Option<Name>>,
    series: Series,
}

static NO_PLAYERS: Players = Players { names: PerPlayer::new(None, None), series: Series::NONE };

impl Record {
    /// An empty game between two people. With the [`rules`](Self::rules) of a record that has a set-up,
    /// engines refuse it until it [has one too](Self::with_setup), so that a copy cannot lose the marks.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Replaces the [`setup`](Self::setup). An empty board with X to move is none.
    ///
    /// # Errors
    /// It is of another size than the rules, or the game opens with swap2.
    pub fn with_setup(self, setup: Option<Setup>) -> Result<Self, Invalid> {
        let size = self.rules.size();
        if let Some(other) = setup.map(|setup| setup.size()).filter(|&other| other != size) {
            return Err(Invalid::new(format!("the set-up is {other}, but the board is {size}")));
        }
        let setup = setup.filter(|it| !it.is_empty() || it.to_move() != Player::X).map(Arc::new);
        let swap2 = self.swap2;
        Self { rules: self.rules.with_setup(setup.is_some()), setup, ..self }.with_swap2(swap2)
    }

    /// The same players and score at the start of a game with these `terms`. A set-up is dropped if they
    /// have other rules, or swap2.
    ///
    /// # Errors
    /// Those of [`with_swap2`](Self::with_swap2).
    pub fn with_terms(self, terms: Terms) -> Result<Self, Invalid> {
        let keeps_setup = terms.rules == self.terms().rules && !terms.has_swap2;
        let setup = self.setup().copied().filter(|_| keeps_setup);
        Self { rules: terms.rules, swap2: None, ..self.truncated(0) }
            .with_time_control(terms.time_control)
            .with_setup(setup)?
            .with_swap2(terms.has_swap2.then(Swap2::default))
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

    /// Replaces who has [`resigned`](Self::resigned), and with that any other [`ending`](Self::ending).
    #[must_use]
    pub fn with_resigned(self, resigned: Option<Player>) -> Self {
        self.with_ending(resigned.map(|loser| Outcome::Resignation { winner: loser.opponent() }))
    }

    /// Replaces the [`ending`](Self::ending). One that a move brings about counts as none.
    #[must_use]
    pub fn with_ending(self, ending: Option<Outcome>) -> Self {
        Self { ending: ending.filter(|ending| !ending.is_by_move()), ..self }
    }

    /// Replaces the [`remote`](Self::remote) side.
    #[must_use]
    pub fn with_remote(self, remote: Option<Player>) -> Self {
        Self { remote, ..self }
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

    /// Replaces the [`puzzle`](Self::puzzle).
    #[must_use]
    pub fn with_puzzle(self, puzzle: Option<GameId>) -> Self {
        Self { puzzle, ..self }
    }

    /// Replaces the [`names`](Self::names).
    #[must_use]
    pub fn with_names(self, names: PerPlayer<Option<Name>>) -> Self {
        let series = self.series().clone();
        self.with_players(Players { names, series })
    }

    /// Gives `player`'s side to `seat`. The name goes too, if a person and the computer change places.
    #[must_use]
    pub fn reseated(self, player: Player, seat: Seat) -> Self {
        let (mut seats, mut names) = (self.seats, self.names().clone());
        names[player].take_if(|_| (seats[player] == Seat::Human) != (seat == Seat::Human));
        seats[player] = seat;
        self.with_seats(seats).with_names(names)
    }

    /// Replaces the [`series`](Self::series).
    #[must_use]
    pub fn with_series(self, series: Series) -> Self {
        let names = self.names().clone();
        self.with_players(Players { names, series })
    }

    /// Gives the [`series`](Self::series) the id from `new_id`, unless it has one.
    #[must_use]
    pub fn or_series_id(self, new_id: impl FnOnce() -> Option<GameId>) -> Self {
        let series = self.series().clone();
        self.with_series(Series { id: series.id.or_else(new_id), ..series })
    }

    fn with_players(self, players: Players) -> Self {
        Self { players: (players != NO_PLAYERS).then(|| Arc::new(players)), ..self }
    }

    /// The game after this one, which stands at `status`: an empty board, or the same set-up, on
    /// which the players have swapped the marks that they began with. The score goes on, unless the series is
    /// over and so begins again.
    #[must_use]
    pub fn rematch(&self, status: Status) -> Self {
        let mut series = self.series().clone().counting(status);
        if series.is_over() {
            series = Series { is_swapped: series.is_swapped, ..Series::new(series.best_of) };
        }
        let next = Self { seed: None, continues: None, puzzle: None, ..self.clone() };
        next.with_series(series).truncated(0).swapped()
    }

    /// With the players in each other's place.
    fn swapped(mut self) -> Self {
        let mut series = self.series().clone();
        (series.wins, series.is_swapped) = (series.wins.swapped(), !series.is_swapped);
        (self.seats, self.remote) = (self.seats.swapped(), self.remote.map(Player::opponent));
        self.change_clocks(Clocks::swap);
        let names = self.names().clone().swapped();
        self.with_players(Players { names, series })
    }

    /// This game with one more move, which earns any increment.
    #[inline]
    #[must_use]
    pub fn then(mut self, cell: Cell) -> Self {
        if self.clocks.is_some() {
            self.add_increment();
        }
        self.moves.reserve(self.rules.size().area().saturating_sub(self.moves.len()));
        self.moves.push(cell);
        self
    }

    /// This game as it stood after its first `moves` moves and any choice that followed them, and before
    /// any [`ending`](Self::ending). So players who changed places later are back in their own, and the
    /// clocks are as that turn began, as far as is known.
    #[must_use]
    pub fn truncated(mut self, moves: usize) -> Self {
        let (undone, seat) =
            (self.moves.len().saturating_sub(moves), self.starting_mark(Player::X));
        self.moves.truncate(moves);
        let ply = self.moves.len();
        self.change_clocks(|clocks| match ply {
            0 => *clocks = Clocks::new(clocks.control),
            _ => clocks.go_back(undone, ply),
        });
        (self.ending, self.swap2) = (None, self.swap2.map(|opening| opening.up_to(ply)));
        if self.starting_mark(Player::X) == seat { self } else { self.swapped() }
    }

    /// This game as one that has no clocks and no swap2, between the players as they sit now.
    pub(crate) fn casual(self) -> Self {
        Self { clocks: None, swap2: None, ..self }
    }

    /// How many moves a take-back leaves of this game, which stands at `view`. A declared ending is
    /// taken back alone. Otherwise `asker`'s last move goes with any reply, or without an asker, the
    /// last move of all. `None` if there is nothing to take back: a [`Choice`](crate::Choice) is final, and so
    /// are the stones before it.
    pub fn moves_after_take_back(&self, view: &View, asker: Option<Player>) -> Option<usize> {
        if view.status().outcome().is_some_and(|outcome| !outcome.is_by_move()) {
            return Some(self.moves.len());
        }
        let placer = self.swap2_in_progress().map(|it| it.chooser().opponent());
        let is_askers =
            |&cell: &Cell| asker.is_none() || placer.or(view.board().mark(cell)) == asker;
        let keep = self.moves.iter().rposition(is_askers);
        keep.filter(|&keep| keep >= self.swap2.map_or(0, Swap2::settled_stones))
    }

    /// The rules of its views, its time control, and whether it opens with swap2.
    pub fn terms(&self) -> Terms {
        let (rules, time_control) = (self.rules.with_setup(false), self.time_control());
        Terms { rules, time_control, has_swap2: self.swap2.is_some() }
    }

    /// The rules. With a [`setup`](Self::setup) they have one more option, so that an engine or a
    /// computer that knows nothing of set-ups finds them unknown. One that does takes its rules from
    /// the [`starting_board`](Self::starting_board).
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What the game starts from, unless that is an empty board with X to move.
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
    }

    /// The board before the first move. Its rules are those of every view of the game.
    #[inline]
    pub fn starting_board(&self) -> Board {
        match self.setup() {
            Some(setup) => setup.board(self.rules.with_setup(false)),
            None => Board::empty(self.rules),
        }
    }

    /// Who makes the first move.
    pub fn first_player(&self) -> Player {
        self.setup().map_or(Player::X, Setup::to_move)
    }

    /// Whether there is no position worth going back to: no move, and no set-up marks but those
    /// that a rematch repeats.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty()
            && (self.series().games() > 0 || self.setup().is_none_or(Setup::is_empty))
    }

    /// Who plays each side.
    pub const fn seats(&self) -> PerPlayer<Seat> {
        self.seats
    }

    /// What each side's player is called.
    pub fn names(&self) -> &PerPlayer<Option<Name>> {
        &self.players.as_deref().unwrap_or(&NO_PLAYERS).names
    }

    /// The series that this game belongs to, with the score before this game.
    pub fn series(&self) -> &Series {
        &self.players.as_deref().unwrap_or(&NO_PLAYERS).series
    }

    /// The moves on the board in the order of play. Those taken back, and a set-up, are not here.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Who resigned after the last move.
    pub const fn resigned(&self) -> Option<Player> {
        match self.ending {
            Some(Outcome::Resignation { winner }) => Some(winner.opponent()),
            _ => None,
        }
    }

    /// An ending that was declared after the last move: a resignation, a loss on time or an agreed draw.
    pub const fn ending(&self) -> Option<Outcome> {
        self.ending
    }

    /// The side that is played from another terminal.
    pub const fn remote(&self) -> Option<Player> {
        self.remote
    }

    /// The seed of the computer's choices.
    pub const fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The logged game that this one goes on from.
    pub const fn continues(&self) -> Option<&GameId> {
        self.continues.as_ref()
    }

    /// The id of the [`Puzzle`](crate::Puzzle) that this game is an attempt at.
    pub const fn puzzle(&self) -> Option<&GameId> {
        self.puzzle.as_ref()
    }
}
