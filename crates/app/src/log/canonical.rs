//! One spelling for each JSON value, whatever its spacing, escapes and order of keys. Seals are made
//! of it, so it never changes. `docs/log-format.md` describes it for other programs.

use std::ops::Range;

use jiter::{Jiter, JiterResult, Peek};

/// Keeps its buffers from one value to the next.
#[derive(Default)]
pub(super) struct Canonical {
    bytes: Vec<u8>,
    /// What has been begun and not ended. There is no recursion, as JSON may nest to any depth.
    open: Vec<Open>,
    /// For the objects that are open: where each key is in `bytes`, and where its value ends.
    members: Vec<(Range<usize>, usize)>,
}

#[derive(Clone, Copy)]
enum Open {
    Array,
    /// With the index of its first member.
    Object(usize),
}

impl Canonical {
    pub(super) fn of(&mut self, json: &[u8]) -> &[u8] {
        self.bytes.clear();
        self.open.clear();
        self.members.clear();
        if self.spell(&mut Jiter::new(json)).is_err() {
            // Readers take an event even if one of its strings is no UTF-8.
            self.bytes.clear();
            self.text(b'?', json);
        }
        &self.bytes
    }

    fn spell(&mut self, json: &mut Jiter<'_>) -> JiterResult<()> {
        let mut next = Some(json.peek()?);
        loop {
            next = match (next, self.open.last()) {
                (Some(value), _) => self.begin(json, value)?,
                (None, Some(Open::Array)) => self.item(json.array_step()?),
                (None, Some(Open::Object(_))) => {
                    self.members
                        .last_mut()
                        .into_iter()
                        .for_each(|(_, end)| *end = self.bytes.len());
                    self.member(json.next_key()?).then(|| json.peek()).transpose()?
                }
                (None, None) => return Ok(()),
            };
        }
    }

    /// Spells a value up to the first one inside it, which it gives.
    fn begin(&mut self, json: &mut Jiter<'_>, value: Peek) -> JiterResult<Option<Peek>> {
        match value {
            Peek::String => self.text(b's', json.known_str()?.as_bytes()),
            Peek::Null => json.known_null().map(|()| self.bytes.push(b'z'))?,
            Peek::True | Peek::False => {
                self.bytes.push(if json.known_bool(value)? { b't' } else { b'f' })
            }
            Peek::Array => {
                self.bytes.push(b'[');
                self.open.push(Open::Array);
                return Ok(self.item(json.known_array()?));
            }
            Peek::Object => {
                self.bytes.push(b'{');
                self.open.push(Open::Object(self.members.len()));
                return self.member(json.known_object()?).then(|| json.peek()).transpose();
            }
            // Every number is a double, as it is to jq. Adding zero takes the sign off a zero.
            _ => {
                self.bytes.push(b'n');
                self.bytes.extend_from_slice(&(json.known_float(value)? + 0.0).to_be_bytes());
            }
        }
        Ok(None)
    }

    /// Ends the array unless there is a `next` item.
    fn item(&mut self, next: Option<Peek>) -> Option<Peek> {
        if next.is_none() {
            self.open.pop();
            self.bytes.push(b']');
        }
        next
    }

    /// Spells `key`, or without one sorts and ends the object. Gives whether a value follows.
    fn member(&mut self, key: Option<&str>) -> bool {
        if let Some(key) = key {
            let at = self.bytes.len();
            self.text(b's', key.as_bytes());
            self.members.push((at..self.bytes.len(), 0));
        } else if let Some(Open::Object(first)) = self.open.pop() {
            let Self { bytes, members, .. } = self;
            let unsorted =
                members.get(first).map_or(bytes.len(), |(key, _)| key.start)..bytes.len();
            members[first..].sort_by_key(|(key, _)| (key.len(), &bytes[key.clone()]));
            members.drain(first..).for_each(|(key, end)| bytes.extend_from_within(key.start..end));
            bytes.drain(unsorted);
            bytes.push(b'}');
        }
        key.is_some()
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
        assert_eq!(spell(r#""\udce9""#), b"?\0\0\0\x08\"\\udce9\"");
        assert_eq!(spell(r#"{"b":{},"a":[]}"#), b"{s\0\0\0\x01a[]s\0\0\0\x01b{}}");
    }

    #[test]
    fn any_depth_and_any_number_is_spelled() {
        let deep = "[".repeat(30_000) + &"]".repeat(30_000);
        assert_eq!(spell(&deep), deep.as_bytes());
        assert_eq!(spell(&"9".repeat(5000)), spell("1e999"));
        assert_eq!(spell(&format!("1{}e-5000", "0".repeat(5000))), spell("1"));
    }
}
