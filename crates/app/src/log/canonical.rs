//! One spelling for each JSON value, whatever its spacing, escapes and order of keys. Seals are made
//! of it, so it never changes. `docs/logs.md` describes it for other programs.

use std::fmt;
use std::ops::Range;

use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, de};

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
        let read =
            |text| (&mut *self).deserialize(&mut serde_json::Deserializer::from_str(text)).ok();
        if str::from_utf8(json).ok().and_then(read).is_none() {
            // Readers pass over the value of an unknown key, even one that is no text or number.
            self.bytes.clear();
            self.text(b'?', json);
        }
        &self.bytes
    }

    fn text(&mut self, tag: u8, text: &[u8]) {
        self.bytes.push(tag);
        self.bytes.extend((text.len() as u32).to_be_bytes());
        self.bytes.extend(text);
    }
}

impl<'de> DeserializeSeed<'de> for &mut Canonical {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Canonical {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.bytes.push(b'z');
        Ok(())
    }

    fn visit_bool<E>(self, flag: bool) -> Result<(), E> {
        self.bytes.push(if flag { b't' } else { b'f' });
        Ok(())
    }

    /// Every number is a double, as it is to jq.
    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.bytes.push(b'n');
        // Adding zero takes the sign off a negative zero.
        self.bytes.extend((number + 0.0).to_be_bytes());
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.text(b's', text.as_bytes());
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.bytes.push(b'[');
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.bytes.push(b']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        self.bytes.push(b'{');
        let (first, start) = (self.members.len(), self.bytes.len());
        let mut end = start;
        while members.next_key_seed(&mut *self)?.is_some() {
            let key = end..self.bytes.len();
            members.next_value_seed(&mut *self)?;
            end = self.bytes.len();
            self.members.push((key, end));
        }
        let Canonical { bytes, members } = self;
        members[first..].sort_by_key(|(key, _)| (key.len(), &bytes[key.clone()]));
        members.drain(first..).for_each(|(key, end)| bytes.extend_from_within(key.start..end));
        bytes.drain(start..end);
        bytes.push(b'}');
        Ok(())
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
        assert_eq!(spell("[1e999]"), b"?\0\0\0\x07[1e999]");
    }
}
