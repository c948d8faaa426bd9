use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::command::Command;
use crate::session::Action;

/// Something that happened, for the model to act on.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    Key(KeyCode),
    /// What a control key or the wheel means, whichever dialog is open.
    Command(Command),
    Click(Position, Instant),
    Hover(Position),
    /// Pasted text, or a chord spelled out. Only a place for typing takes it.
    Text(String),
    Tick,
    Resized,
}

impl Message {
    pub(crate) fn from_event(event: Event, now: Instant) -> Option<Self> {
        Some(match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            Event::Key(key) => match (key.modifiers - KeyModifiers::SHIFT, key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                    Self::Command(Command::Do(Action::Quit))
                }
                (KeyModifiers::CONTROL, KeyCode::Char('z')) => Self::Command(Command::Suspend),
                (KeyModifiers::CONTROL, KeyCode::Char('l')) => Self::Command(Command::Repaint),
                (KeyModifiers::CONTROL, KeyCode::Char('h')) => Self::Key(KeyCode::Backspace),
                (KeyModifiers::NONE, code) => Self::Key(code),
                (KeyModifiers::ALT, KeyCode::Char(letter)) => Self::Text(format!("M-{letter}")),
                _ => return None,
            },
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
            Event::Paste(text) => Self::Text(text),
            Event::Resize(..) => Self::Resized,
            Event::FocusGained | Event::FocusLost => return None,
        })
    }
}
