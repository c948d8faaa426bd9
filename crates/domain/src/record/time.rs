//! A record's clocks. It reads no time itself: whoever runs the game sets them.

use std::sync::Arc;
use std::time::Duration;

use super::Record;
use crate::clocks::Clocks;
use crate::{PerPlayer, Player, TimeControl};

impl Record {
    /// Replaces the [`time_control`](Self::time_control), and gives both players all their time.
    #[must_use]
    pub fn with_time_control(self, control: Option<TimeControl>) -> Self {
        Self { clocks: control.map(Clocks::new).map(Arc::new), ..self }
    }

    /// Replaces the [`time_left`](Self::time_left), if there are clocks.
    #[must_use]
    pub fn with_time_left(mut self, left: PerPlayer<Duration>) -> Self {
        self.change_clocks(|clocks| clocks.left = left);
        self
    }

    /// The same for a game that is taken up with these times: no take-back restores any earlier ones.
    #[must_use]
    pub fn resumed_with(self, left: PerPlayer<Duration>) -> Self {
        let mut record = self.with_time_left(left);
        record.change_clocks(Clocks::forget_earlier_turns);
        record
    }

    /// `None` for a game without clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        Some(self.clocks.as_ref()?.control)
    }

    /// What the clocks showed when they were last set, with the increments since.
    pub fn time_left(&self) -> Option<PerPlayer<Duration>> {
        Some(self.clocks.as_ref()?.left)
    }

    /// Whose clock runs, unless the game is over. None does before the first move.
    pub fn running_clock(&self) -> Option<Player> {
        (self.clocks.is_some() && !self.moves.is_empty()).then(|| self.to_act())
    }

    /// Whether `player`'s clock is the running one, and stands at zero.
    pub fn has_run_out(&self, player: Player) -> bool {
        self.running_clock() == Some(player)
            && self.time_left().is_some_and(|left| left[player].is_zero())
    }

    /// It is kept out of line, so that games without clocks do not pay for it.
    #[cold]
    pub(super) fn add_increment(&mut self) {
        let mover = self.to_act();
        self.change_clocks(|clocks| clocks.finish_move(mover));
    }

    pub(super) fn change_clocks(&mut self, change: impl FnOnce(&mut Clocks)) {
        self.clocks.as_mut().map(Arc::make_mut).map(change);
    }
}
