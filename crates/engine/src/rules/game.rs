//! The live game: its record, and each position so far.

use std::mem;

use tictactoe_domain::{
    Cell, Engine, Game, Player, Record, Refusal, StartError, Turn, UndoError, View,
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
        self.advance(self.now().resign(player)?, |record| record.with_resigned(Some(player)));
        Ok(())
    }

    fn undo(&mut self) -> Result<(), UndoError> {
        if self.history.len() == 1 {
            return Err(UndoError::NothingToUndo);
        }
        self.history.pop();
        self.record = mem::take(&mut self.record).truncated(self.history.len() - 1);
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
        self.game.advance(self.game.now().play(cell)?, |record| record.then(cell));
        Ok(self.game.view())
    }
}
