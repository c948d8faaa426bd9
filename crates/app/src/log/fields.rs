//! A JSON object's fields, read so loosely that another program's line is never an error.

use std::borrow::Cow;
use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(crate) struct Fields<'a> {
    pub(crate) timestamp: Field<'a>,
    pub(crate) v: Field<'a>,
    pub(crate) event: Field<'a>,
    pub(crate) game: Field<'a>,
    pub(crate) seq: Field<'a>,
    pub(crate) columns: Field<'a>,
    pub(crate) rows: Field<'a>,
    pub(crate) in_a_row: Field<'a>,
    pub(crate) exact: Field<'a>,
    pub(crate) x: Field<'a>,
    pub(crate) o: Field<'a>,
    pub(crate) moves: Field<'a>,
    pub(crate) from: Field<'a>,
    pub(crate) seed: Field<'a>,
    pub(crate) x_name: Field<'a>,
    pub(crate) o_name: Field<'a>,
    pub(crate) series: Field<'a>,
    pub(crate) best_of: Field<'a>,
    pub(crate) x_wins: Field<'a>,
    pub(crate) o_wins: Field<'a>,
    pub(crate) draws: Field<'a>,
    pub(crate) swapped: Field<'a>,
    pub(crate) ply: Field<'a>,
    pub(crate) player: Field<'a>,
    pub(crate) cell: Field<'a>,
    pub(crate) think_ms: Field<'a>,
    pub(crate) depth: Field<'a>,
    pub(crate) nodes: Field<'a>,
    pub(crate) chance: Field<'a>,
    pub(crate) reason: Field<'a>,
    pub(crate) result: Field<'a>,
    pub(crate) by: Field<'a>,
    pub(crate) board: Field<'a>,
    pub(crate) line: Field<'a>,
}

#[derive(Default)]
pub(crate) enum Field<'a> {
    /// Not there, or null.
    #[default]
    Absent,
    Text(Cow<'a, str>),
    Number(u64),
    Flag(bool),
    Other,
}

impl Field<'_> {
    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn number(&self) -> Option<u64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub(crate) fn flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = *self { Some(flag) } else { None }
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Field<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Field<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Field<'de>, E> {
        Ok(Field::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Field<'de>, E> {
        Ok(Field::Text(text.to_owned().into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Field<'de>, E> {
        Ok(Field::Number(number))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Field<'de>, E> {
        Ok(Field::Other)
    }

    /// Some tools write every number with a fraction.
    fn visit_f64<E>(self, number: f64) -> Result<Field<'de>, E> {
        Ok(if number as u64 as f64 == number { Field::Number(number as u64) } else { Field::Other })
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Field<'de>, E> {
        Ok(Field::Flag(flag))
    }

    fn visit_unit<E>(self) -> Result<Field<'de>, E> {
        Ok(Field::Absent)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Field<'de>, A::Error> {
        IgnoredAny.visit_seq(items).map(|_| Field::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Field<'de>, A::Error> {
        IgnoredAny.visit_map(entries).map(|_| Field::Other)
    }
}
