//! What an event says of the clocks.

use std::time::Duration;

use tictactoe_domain::{Choice, Event, PerPlayer, Player, Record};

use super::fields::{Fields, Key};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Times {
    /// `left_ms`: that of the player who has just moved or chosen, or who was to.
    pub(crate) own: Option<Duration>,
    /// `x_left_ms` and `o_left_ms`.
    pub(crate) both: Option<PerPlayer<Duration>>,
}

impl Times {
    /// `record` is the game after `event`.
    pub(super) fn of(event: Event, record: &Record) -> Self {
        let Some(left) = record.time_left() else { return Self::default() };
        let own = |player: Player| Self { own: Some(left[player]), both: None };
        match event {
            Event::Started if record.continues().is_none() && record.moves().is_empty() => {
                Self::default()
            }
            Event::Started | Event::Undone { .. } => Self { own: None, both: Some(left) },
            // The opener of a swap2 places an O too.
            Event::Played { ply, .. } => {
                own(record.clone().truncated(ply.saturating_sub(1)).to_act())
            }
            Event::Chose { choice: Choice::Take(side), .. } => own(side),
            Event::Chose { .. } | Event::Left => own(record.to_act()),
            _ => Self::default(),
        }
    }

    pub(super) fn read(fields: &Fields<'_>) -> Self {
        let time = |key| fields[key].number().map(Duration::from_millis);
        let both = time(Key::XLeftMs).zip(time(Key::OLeftMs));
        Self { own: time(Key::LeftMs), both: both.map(|(x, o)| PerPlayer::new(x, o)) }
    }
}
