use std::time::Duration;

use crate::{
    Cell, Choice, Note, Outcome, PerPlayer, Player, Record, Refusal, StartError, Thought,
    UndoError, View,
};

/// The rules of play, and the only source of games.
///
/// # The rules that every engine keeps
///
/// 1. X moves first. The players take turns to mark an empty cell of the board.
/// 2. A move wins if it makes an unbroken run of the mover's marks, along a row, a column or either
///    diagonal, of [`in_a_row`](crate::Rules::in_a_row) or more; under the
///    [`exact`](crate::Rules::exact) rule, of just that many.
/// 3. A move that fills the board and does not win draws. Until then play goes on, even when the
///    game is no longer [`winnable`](View::winnable).
///
/// # The rules that an engine keeps, or else refuses as unknown
///
/// A game with a [`setup`](Record::setup) starts from its marks, and with its player. Those marks are
/// no moves, and cannot be taken back.
///
/// In [caro](crate::Variant::Caro), a run with the opponent's mark just beyond both ends does not
/// win. The edge of the board does not block.
///
/// In [renju](crate::Variant::Renju), O wins with five or more. A move of X's is judged in this order:
///
/// 1. Exactly five wins, whatever else the move makes.
/// 2. Six or more is an [overline](Refusal::Overline).
/// 3. [Two fours](Refusal::DoubleFour) are forbidden, even on one line. A four is four marks that one
///    more would make exactly five. It is straight if two cells would.
/// 4. [Two threes](Refusal::DoubleThree) are forbidden. A three is three marks that one more would
///    make a straight four, where that move neither makes five nor is itself forbidden.
///
/// If X is to move and every empty cell is forbidden, the game is [drawn](crate::Outcome::NoMove).
///
/// Clocks, swap2, and endings by time or agreement are no part of the rules, as they do not change what a
/// position is worth. An engine has them if its games [`set_clocks`](Game::set_clocks),
/// [`choose`](Game::choose) and [`end`](Game::end).
pub trait Engine {
    /// A game's private state. Front ends can neither look into one, nor copy or build one.
    type Game: Game;

    /// Begins a game from `record`: a new one if it has no moves, else a resumed one.
    ///
    /// # Errors
    /// Those of [`review`](Self::review), and [`StartError::Finished`] if the game is over.
    fn start(&self, record: &Record) -> Result<Self::Game, StartError>;

    /// The view that a game with this record has. It starts nothing and has no effects.
    ///
    /// # Errors
    /// - [`StartError::UnknownRules`]; [`Rules`](crate::Rules) shows how to tell.
    /// - [`StartError::IllegalMove`]. Any move after the end is [`Refusal::GameOver`], whatever its cell.
    /// - [`StartError::LateResignation`] or [`StartError::WonSetup`].
    fn review(&self, record: &Record) -> Result<View, StartError>;
}

/// A live game, independent of all others. It changes only through a [`Turn`] and the methods
/// here, and a call that fails changes nothing.
pub trait Game {
    /// How the game stands: always what [`Engine::review`] gives for its [`record`](Self::record).
    fn view(&self) -> &View;

    /// The record that the game was started from, with its moves, choices, clocks and ending kept up to date.
    fn record(&self) -> &Record;

    /// The right to make the next move. `None` once the game is over.
    ///
    /// The turn borrows the game, so read the view first, and take the turn with `let … else`.
    /// Dropping it unplayed changes nothing.
    fn turn(&mut self) -> Option<impl Turn<'_>>;

    /// Ends the game as a loss for `player`, whether or not it is their turn.
    ///
    /// # Errors
    /// [`Refusal::GameOver`].
    fn resign(&mut self, player: Player) -> Result<(), Refusal>;

    /// Declares an [`ending`](Record::ending). By default only a resignation is known.
    ///
    /// # Errors
    /// [`Refusal::GameOver`], or [`Refusal::Unavailable`], as for one that only a move can bring about, or a
    /// loss on time for a player who [has not run out](Record::has_run_out).
    fn end(&mut self, ending: Outcome) -> Result<(), Refusal> {
        match ending {
            Outcome::Resignation { winner } => self.resign(winner.opponent()),
            _ => Err(Refusal::Unavailable),
        }
    }

    /// Makes the choice that is [due](Record::due_choices), for whoever is [to act](Record::to_act).
    ///
    /// # Errors
    /// [`Refusal::GameOver`], or, as by default, [`Refusal::Unavailable`].
    fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let _ = choice;
        Err(Refusal::Unavailable)
    }

    /// Sets the record's [`time_left`](Record::time_left). A game reads no clock and ends by none, so
    /// whoever runs it calls this before each move, choice or ending, and before leaving it.
    ///
    /// # Errors
    /// [`Refusal::GameOver`], or, as by default and without clocks, [`Refusal::Unavailable`].
    fn set_clocks(&mut self, left: PerPlayer<Duration>) -> Result<(), Refusal> {
        let _ = left;
        Err(Refusal::Unavailable)
    }

    /// Takes back the declared ending if there is one, else the last move: even one that ended the
    /// game, or that came with the starting record.
    ///
    /// # Errors
    /// [`UndoError::NothingToUndo`].
    fn undo(&mut self) -> Result<(), UndoError>;

    /// Tells `note` to whoever observes the game, unless that is over. The game does not change. By
    /// default nothing happens, so a wrapper must forward the call.
    fn note(&mut self, note: Note) {
        let _ = note;
    }
}

/// The right to act once, for whoever is to move.
pub trait Turn<'game> {
    /// Whose turn it is.
    fn player(&self) -> Player;

    /// Puts that player's mark in `cell`, and gives the game's new view.
    ///
    /// # Errors
    /// [`Refusal::OffBoard`], [`Refusal::Taken`], [`Refusal::ChoiceDue`], or that of a [`forbidden`](View::forbidden) cell. The
    /// same player is then still to move.
    fn play(self, cell: Cell) -> Result<&'game View, Refusal>;

    /// Plays the computer's move as [`play`](Self::play) does. `thought` is for whoever observes the
    /// game, so only a wrapper has reason to replace this.
    ///
    /// # Errors
    /// Those of [`play`](Self::play).
    fn play_with_thought(self, cell: Cell, thought: Thought) -> Result<&'game View, Refusal>
    where
        Self: Sized,
    {
        let _ = thought;
        self.play(cell)
    }

    /// Tells whoever observes the game that this player was advised to play `cell`. The game does
    /// not change.
    fn note_hint(self, cell: Cell)
    where
        Self: Sized,
    {
        let _ = cell;
    }
}
