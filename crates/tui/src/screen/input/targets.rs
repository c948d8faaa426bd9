use ratatui::layout::{Position, Rect};

use super::command::Command;

/// What a click means in each place of a frame, from the back to the front. A place without a
/// command still hides what is behind it.
#[derive(Default)]
pub(crate) struct Targets(pub(crate) Vec<(Rect, Option<Command>)>);

impl Targets {
    /// `None` where there is only the board or the background.
    pub(crate) fn at(&self, position: Position) -> Option<Option<Command>> {
        self.0.iter().rev().find(|(place, _)| place.contains(position)).map(|&(_, command)| command)
    }
}
