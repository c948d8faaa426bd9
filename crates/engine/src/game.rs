//! The live game: a thin history of positions.

use std::mem;

use tictactoe_domain::{
    Cell, Engine, Game, Player, Record, Refusal, StartError, Turn, UndoError, View,
};

use crate::position::Position;

/// The [`Engine`] for every size, length of line and the exact rule.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardEngine;

impl Engine for StandardEngine {
    type Game = State;

    fn start(&self, record: &Record) -> Result<State, StartError> {
        let mut earlier = Vec::with_capacity(record.rules().size().area());
        let now = Position::after(record, |position| earlier.push(position))?;
        now.view().status().to_move().ok_or(StartError::Finished)?;
        Ok(State { record: record.clone(), earlier, now })
    }

    fn review(&self, record: &Record) -> Result<View, StartError> {
        Ok(Position::after(record, drop)?.view().clone())
    }
}

/// A game of [`StandardEngine`]. It is `pub` only because an associated type must be: it is not
/// exported, and implements nothing but [`Game`].
pub struct State {
    record: Record,
    earlier: Vec<Position>,
    now: Position,
}

impl State {
    fn advance(&mut self, next: Position, note: impl FnOnce(Record) -> Record) {
        self.earlier.push(mem::replace(&mut self.now, next));
        self.record = note(mem::take(&mut self.record));
    }
}

impl Game for State {
    fn view(&self) -> &View {
        self.now.view()
    }

    fn record(&self) -> &Record {
        &self.record
    }

    fn turn(&mut self) -> Option<impl Turn<'_>> {
        let player = self.view().status().to_move()?;
        Some(NextMove { game: self, player })
    }

    fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.advance(self.now.resign(player)?, |record| record.with_resigned(Some(player)));
        Ok(())
    }

    fn undo(&mut self) -> Result<(), UndoError> {
        self.now = self.earlier.pop().ok_or(UndoError::NothingToUndo)?;
        self.record = mem::take(&mut self.record).truncated(self.earlier.len());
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
        self.game.advance(self.game.now.play(cell)?, |record| record.then(cell));
        Ok(self.game.view())
    }
}
