//! The live game: its record, and each position so far.

use std::mem;
use std::time::Duration;

use tictactoe_domain::{
    Cell, Choice, Engine, Game, Outcome, PerPlayer, Player, Record, Refusal, StartError, Turn,
    UndoError, View,
};

use super::position::Position;

/// The [`Engine`] for every size, length of line, variant and set-up.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardEngine;

impl Engine for StandardEngine {
    type Game = State;

    fn start(&self, record: &Record) -> Result<State, StartError> {
        let mut history = Vec::with_capacity(record.rules().size().area() + 1);
        let now = Position::after(record, |position| history.push(position))?;
        now.view().status().to_move().ok_or(StartError::Finished)?;
        history.push(now);
        Ok(State { record: record.clone(), history })
    }

    fn review(&self, record: &Record) -> Result<View, StartError> {
        Ok(Position::last(record)?.view().clone())
    }
}

/// A game of [`StandardEngine`]. It is `pub` only because an associated type must be: it is not
/// exported, and implements nothing but [`Game`].
pub struct State {
    record: Record,
    /// Every position from the start to now.
    history: Vec<Position>,
}

impl State {
    fn now(&self) -> &Position {
        &self.history[self.history.len() - 1]
    }

    fn advance(&mut self, next: Position, note: impl FnOnce(Record) -> Record) {
        self.record = note(mem::take(&mut self.record));
        self.history.push(next);
    }
}

impl Game for State {
    fn view(&self) -> &View {
        self.now().view()
    }

    fn record(&self) -> &Record {
        &self.record
    }

    fn turn(&mut self) -> Option<impl Turn<'_>> {
        let player = self.view().status().to_move()?;
        Some(NextMove { game: self, player })
    }

    fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.end(Outcome::Resignation { winner: player.opponent() })
    }

    fn end(&mut self, ending: Outcome) -> Result<(), Refusal> {
        let next = self.now().end(ending)?;
        if let Outcome::Time { winner } = ending
            && !self.record.has_run_out(winner.opponent())
        {
            return Err(Refusal::Unavailable);
        }
        self.advance(next, |record| record.with_ending(Some(ending)));
        Ok(())
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.view().status().to_move().ok_or(Refusal::GameOver)?;
        self.record = self.record.choosing(choice).ok_or(Refusal::Unavailable)?;
        Ok(())
    }

    fn set_clocks(&mut self, left: PerPlayer<Duration>) -> Result<(), Refusal> {
        self.view().status().to_move().ok_or(Refusal::GameOver)?;
        self.record.time_control().ok_or(Refusal::Unavailable)?;
        self.record = mem::take(&mut self.record).with_time_left(left);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), UndoError> {
        let keep = self.record.moves_after_take_back(self.view(), None);
        let keep = keep.ok_or(UndoError::NothingToUndo)?;
        self.history.pop();
        self.record = mem::take(&mut self.record).truncated(keep);
        Ok(())
    }
}

struct NextMove<'game> {
    game: &'game mut State,
    player: Player,
}

impl<'game> Turn<'game> for NextMove<'game> {
    fn player(&self) -> Player {
        self.player
    }

    fn play(self, cell: Cell) -> Result<&'game View, Refusal> {
        if !self.game.record.due_choices().is_empty() {
            return Err(Refusal::ChoiceDue);
        }
        self.game.advance(self.game.now().play(cell)?, |record| record.then(cell));
        Ok(self.game.view())
    }
}
