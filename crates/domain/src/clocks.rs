use std::time::Duration;

use crate::{PerPlayer, Player, TimeControl};

/// A record's times, and those that a take-back restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    pub(crate) left: PerPlayer<Duration>,
    /// As each turn began, up to this one. Those before a game was resumed may be missing.
    turns: Vec<PerPlayer<Duration>>,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl) -> Self {
        let left = PerPlayer::from_fn(|_| control.time());
        Self { control, left, turns: vec![left] }
    }

    pub(crate) fn finish_move(&mut self, mover: Player) {
        self.left[mover] = self.left[mover].saturating_add(self.control.increment());
        self.turns.push(self.left);
    }

    /// Goes back by so many `moves`, to the start of the turn after move `ply`. If that is not known, the
    /// earliest one that is stands in for it.
    pub(crate) fn go_back(&mut self, moves: usize, ply: usize) {
        self.turns.truncate(self.turns.len().saturating_sub(moves).max(1));
        let known = self.turns.pop().unwrap_or(self.left);
        self.left = PerPlayer::from_fn(|player| known[player].min(self.control.most_after(ply)));
        self.turns.push(self.left);
    }

    pub(crate) fn forget_earlier_turns(&mut self) {
        self.turns = vec![self.left];
    }

    pub(crate) fn swap(&mut self) {
        self.turns.iter_mut().chain([&mut self.left]).for_each(|left| *left = left.swapped());
    }
}
