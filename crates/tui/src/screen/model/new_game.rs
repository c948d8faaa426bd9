//! The new-game dialog's state. Every field but the names is a number in a range, so that one set
//! of keys and clicks serves them all, and whatever they are set to makes possible rules.

use std::ops::RangeInclusive;

use tictactoe_domain::{
    Invalid, Level, PerPlayer, Player, Record, Rules, Seat, Series, Size, Swap2, TimeControl,
    Variant,
};

use super::text_field::TextField;
use crate::screen::input::Field;

/// Names, the side of a square board with its usual length, and any variant but the two that
/// [`Field::Exact`] chooses between.
const PRESETS: [(&str, usize, Option<Variant>); 6] = [
    ("3x3", 3, None),
    ("4x4", 4, None),
    ("15x15", 15, None),
    ("19x19", 19, None),
    ("renju", 15, Some(Variant::Renju)),
    ("caro", 15, Some(Variant::Caro)),
];

const CLOCKS: [&str; 7] = ["no", "1+1", "3+2", "5+3", "10+5", "30+30", "other"];

/// Where the other player is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Here,
    Host {
        lan: bool,
    },
    Join,
    /// The friend with whom a game has just ended.
    Linked,
}

/// A long spelling and a short one, the place, and whether it is the computer. All but the first two
/// need a network.
const OPPONENTS: [([&str; 2], Place, bool); 5] = [
    (["friend here", "here"], Place::Here, false),
    (["computer", "CPU"], Place::Here, true),
    (["host"; 2], Place::Host { lan: false }, false),
    (["join"; 2], Place::Join, false),
    (["same"; 2], Place::Linked, false),
];
const REACHES: [[&str; 2]; 2] = [["this machine", "local"], ["network", "LAN"]];

/// What [`Field::More`] stands for.
const MORE: [Field; 11] = [
    Field::Columns,
    Field::Rows,
    Field::InARow,
    Field::Exact,
    Field::Swap2,
    Field::Clock,
    Field::Seat(Player::X),
    Field::Seat(Player::O),
    Field::BestOf,
    Field::Name(Player::X),
    Field::Name(Player::O),
];

impl Field {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Preset => "Game",
            Self::Opponent => "Opponent",
            Self::Level => "Level",
            Self::Reach => "Reach",
            Self::More => "More",
            Self::Seat(Player::X) => "X plays",
            Self::Seat(Player::O) => "O plays",
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::InARow => "In a row",
            Self::Exact => "Exactly",
            Self::Swap2 => "Swap2",
            Self::Clock => "Clock",
            Self::BestOf => "Best of",
            Self::Name(Player::X) => "X name",
            Self::Name(Player::O) => "O name",
        }
    }

    /// Whether it has too many values to show them all.
    pub(crate) fn is_counter(self) -> bool {
        matches!(self, Self::Columns | Self::Rows | Self::InARow | Self::BestOf)
    }

    /// `value` in a long spelling, and in one of at most five characters.
    pub(crate) fn spell(self, value: usize) -> [String; 2] {
        let words = match (self, value) {
            (Self::Preset, _) => {
                PRESETS.get(value).map_or(["custom", "other"], |&(name, ..)| [name; 2])
            }
            (Self::Opponent, _) => OPPONENTS[value].0,
            (Self::Reach, _) => REACHES[value],
            (Self::Seat(_), 0) => ["human"; 2],
            (Self::Clock, _) => [CLOCKS[value]; 2],
            (Self::Exact | Self::Swap2 | Self::BestOf, 0) => ["no"; 2],
            (Self::Exact | Self::Swap2, _) => ["yes"; 2],
            _ => return [value.to_string(), value.to_string()],
        };
        words.map(String::from)
    }
}

pub(crate) struct NewGame {
    pub(crate) rules: Rules,
    pub(crate) time_control: Option<TimeControl>,
    /// It counts only with five in a row.
    wants_swap2: bool,
    pub(crate) seats: PerPlayer<Seat>,
    pub(crate) names: PerPlayer<TextField>,
    /// Those of the people whose seats the computer has taken, and the other way round.
    other_names: PerPlayer<TextField>,
    /// The level that the computer last had.
    level: Level,
    /// 0 for a score without an end.
    best_of: u32,
    /// `None` where there is no network.
    pub(crate) place: Option<Place>,
    can_propose: bool,
    shows_more: bool,
    pub(crate) focus: Field,
    /// The digit just typed, which the next one may extend.
    tens: usize,
}

impl NewGame {
    pub(crate) fn like(record: &Record, has_network: bool, can_propose: bool) -> Self {
        // Swap2 may have had the players change places.
        let record = &record.clone().truncated(0);
        // After a game with a friend, the dialog is about the player here, who hosts or joins as X.
        let names = match record.remote() {
            Some(remote) => PerPlayer::new(record.names()[remote.opponent()].clone(), None),
            None => record.names().clone(),
        };
        let name = |player| names[player].as_ref().map(ToString::to_string).unwrap_or_default();
        Self {
            rules: record.starting_board().rules(),
            time_control: record.time_control(),
            wants_swap2: record.swap2().is_some(),
            seats: record.seats(),
            names: PerPlayer::from_fn(|player| TextField::holding(&name(player), TextField::USUAL)),
            other_names: PerPlayer::default(),
            level: level_in(record.seats()).unwrap_or(Level::Medium),
            best_of: record.series().best_of.unwrap_or(0),
            place: has_network.then_some(if can_propose { Place::Linked } else { Place::Here }),
            can_propose,
            shows_more: false,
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
        let record = Record::new(self.rules).with_seats(self.seats).with_names(PerPlayer::new(
            name(Player::X)?,
            if self.is_here() { name(Player::O)? } else { None },
        ));
        let record = record
            .with_time_control(self.time_control)
            .with_swap2(self.has_swap2().then(Swap2::default))?;
        Ok(record.with_series(Series::new(Some(self.best_of).filter(|&games| games > 0))))
    }

    pub(crate) fn has_swap2(&self) -> bool {
        self.wants_swap2 && self.rules.in_a_row() == 5
    }

    pub(crate) fn is_proposal(&self) -> bool {
        self.place == Some(Place::Linked)
    }

    pub(crate) fn range(&self, field: Field) -> RangeInclusive<usize> {
        let size = self.rules.size();
        match field {
            Field::Preset => 0..=PRESETS.len() - 1,
            Field::Seat(_) => 0..=Seat::ALL.len() - 1,
            Field::Columns | Field::Rows => 1..=Size::MAX_SIDE,
            Field::InARow => 1..=size.columns().max(size.rows()),
            Field::Exact | Field::Reach => 0..=1,
            Field::Swap2 => 0..=(self.rules.in_a_row() == 5).into(),
            Field::Clock => 0..=CLOCKS.len() - 2,
            Field::Opponent if self.place.is_none() => 0..=1,
            Field::Opponent => 0..=OPPONENTS.len() - if self.can_propose { 1 } else { 2 },
            Field::Level => 1..=Seat::ALL.len() - 1,
            Field::BestOf => 0..=Series::LONGEST as usize,
            Field::Name(_) | Field::More => 0..=0,
        }
    }

    /// Rules or a clock that are no preset give a value just past that field's range.
    pub(crate) fn value(&self, field: Field) -> usize {
        let (rules, size) = (self.rules, self.rules.size());
        match field {
            Field::Preset => {
                (0..PRESETS.len()).take_while(|&index| self.preset(index) != rules).count()
            }
            Field::Seat(player) => {
                Seat::ALL.iter().take_while(|&&s| s != self.seats[player]).count()
            }
            Field::Opponent => match self.place {
                Some(Place::Host { .. }) => 2,
                Some(Place::Join) => 3,
                Some(Place::Linked) => 4,
                _ => self.computer().is_some().into(),
            },
            Field::Level => self.level.number(),
            Field::Reach => (self.place == Some(Place::Host { lan: true })).into(),
            Field::Columns => size.columns(),
            Field::Rows => size.rows(),
            Field::InARow => rules.in_a_row(),
            Field::Exact => rules.exact().into(),
            Field::Swap2 => self.has_swap2().into(),
            Field::Clock => CLOCKS
                .iter()
                .position(|it| it.parse().ok() == self.time_control)
                .unwrap_or(CLOCKS.len() - 1),
            Field::BestOf => self.best_of as usize,
            Field::Name(_) | Field::More => 0,
        }
    }

    pub(crate) fn set(&mut self, field: Field, value: usize) {
        let range = self.range(field);
        let value = value.clamp(*range.start(), *range.end());
        let (rules, size) = (self.rules, self.rules.size());
        // A length that the player chose is kept while it fits; the usual one follows the size.
        let chosen = Some(rules.in_a_row()).filter(|&own| own != Rules::for_size(size).in_a_row());
        match field {
            Field::Preset => self.rules = self.preset(value),
            Field::Columns => self.rules = self.on_board(value, size.rows(), chosen),
            Field::Rows => self.rules = self.on_board(size.columns(), value, chosen),
            Field::InARow => self.rules = self.on_board(size.columns(), size.rows(), Some(value)),
            // Renju has its own rule for long runs.
            Field::Exact if value == 1 && rules.variant() == Variant::Renju => {
                self.rules = self.plain().with_exact(true)
            }
            Field::Exact => self.rules = rules.with_exact(value == 1),
            Field::Seat(player) => {
                self.seat(player, Seat::ALL[value]);
                if Seat::ALL[value] != Seat::Human {
                    self.place = self.place.and(Some(Place::Here));
                }
            }
            Field::Opponent => self.set_opponent(value),
            Field::Level => {
                let side = if self.seats[Player::O] == Seat::Human { Player::X } else { Player::O };
                self.seat(side, Seat::ALL[value]);
            }
            Field::Reach => self.place = Some(Place::Host { lan: value == 1 }),
            Field::Swap2 => self.wants_swap2 = value == 1,
            Field::Clock => self.time_control = CLOCKS[value].parse().ok(),
            Field::BestOf => self.best_of = value as u32,
            Field::Name(_) | Field::More => {}
        }
        self.focus_on(field);
    }

    fn set_opponent(&mut self, index: usize) {
        if index == self.value(Field::Opponent) {
            return;
        }
        let (_, place, is_computer) = OPPONENTS[index];
        self.place = self.place.and(Some(place));
        // The person here is X from now on, and keeps their name.
        if self.seats[Player::O] == Seat::Human && self.seats[Player::X] != Seat::Human {
            (self.seats, self.names) = (self.seats.swapped(), self.names.clone().swapped());
        }
        self.seat(Player::X, Seat::Human);
        self.seat(Player::O, if is_computer { Seat::Computer(self.level) } else { Seat::Human });
    }

    /// A person's name is not left to the computer, nor the other way round.
    fn seat(&mut self, player: Player, seat: Seat) {
        if (self.seats[player] == Seat::Human) != (seat == Seat::Human) {
            std::mem::swap(&mut self.names[player], &mut self.other_names[player]);
        }
        self.seats[player] = seat;
        self.level = self.computer().unwrap_or(self.level);
    }

    /// The level of the computer, or of two, that of O.
    pub(crate) fn computer(&self) -> Option<Level> {
        level_in(self.seats)
    }

    /// A friend in another terminal gives their own name.
    pub(crate) fn is_here(&self) -> bool {
        self.place.is_none_or(|place| place == Place::Here)
    }

    pub(crate) fn is_custom(&self) -> bool {
        self.value(Field::Preset) == PRESETS.len()
    }

    /// The third is empty for an opponent that leaves nothing to choose.
    pub(crate) fn rows(&self) -> Vec<Option<Field>> {
        let third = match self.place {
            Some(Place::Host { .. }) => Some(Field::Reach),
            _ => self.computer().map(|_| Field::Level),
        };
        let rest = if self.shows_more { &MORE[..] } else { &[Field::More] };
        let rest = rest.iter().filter(|&&field| match field {
            Field::Seat(_) | Field::BestOf | Field::Name(_) if self.is_proposal() => false,
            Field::Name(Player::O) => self.is_here(),
            _ => true,
        });
        [Some(Field::Preset), Some(Field::Opponent), third]
            .into_iter()
            .chain(rest.copied().map(Some))
            .collect()
    }

    fn preset(&self, index: usize) -> Rules {
        let (_, side, variant) = PRESETS[index];
        let Ok(size) = Size::new(side, side) else { return self.rules };
        let rules = Rules::for_size(size).with_exact(self.rules.exact());
        variant.and_then(|variant| rules.with_variant(variant).ok()).unwrap_or(rules)
    }

    /// The rules without renju or caro.
    fn plain(&self) -> Rules {
        let variant = if self.rules.exact() { Variant::Standard } else { Variant::Freestyle };
        self.rules.with_variant(variant).unwrap_or(self.rules)
    }

    /// The rules on another board, with `in_a_row` if that fits, and else with the usual length. Renju
    /// and caro last only while that is five.
    fn on_board(&self, columns: usize, rows: usize, in_a_row: Option<usize>) -> Rules {
        let Ok(size) = Size::new(columns, rows) else { return self.rules };
        let mut lengths = in_a_row.into_iter().chain([Rules::for_size(size).in_a_row()]);
        let resized =
            |length| self.rules.resized(size, length).or(self.plain().resized(size, length)).ok();
        lengths.find_map(resized).unwrap_or(self.rules)
    }

    /// Left and right change the field in focus, and up and down change the focus.
    pub(crate) fn step(&mut self, right: isize, up: isize) {
        if right != 0 {
            return self.set(self.focus, self.value(self.focus).saturating_add_signed(right));
        }
        let fields: Vec<Field> = self.rows().into_iter().flatten().collect();
        let index = fields.iter().take_while(|&&field| field != self.focus).count().cast_signed();
        self.focus_on(fields[(index - up).rem_euclid(fields.len().cast_signed()).cast_unsigned()]);
    }

    fn focus_on(&mut self, field: Field) {
        self.shows_more |= field == Field::More;
        (self.focus, self.tens) = (if field == Field::More { MORE[0] } else { field }, 0);
    }

    pub(crate) fn focus_index(&self) -> usize {
        self.rows().into_iter().take_while(|&field| field != Some(self.focus)).count()
    }

    /// The error says why the number that has been typed is refused.
    pub(crate) fn type_digit(&mut self, digit: usize) -> Result<(), String> {
        if !(self.focus.is_counter() || matches!(self.focus, Field::Level | Field::Seat(_))) {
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

pub(crate) fn level_in(seats: PerPlayer<Seat>) -> Option<Level> {
    let level = |player| if let Seat::Computer(level) = seats[player] { Some(level) } else { None };
    level(Player::O).or(level(Player::X))
}
