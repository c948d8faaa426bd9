//! Counting hints and take-backs, which a game hands on to any that continues it.

use tictactoe_domain::Event;

use crate::log::format::Body;

/// It is small, as one is kept for every game that was left.
#[derive(Clone, Copy, Default)]
pub(super) struct Help {
    pub(super) hints: u16,
    pub(super) take_backs: u16,
    /// The moves on the board. `None` once the game has ended.
    moves: Option<u16>,
    is_undoing: bool,
    /// Whether it goes on from a game that was not read.
    pub(super) is_partial: bool,
}

impl Help {
    /// For a game that starts from so many `moves`, and continues one that had this help. The
    /// default stands for a game that ended without any.
    pub(super) fn continued_from(self, moves: usize) -> Self {
        let went_back = self.moves != Some(moves as u16);
        let take_backs = self.take_backs.saturating_add(went_back.into());
        Self { take_backs, moves: Some(moves as u16), is_undoing: went_back, ..self }
    }

    pub(super) fn fresh(moves: usize, is_partial: bool) -> Self {
        Self { moves: Some(moves as u16), is_partial, ..Self::default() }
    }

    pub(super) fn note(&mut self, body: &Body) {
        match body.event() {
            Some(Event::Played { ply, .. }) => {
                (self.moves, self.is_undoing) = (Some(ply as u16), false)
            }
            Some(Event::Undone { ply, .. }) => {
                self.take_backs = self.take_backs.saturating_add((!self.is_undoing).into());
                (self.moves, self.is_undoing) = (Some(ply.saturating_sub(1) as u16), true);
            }
            Some(Event::Hinted { .. }) => self.hints = self.hints.saturating_add(1),
            Some(Event::Ended(_)) => self.moves = None,
            _ => {}
        }
    }

    /// Whether it says no more than the default.
    pub(super) fn is_clean_ending(self) -> bool {
        self.moves.is_none() && self.hints == 0 && self.take_backs == 0 && !self.is_partial
    }
}
