//! A held key or a double click must not land on whatever its first press has uncovered.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::command::Command;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// The longest that usual keyboards wait before a held key repeats, and between its repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_GAP: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Repeats {
    last_click: Option<(Position, Instant, Option<Command>)>,
    /// The key that closed a dialog, and until when it would be a repeat of that press.
    held_key: Option<(KeyCode, Instant)>,
}

impl Repeats {
    pub(crate) fn hold(&mut self, key: KeyCode, time: Instant) {
        self.held_key = Some((key, time + REPEAT_DELAY));
    }

    /// Terminals do not report that a key is released, so a repeat is told by its timing.
    pub(crate) fn is_held(&mut self, key: KeyCode, time: Instant) -> bool {
        let held = self.held_key.take().filter(|&(held, until)| held == key && time < until);
        self.held_key = held.map(|(key, until)| (key, until.max(time + REPEAT_GAP)));
        held.is_some()
    }

    /// `command`, unless it is the second half of a double click on another control.
    pub(crate) fn click(
        &mut self,
        position: Position,
        time: Instant,
        command: Option<Command>,
    ) -> Option<Command> {
        let is_same = |first| match (first, command) {
            (Some(Command::Set(one, _)), Some(Command::Set(other, _))) => one == other,
            (Some(Command::Pick(_)), Some(Command::Accept)) => true,
            _ => first == command,
        };
        if self.last_click.is_some_and(|(place, then, first)| {
            place == position && time - then < DOUBLE_CLICK && !is_same(first)
        }) {
            return None;
        }
        self.last_click = Some((position, time, command));
        command
    }
}
