//! Joining escape sequences that arrived in two parts.
//!
//! Where a read ends just after a sequence's first byte, as on a slow link or in a flood of mouse
//! reports, crossterm reports Esc and then the rest as typed keys. The digits of `[<35;7;5M` would
//! play moves.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::message::Message;

/// Keys that come closer together than this belong to one sequence or paste.
const BURST: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) enum EscapeJoiner {
    #[default]
    Idle,
    AfterEsc(Instant),
    /// With what has followed `[` or `O`, and when the last of it came.
    InSequence(String, Instant),
    /// crossterm drops a paste's closing sequence, so only a pause shows its end.
    InPaste(Instant),
}

impl EscapeJoiner {
    /// The message to act on in place of `message`, if any.
    pub(crate) fn pass(&mut self, message: Message, now: Instant) -> Option<Message> {
        match (std::mem::take(self), &message) {
            (Self::InPaste(last), _) if now - last < BURST => *self = Self::InPaste(now),
            (Self::AfterEsc(then), &Message::Key(KeyCode::Char(next), _))
                if next == '[' || (next == 'O' && now - then < BURST) =>
            {
                *self = Self::InSequence(String::new(), now);
            }
            (Self::InSequence(body, last), &Message::Key(KeyCode::Char(next), _))
                if now - last < BURST =>
            {
                match next {
                    '0'..='?' => *self = Self::InSequence(format!("{body}{next}"), now),
                    // The Linux console's function keys have a second bracket.
                    '[' if body.is_empty() => *self = Self::InSequence(next.into(), now),
                    _ if body == "[" => {}
                    '~' if body == "200" => *self = Self::InPaste(now),
                    _ => return decode(&body, next, now),
                }
            }
            (_, Message::Key(KeyCode::Esc, _)) => {
                *self = Self::AfterEsc(now);
                return Some(message);
            }
            _ => return Some(message),
        }
        None
    }
}

/// Arrows and clicks are worth recovering. Any other sequence is dropped.
fn decode(body: &str, last: char, now: Instant) -> Option<Message> {
    let key = match last {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'M' => {
            let (x, y) = body.strip_prefix("<0;")?.split_once(';')?;
            let from_zero = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
            return Some(Message::Click(Position::new(from_zero(x)?, from_zero(y)?), now));
        }
        _ => return None,
    };
    Some(Message::Key(key, now))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of Esc, `rest` at once, and `5` after a pause.
    fn joined(rest: &str) -> String {
        let (mut joiner, now) = (EscapeJoiner::default(), Instant::now());
        let burst = [KeyCode::Esc].into_iter().chain(rest.chars().map(KeyCode::Char));
        let keys = burst.map(|key| (key, now)).chain([(KeyCode::Char('5'), now + BURST)]);
        let describe = |message| match message {
            Message::Key(key, _) => key.to_string(),
            Message::Click(position, _) => position.to_string(),
            other => format!("{other:?}"),
        };
        let messages = keys.filter_map(|(key, time)| joiner.pass(Message::Key(key, time), time));
        messages.map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_split_sequence_is_never_taken_for_keys() {
        assert_eq!(joined("[A1"), "Esc Up 1 5");
        assert_eq!(joined("[<35;7;5M"), "Esc 5");
        assert_eq!(joined("[<0;40;12M"), "Esc (39, 11) 5");
        assert_eq!(joined("[<0;40;12m"), "Esc 5");
        assert_eq!(joined("[200~1 2 q"), "Esc 5");
        assert_eq!(joined("["), "Esc 5");
        assert_eq!(joined("OA"), "Esc Up 5");
        assert_eq!(joined("OP"), "Esc 5");
        assert_eq!(joined("[[A"), "Esc 5");
        assert_eq!(joined("u"), "Esc u 5");
    }
}
