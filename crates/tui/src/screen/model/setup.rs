//! The new-game dialog's state. Every field but the names is a number in a range, so that one set
//! of keys and clicks serves them all, and whatever they are set to makes possible rules.

use std::ops::RangeInclusive;

use tictactoe_domain::{Invalid, PerPlayer, Player, Record, Rules, Seat, Series, Size};

use super::text_field::TextField;
use crate::screen::input::Field;

/// Names, and the side of a square board with its usual rules.
const PRESETS: [(&str, usize); 4] = [("3x3", 3), ("4x4", 4), ("15x15", 15), ("19x19", 19)];

/// Where the other player is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Here,
    Host { lan: bool },
    Join,
}

const PLACES: [(&str, Place); 4] = [
    ("here", Place::Here),
    ("host", Place::Host { lan: false }),
    ("host LAN", Place::Host { lan: true }),
    ("join", Place::Join),
];

impl Field {
    const ALL: [Self; 11] = [
        Self::Preset,
        Self::Seat(Player::X),
        Self::Seat(Player::O),
        Self::Columns,
        Self::Rows,
        Self::InARow,
        Self::Exact,
        Self::BestOf,
        Self::Name(Player::X),
        Self::Name(Player::O),
        Self::Place,
    ];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Preset => "Board",
            Self::Seat(Player::X) => "X plays",
            Self::Seat(Player::O) => "O plays",
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::InARow => "In a row",
            Self::Exact => "Exactly",
            Self::BestOf => "Best of",
            Self::Name(Player::X) => "X name",
            Self::Name(Player::O) => "O name",
            Self::Place => "Friend",
        }
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Columns | Self::Rows | Self::InARow | Self::BestOf)
    }

    pub(crate) fn spell(self, value: usize) -> String {
        match self {
            Self::Preset => PRESETS.get(value).map_or("custom", |(name, _)| name).into(),
            Self::Seat(_) => Seat::ALL
                .get(value)
                .map_or("", |seat| seat.name().trim_start_matches("level"))
                .into(),
            Self::Place => PLACES.get(value).map_or("", |(name, _)| name).into(),
            Self::Exact => if value == 0 { "no" } else { "yes" }.into(),
            Self::BestOf if value == 0 => "no".into(),
            _ => value.to_string(),
        }
    }
}

pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) seats: PerPlayer<Seat>,
    pub(crate) names: PerPlayer<TextField>,
    /// 0 for a score without an end.
    best_of: u32,
    /// `None` where there is no network.
    pub(crate) place: Option<Place>,
    pub(crate) focus: Field,
    /// The digit just typed, which the next one may extend.
    tens: usize,
}

impl Setup {
    pub(crate) fn like(record: &Record, has_network: bool) -> Self {
        // After a game with a friend, the dialog is about the player here, who hosts or joins as X.
        let names = match record.remote() {
            Some(remote) => PerPlayer::new(record.names()[remote.opponent()].clone(), None),
            None => record.names().clone(),
        };
        let name = |player| names[player].as_ref().map(ToString::to_string).unwrap_or_default();
        Self {
            rules: record.rules(),
            seats: record.seats(),
            names: PerPlayer::from_fn(|player| TextField {
                before: name(player),
                after: String::new(),
            }),
            best_of: record.series().best_of.unwrap_or(0),
            place: has_network.then_some(Place::Here),
            focus: Field::Preset,
            tens: 0,
        }
    }

    /// The error says what is wrong with a name.
    pub(crate) fn record(&self) -> Result<Record, Invalid> {
        let name = |player| {
            Some(self.names[player].text().trim())
                .filter(|text| !text.is_empty())
                .map(str::parse)
                .transpose()
        };
        let record = Record::new(self.rules)
            .with_seats(self.seats)
            .with_names(PerPlayer::new(name(Player::X)?, name(Player::O)?));
        Ok(record.with_series(Series::new(Some(self.best_of).filter(|&games| games > 0))))
    }

    pub(crate) fn range(&self, field: Field) -> RangeInclusive<usize> {
        let size = self.rules.size();
        match field {
            Field::Preset => 0..=PRESETS.len() - 1,
            Field::Seat(_) => 0..=Seat::ALL.len() - 1,
            Field::Columns | Field::Rows => 1..=Size::MAX_SIDE,
            Field::InARow => 1..=size.columns().max(size.rows()),
            Field::Exact => 0..=1,
            Field::Place => 0..=PLACES.len() - 1,
            Field::BestOf => 0..=Series::LONGEST as usize,
            Field::Name(_) => 0..=0,
        }
    }

    /// Rules that are no preset give a value just past that field's range.
    pub(crate) fn value(&self, field: Field) -> usize {
        let (rules, size) = (self.rules, self.rules.size());
        match field {
            Field::Preset => {
                let differs = |&&(_, side): &&(_, _)| self.on_board(side, side, None) != rules;
                PRESETS.iter().take_while(differs).count()
            }
            Field::Seat(player) => {
                Seat::ALL.iter().take_while(|&&s| s != self.seats[player]).count()
            }
            Field::Place => {
                PLACES.iter().take_while(|(_, place)| Some(*place) != self.place).count()
            }
            Field::Columns => size.columns(),
            Field::Rows => size.rows(),
            Field::InARow => rules.in_a_row(),
            Field::Exact => rules.exact().into(),
            Field::BestOf => self.best_of as usize,
            Field::Name(_) => 0,
        }
    }

    pub(crate) fn set(&mut self, field: Field, value: usize) {
        let range = self.range(field);
        let value = value.clamp(*range.start(), *range.end());
        let (rules, size) = (self.rules, self.rules.size());
        // A length that the player chose is kept while it fits; the usual one follows the size.
        let chosen = Some(rules.in_a_row()).filter(|&own| own != Rules::for_size(size).in_a_row());
        match field {
            Field::Preset => self.rules = self.on_board(PRESETS[value].1, PRESETS[value].1, None),
            Field::Columns => self.rules = self.on_board(value, size.rows(), chosen),
            Field::Rows => self.rules = self.on_board(size.columns(), value, chosen),
            Field::InARow => self.rules = self.on_board(size.columns(), size.rows(), Some(value)),
            Field::Exact => self.rules = rules.with_exact(value == 1),
            Field::Seat(player) => {
                self.seat(player, Seat::ALL[value]);
                if Seat::ALL[value] != Seat::Human {
                    self.place = self.place.and(Some(Place::Here));
                }
            }
            Field::Place => {
                self.place = Some(PLACES[value].1);
                if self.place != Some(Place::Here) {
                    Player::BOTH.into_iter().for_each(|player| self.seat(player, Seat::Human));
                }
            }
            Field::BestOf => self.best_of = value as u32,
            Field::Name(_) => {}
        }
        (self.focus, self.tens) = (field, 0);
    }

    /// A person's name is not left to the computer, nor the other way round.
    fn seat(&mut self, player: Player, seat: Seat) {
        if (self.seats[player] == Seat::Human) != (seat == Seat::Human) {
            self.names[player] = TextField::default();
        }
        self.seats[player] = seat;
    }

    pub(crate) fn fields(&self) -> &'static [Field] {
        &Field::ALL[..Field::ALL.len() - usize::from(self.place.is_none())]
    }

    /// The rules on another board, with `in_a_row` if that fits, and else with the usual length.
    fn on_board(&self, columns: usize, rows: usize, in_a_row: Option<usize>) -> Rules {
        let Ok(size) = Size::new(columns, rows) else { return self.rules };
        let mut lengths = in_a_row.into_iter().chain([Rules::for_size(size).in_a_row()]);
        lengths.find_map(|length| self.rules.resized(size, length).ok()).unwrap_or(self.rules)
    }

    /// Left and right change the field in focus, and up and down change the focus.
    pub(crate) fn step(&mut self, right: isize, up: isize) {
        if right != 0 {
            return self.set(self.focus, self.value(self.focus).saturating_add_signed(right));
        }
        let index = self.focus_index().cast_signed() - up;
        self.focus =
            self.fields()[index.rem_euclid(self.fields().len().cast_signed()).cast_unsigned()];
        self.tens = 0;
    }

    pub(crate) fn focus_index(&self) -> usize {
        Field::ALL.iter().take_while(|&&field| field != self.focus).count()
    }

    /// The error says why the number that has been typed is refused.
    pub(crate) fn type_digit(&mut self, digit: usize) -> Result<(), String> {
        if !self.focus.is_number() {
            return Ok(());
        }
        let (value, range) = (std::mem::take(&mut self.tens) * 10 + digit, self.range(self.focus));
        if !range.contains(&value) {
            return Err(format!("{value} is not from {} to {}", range.start(), range.end()));
        }
        self.set(self.focus, value);
        self.tens = if value < 10 { value } else { 0 };
        Ok(())
    }
}
