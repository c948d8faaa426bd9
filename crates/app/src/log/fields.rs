//! A JSON object's fields, read so loosely that another program's line is never an error.

use std::borrow::Cow;
use std::ops::Index;

use jiter::{Jiter, JsonValue};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::json_syntax::{first_value, members};

/// The keys that readers use.
#[derive(Clone, Copy, Deserialize, PartialEq, PartialOrd)]
#[serde(field_identifier, rename_all = "snake_case")]
pub(crate) enum Key {
    Timestamp,
    V,
    Event,
    Game,
    Seq,
    Columns,
    Rows,
    InARow,
    Exact,
    X,
    O,
    Moves,
    From,
    Seed,
    Ply,
    Player,
    Cell,
    Reason,
    Result,
    By,
    Board,
    Line,
    XName,
    OName,
    Series,
    BestOf,
    XWins,
    OWins,
    Draws,
    Swapped,
    Remote,
    ThinkMs,
    Depth,
    Nodes,
    Chance,
    Request,
    State,
    Rule,
    Setup,
    ToMove,
    Puzzle,
    Solved,
    Opening,
    Choices,
    Choice,
    ClockMs,
    IncrementMs,
    LeftMs,
    XLeftMs,
    OLeftMs,
    #[serde(other)]
    Other,
}

impl Key {
    /// Whether the first release read it. Its logs may have any of the later keys added, with any
    /// meaning, so a new key goes after these.
    fn is_original(self) -> bool {
        self <= Self::Line
    }

    fn of(name: &str) -> Self {
        Self::deserialize(StrDeserializer::<Error>::new(name)).unwrap_or(Self::Other)
    }
}

/// An event has only a few of the keys. A struct with room for all is slow to make and to move.
pub(crate) struct Fields<'a> {
    /// For each key, its place in `values` from 1, or 0.
    places: [u8; Key::Other as usize],
    values: Vec<Field<'a>>,
    /// Whether a key that every release reads comes twice.
    pub(crate) is_ambiguous: bool,
}

impl<'a> Index<Key> for Fields<'a> {
    type Output = Field<'a>;

    fn index(&self, key: Key) -> &Field<'a> {
        let place = usize::from(self.places[key as usize]).wrapping_sub(1);
        self.values.get(place).unwrap_or(&Field::Absent)
    }
}

impl<'a> Fields<'a> {
    /// The fields of the JSON value that `bytes` starts with, and its length. Only an object has any.
    pub(crate) fn read(bytes: &'a [u8]) -> Option<(Self, usize)> {
        Self::decode(bytes).or_else(|| {
            let (value, mut fields) = (first_value(bytes)?, Self::new());
            for (name, value) in members(value).into_iter().flatten() {
                let field = Field::read(&mut Jiter::new(value)).unwrap_or(Field::Other);
                fields.insert(Key::of(&name), field);
            }
            Some((fields, value.len()))
        })
    }

    /// The quick way, in one pass. It takes only an object, and not every valid one.
    fn decode(bytes: &'a [u8]) -> Option<(Self, usize)> {
        let (mut fields, mut json) = (Self::new(), Jiter::new(bytes));
        let mut next = json.next_object().ok()?;
        while let Some(name) = next {
            match Key::of(name) {
                Key::Other => json.next_skip().ok()?,
                key => fields.insert(key, Field::read(&mut json)?),
            }
            next = json.next_key().ok()?;
        }
        Some((fields, json.current_index()))
    }

    fn new() -> Self {
        let (places, values) = ([0; Key::Other as usize], Vec::with_capacity(16));
        Self { places, values, is_ambiguous: false }
    }

    /// Of a key that comes twice, the last value is kept, as jq does.
    fn insert(&mut self, key: Key, field: Field<'a>) {
        match self.places.get_mut(key as usize) {
            Some(place @ 0) => {
                self.values.push(field);
                *place = self.values.len() as u8;
            }
            Some(place) => {
                self.values[usize::from(*place) - 1] = field;
                self.is_ambiguous |= key.is_original();
            }
            None => {}
        }
    }
}

pub(crate) enum Field<'a> {
    /// Not there, or null.
    Absent,
    Text(Cow<'a, str>),
    Number(u64),
    Flag(bool),
    Other,
}

impl<'a> Field<'a> {
    fn read(json: &mut Jiter<'a>) -> Option<Self> {
        let next = json.peek().ok()?;
        if next.is_num() {
            return Some(
                whole_number(json.known_number_bytes(next).ok()?).map_or(Self::Other, Self::Number),
            );
        }
        Some(match json.known_value(next).ok()? {
            JsonValue::Str(text) => Self::Text(text),
            JsonValue::Bool(flag) => Self::Flag(flag),
            JsonValue::Null => Self::Absent,
            _ => Self::Other,
        })
    }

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

/// Some tools write every number with a fraction.
fn whole_number(text: &[u8]) -> Option<u64> {
    let digit = |number: u64, byte: &u8| {
        number.checked_mul(10)?.checked_add(char::from(*byte).to_digit(10)?.into())
    };
    text.iter().try_fold(0, digit).or_else(|| {
        let number: f64 = str::from_utf8(text).ok()?.parse().ok()?;
        (number as u64 as f64 == number).then_some(number as u64)
    })
}
