//! One spelling for each JSON value, whatever its spacing, escapes and order of keys. Seals are made
//! of it, so it never changes. `docs/logs.md` describes it for other programs.

use std::ops::Range;

use jiter::{Jiter, JiterResult, Peek};

/// Keeps its buffers from one value to the next.
#[derive(Default)]
pub(super) struct Canonical {
    bytes: Vec<u8>,
    /// For the objects that are open: where each key is in `bytes`, and where its value ends.
    members: Vec<(Range<usize>, usize)>,
}

impl Canonical {
    pub(super) fn of(&mut self, json: &[u8]) -> &[u8] {
        self.bytes.clear();
        self.members.clear();
        let mut reader = Jiter::new(json);
        if reader.peek().and_then(|first| self.value(&mut reader, first)).is_err() {
            // Readers pass over the value of an unknown key, even one that is no UTF-8.
            self.bytes.clear();
            self.text(b'?', json);
        }
        &self.bytes
    }

    /// The depth is bounded, as what is nested too deeply is not read as an event.
    fn value(&mut self, json: &mut Jiter<'_>, next: Peek) -> JiterResult<()> {
        match next {
            Peek::String => self.text(b's', json.known_str()?.as_bytes()),
            Peek::Null => json.known_null().map(|()| self.bytes.push(b'z'))?,
            Peek::True | Peek::False => {
                self.bytes.push(if json.known_bool(next)? { b't' } else { b'f' })
            }
            Peek::Array => {
                self.bytes.push(b'[');
                let mut item = json.known_array()?;
                while let Some(next) = item {
                    self.value(json, next)?;
                    item = json.array_step()?;
                }
                self.bytes.push(b']');
            }
            Peek::Object => self.object(json)?,
            // Every number is a double, as it is to jq. Adding zero takes the sign off a zero.
            _ => {
                self.bytes.push(b'n');
                self.bytes.extend_from_slice(&(json.known_float(next)? + 0.0).to_be_bytes());
            }
        }
        Ok(())
    }

    fn object(&mut self, json: &mut Jiter<'_>) -> JiterResult<()> {
        self.bytes.push(b'{');
        let (first, start) = (self.members.len(), self.bytes.len());
        let mut next_key = json.known_object()?;
        while let Some(key) = next_key {
            let at = self.bytes.len();
            self.text(b's', key.as_bytes());
            let (key, next) = (at..self.bytes.len(), json.peek()?);
            self.value(json, next)?;
            self.members.push((key, self.bytes.len()));
            next_key = json.next_key()?;
        }
        let Self { bytes, members } = self;
        let unsorted = start..bytes.len();
        members[first..].sort_by_key(|(key, _)| (key.len(), &bytes[key.clone()]));
        members.drain(first..).for_each(|(key, end)| bytes.extend_from_within(key.start..end));
        bytes.drain(unsorted);
        bytes.push(b'}');
        Ok(())
    }

    fn text(&mut self, tag: u8, text: &[u8]) {
        self.bytes.push(tag);
        self.bytes.extend_from_slice(&(text.len() as u32).to_be_bytes());
        self.bytes.extend_from_slice(text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(json: &str) -> Vec<u8> {
        Canonical::default().of(json.as_bytes()).to_vec()
    }

    #[test]
    fn the_spelling_is_the_manuals() {
        let expected =
            b"{s\0\0\0\x01b[tfz]s\0\0\0\x02aa{s\0\0\0\x02\xc3\xa9n\x3f\xf0\0\0\0\0\0\0}}";
        assert_eq!(spell(r#"{"aa": {"\u00e9": 10e-1}, "b": [true, false, null]}"#), expected);
        assert_eq!(spell("-0.0"), spell("0"));
        assert_eq!(Canonical::default().of(b"[\"\xff\"]"), b"?\0\0\0\x05[\"\xff\"]");
    }
}
