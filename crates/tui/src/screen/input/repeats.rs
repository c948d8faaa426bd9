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
    last_key: Option<Press>,
}

struct Press {
    key: KeyCode,
    /// Until when the same key would be a repeat of it.
    until: Instant,
    /// Whether it has uncovered something else for that key to do.
    has_uncovered: bool,
}

impl Repeats {
    /// Whether to drop `key` as the repeat of a press that was meant for something else. With
    /// `is_guarded`, any repeat is. Terminals do not report that a key is released, so a repeat is
    /// told by its timing.
    pub(crate) fn is_held(&mut self, key: KeyCode, time: Instant, is_guarded: bool) -> bool {
        let last = self.last_key.as_mut().filter(|last| last.key == key && time < last.until);
        if let Some(last) = last.filter(|last| last.has_uncovered || is_guarded) {
            last.until = last.until.max(time + REPEAT_GAP);
            return true;
        }
        self.last_key = Some(Press { key, until: time + REPEAT_DELAY, has_uncovered: false });
        false
    }

    /// Drops the repeats of the last key from now on.
    pub(crate) fn hold(&mut self) {
        self.last_key.iter_mut().for_each(|last| last.has_uncovered = true);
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
