use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::command::Command;
use crate::session::Action;

/// Something that happened, for the model to act on.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    Key(KeyCode, Instant),
    /// What a control key or the wheel means, whichever dialog is open.
    Command(Command),
    Click(Position, Instant),
    Hover(Position),
    Paste(String),
    /// A chord, spelled out. Only a place for typing takes it.
    Text(String),
    Tick,
    Resized,
}

impl Message {
    pub(crate) fn from_event(event: Event, now: Instant) -> Option<Self> {
        Some(match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            Event::Key(key) => return Self::from_key(key, now),
            Event::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Self::Click(position, now),
                    MouseEventKind::Moved | MouseEventKind::Drag(_) => Self::Hover(position),
                    MouseEventKind::ScrollUp => Self::Command(Command::Move(0, 1)),
                    MouseEventKind::ScrollDown => Self::Command(Command::Move(0, -1)),
                    MouseEventKind::ScrollLeft => Self::Command(Command::Move(-1, 0)),
                    MouseEventKind::ScrollRight => Self::Command(Command::Move(1, 0)),
                    MouseEventKind::Down(_) | MouseEventKind::Up(_) => return None,
                }
            }
            Event::Paste(text) => Self::Paste(text),
            Event::Resize(..) => Self::Resized,
            Event::FocusGained | Event::FocusLost => return None,
        })
    }

    fn from_key(KeyEvent { code, modifiers, .. }: KeyEvent, now: Instant) -> Option<Self> {
        let [control, alt] =
            [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|key| modifiers.contains(key));
        let KeyCode::Char(letter) = code else {
            return (!control && !alt).then_some(Self::Key(code, now));
        };
        // Esc and a key in one read arrive as Alt and that key, so Alt does not spoil a control key.
        Some(match letter.to_ascii_lowercase() {
            'c' if control => Self::Command(Command::Do(Action::Quit)),
            'z' if control => Self::Command(Command::Suspend),
            'l' if control => Self::Command(Command::Repaint),
            'h' if control => Self::Key(KeyCode::Backspace, now),
            // Windows reports AltGr as both.
            other if control && (!alt || other.is_ascii_alphanumeric()) => return None,
            _ if alt && !control => Self::Text(format!("M-{letter}")),
            _ => Self::Key(code, now),
        })
    }
}
