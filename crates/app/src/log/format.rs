//! Formats 1 and 2: the one definition of the log's entries, for writing and for reading.

use std::fmt::Display;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use tictactoe_domain::{
    Cell, Event, GameId, Invalid, Name, Note, Outcome, PerPlayer, Player, Record, Refusal, Seat,
    Series, Thought, View,
};
use tracing::level_filters::{LevelFilter, STATIC_MAX_LEVEL};

use super::fields::{Field, Fields, Key};
use super::notes::{self, Spelling};
use super::times::Times;
use crate::rules_json::{ExtrasJson, RulesJson, millis};

/// The newest format. It is raised by whatever changes how a game replays.
pub(crate) const VERSION: u64 = 2;

/// The oldest format that can replay `record`, so that older releases read all that they can.
fn version_for(record: &Record) -> u64 {
    if RulesJson::is_enough_for(record) && record.puzzle().is_none() { 1 } else { 2 }
}

// Another crate in the build could have tracing compile these events out.
const _: () = assert!(matches!(
    STATIC_MAX_LEVEL,
    LevelFilter::INFO | LevelFilter::DEBUG | LevelFilter::TRACE
));

const STARTED: &str = "game_started";
const PLAYED: &str = "move_played";
const REFUSED: &str = "move_refused";
const UNDONE: &str = "move_undone";
const HINTED: &str = "hint_given";
const CHOSEN: &str = "side_chosen";
const ENDED: &str = "game_ended";
const LEFT: &str = "game_left";

/// Format 1 has the first two.
const REFUSALS: [Refusal; 5] = [
    Refusal::Taken,
    Refusal::OffBoard,
    Refusal::Overline,
    Refusal::DoubleFour,
    Refusal::DoubleThree,
];

/// One event of one game, as it is read.
pub(crate) struct Entry {
    pub(crate) game: GameId,
    pub(crate) seq: u64,
    pub(crate) time: Option<SystemTime>,
    /// The error names the field that is wrong.
    pub(crate) body: Result<Body, String>,
    /// Most entries have none.
    pub(crate) times: Option<Box<Times>>,
    /// For a start: its time as the log spells it, and a seat that was read as `human`.
    pub(crate) timestamp: Option<Box<str>>,
    pub(crate) unknown_seat: Option<Invalid>,
}

impl Entry {
    /// The error names the field that keeps it from being placed in a game. `last_game` is the id of
    /// the entry before, which this one mostly shares.
    pub(crate) fn read(
        fields: &Fields<'_>,
        last_game: &mut Option<GameId>,
    ) -> Result<Self, String> {
        let version = fields[Key::V].number().filter(|version| (1..=VERSION).contains(version));
        let version = version.ok_or("v is no format's number")?;
        let game = match last_game {
            Some(id) if fields[Key::Game].text() == Some(id.as_str()) => id.clone(),
            _ => last_game.insert(parse("game", &fields[Key::Game])?).clone(),
        };
        let seq = number("seq", &fields[Key::Seq])?;
        let (body, timestamp) = (Body::read(fields, version), fields[Key::Timestamp].text());
        let time = timestamp.and_then(|text| text.parse::<Timestamp>().ok()?.try_into().ok());
        let times = (version > 1)
            .then(|| Times::read(fields))
            .filter(|it| *it != Times::default())
            .map(Box::new);
        let mut entry = Self { game, seq, time, body, times, timestamp: None, unknown_seat: None };
        if let Ok(Body::Started(_)) = entry.body {
            let unknown = |seat: &&Field<'_>| seat.text()?.parse::<Seat>().err();
            entry.timestamp = time.and(timestamp).map(Box::from);
            entry.unknown_seat = [&fields[Key::X], &fields[Key::O]].iter().find_map(unknown);
        }
        Ok(entry)
    }
}

/// What an entry says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Body {
    Started(Box<Record>),
    Ended(Box<Ending>),
    /// A move with the computer's thought.
    Computed(Box<(Event, Thought)>),
    /// Any event that has no more fields than the domain's.
    Plain(Event),
    /// An event of a later release, which does not change how the game replays.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) board: String,
    pub(crate) line: Vec<Cell>,
}

impl Ending {
    pub(crate) fn of(outcome: Outcome, view: &View) -> Self {
        Self {
            outcome,
            board: view.board().to_string(),
            line: view.winning_cells().iter().collect(),
        }
    }
}

impl Body {
    pub(crate) fn of(event: Event, record: &Record, view: &View) -> Self {
        match event {
            Event::Started => Self::Started(Box::new(record.clone())),
            Event::Ended(outcome) => Self::Ended(Box::new(Ending::of(outcome, view))),
            other => Self::Plain(other),
        }
    }

    pub(crate) fn event(&self) -> Option<Event> {
        match self {
            Self::Started(_) => Some(Event::Started),
            Self::Ended(ending) => Some(Event::Ended(ending.outcome)),
            Self::Computed(computed) => Some(computed.0),
            Self::Plain(event) => Some(*event),
            Self::Unknown => None,
        }
    }

    pub(crate) fn thought(&self) -> Option<Thought> {
        if let Self::Computed(computed) = self { Some(computed.1) } else { None }
    }

    pub(crate) fn is_last(&self) -> bool {
        matches!(self, Self::Ended(_) | Self::Plain(Event::Left))
    }

    /// Emits it to the current tracing subscriber, which adds `timestamp` and `level`. `record` is the
    /// game after it.
    pub(crate) fn emit(&self, record: &Record, game: &GameId, seq: u64) {
        let Some(event) = self.event() else { return };
        let (version, times) = (version_for(record), Times::of(event, record));
        let (name, ply, mark, reason) = match event {
            Event::Started => (STARTED, None, None, None),
            Event::Played { ply, player, cell } => (PLAYED, Some(ply), Some((player, cell)), None),
            Event::Refused { player, cell, refusal } => {
                (REFUSED, None, Some((player, cell)), Some(refusal))
            }
            Event::Undone { ply, player, cell } => (UNDONE, Some(ply), Some((player, cell)), None),
            Event::Hinted { player, cell } => (HINTED, None, Some((player, cell)), None),
            Event::Chose { .. } => (CHOSEN, None, None, None),
            Event::Ended(_) => (ENDED, None, None, None),
            Event::Left => (LEFT, None, None, None),
            Event::Noted(note) if let Some(spelling) = notes::spell(note) => {
                return emit_note(note, &spelling, version, game, seq);
            }
            // It still takes its number, so that the game has no hole.
            _ => ("other", None, None, None),
        };
        let start = if let Self::Started(record) = self { Some(record) } else { None };
        let end = if let Self::Ended(ending) = self { Some(ending) } else { None };
        let chosen =
            if let Event::Chose { player, choice } = event { Some((player, choice)) } else { None };
        let rules = start.map(|record| RulesJson::of(record.rules()));
        let ExtrasJson { rule, setup, first, opening, clock_ms, increment_ms } =
            start.map(|it| ExtrasJson::of(it)).unwrap_or_default();
        let list = |cells: &[Cell]| (!cells.is_empty()).then(|| Cell::spell_list(cells));
        let series = start.map(|record| record.series());
        let name_of = |player| start?.names()[player].as_ref().map(Name::as_str);
        let count = |part: fn(&Series) -> u32| series.map(part).filter(|&count| count > 0);
        let thought = self.thought();
        // A field that is `None` is left out.
        tracing::info!(
            v = version,
            event = name,
            game = game.as_str(),
            seq,
            columns = rules.map(|rules| rules.columns),
            rows = rules.map(|rules| rules.rows),
            in_a_row = rules.map(|rules| rules.in_a_row),
            // Every field is named, so that a new one cannot be left out of the log unnoticed.
            exact = rules.map(|RulesJson { columns: _, rows: _, in_a_row: _, exact }| exact),
            rule,
            setup,
            to_move = first,
            opening,
            choices = start
                .and_then(|it| it.swap2())
                .map(|it| it.to_string())
                .filter(|it| !it.is_empty()),
            clock_ms,
            increment_ms,
            puzzle = start.and_then(|record| record.puzzle()).map(GameId::as_str),
            x = start.map(|record| record.seats()[Player::X].name()),
            o = start.map(|record| record.seats()[Player::O].name()),
            moves = start.and_then(|record| list(record.moves())),
            from = start.and_then(|record| record.continues()).map(GameId::as_str),
            seed = start.and_then(|record| record.seed()).map(|seed| seed.to_string()),
            x_name = name_of(Player::X),
            o_name = name_of(Player::O),
            series = series.and_then(|series| series.id.as_ref()).map(GameId::as_str),
            best_of = series.and_then(|series| series.best_of),
            x_wins = count(|series| series.wins[Player::X]),
            o_wins = count(|series| series.wins[Player::O]),
            draws = count(|series| series.draws),
            swapped = series.map(|series| series.is_swapped).filter(|&swapped| swapped),
            remote = start.and_then(|record| record.remote()).map(|player| player.to_string()),
            ply,
            player = mark.map(|it| it.0).or(chosen.map(|it| it.0)).map(|player| player.to_string()),
            cell = mark.map(|(_, cell)| cell.to_string()),
            choice = chosen.map(|(_, choice)| choice.to_string()),
            left_ms = times.own.map(millis),
            x_left_ms = times.both.map(|left| millis(left[Player::X])),
            o_left_ms = times.both.map(|left| millis(left[Player::O])),
            think_ms = thought.map(|thought| millis(thought.time)),
            depth = thought.and_then(|thought| thought.depth),
            nodes = thought.and_then(|thought| thought.nodes),
            chance = thought.and_then(|thought| thought.chance),
            reason = reason.map(Refusal::name),
            result = end.map(|end| end.outcome.result()),
            by = end.map(|end| end.outcome.by()),
            board = end.map(|end| end.board.as_str()),
            line = end.and_then(|end| list(&end.line)),
            "{event}"
        );
    }

    fn read(fields: &Fields<'_>, version: u64) -> Result<Self, String> {
        let ply = || number("ply", &fields[Key::Ply]);
        let (player, cell) =
            (|| parse("player", &fields[Key::Player]), || parse("cell", &fields[Key::Cell]));
        Ok(match text("event", &fields[Key::Event])? {
            STARTED => Self::Started(Box::new(opening(fields, version)?)),
            PLAYED => {
                let event = Event::Played { ply: ply()?, player: player()?, cell: cell()? };
                thought(fields).map_or(Self::Plain(event), |thought| {
                    Self::Computed(Box::new((event, thought)))
                })
            }
            HINTED => Self::Plain(Event::Hinted { player: player()?, cell: cell()? }),
            UNDONE => Self::Plain(Event::Undone { ply: ply()?, player: player()?, cell: cell()? }),
            REFUSED => {
                let reason = text("reason", &fields[Key::Reason])?;
                let known = if version == 1 { &REFUSALS[..2] } else { &REFUSALS };
                let refusal = known.iter().copied().find(|refusal| refusal.name() == reason);
                // A refusal changes nothing, so one of a later release can be passed over.
                let Some(refusal) = refusal else { return Ok(Self::Unknown) };
                Self::Plain(Event::Refused { player: player()?, cell: cell()?, refusal })
            }
            CHOSEN if version > 1 => Self::Plain(Event::Chose {
                player: player()?,
                choice: parse("choice", &fields[Key::Choice])?,
            }),
            ENDED => Self::Ended(Box::new(ending(fields)?)),
            LEFT => Self::Plain(Event::Left),
            event => {
                notes::read(event, fields).map(Event::Noted).map_or(Self::Unknown, Self::Plain)
            }
        })
    }
}

fn emit_note(note: Note, spelling: &Spelling, v: u64, game: &GameId, seq: u64) {
    let &Spelling { event, player, request, state, solved } = spelling;
    let (game, player) = (game.as_str(), player.map(|player| player.to_string()));
    match note {
        Note::LinkLost | Note::LinkFailed => tracing::warn!(v, event, game, seq, state, "{note}"),
        _ => tracing::info!(v, event, game, seq, player, request, state, solved, "{note}"),
    }
}

fn opening(fields: &Fields<'_>, version: u64) -> Result<Record, String> {
    let rules = RulesJson {
        columns: number("columns", &fields[Key::Columns])?,
        rows: number("rows", &fields[Key::Rows])?,
        in_a_row: number("in_a_row", &fields[Key::InARow])?,
        exact: fields[Key::Exact].flag().ok_or("exact is missing, or neither true nor false")?,
    };
    let extras = match version {
        // Anybody may have added keys of these names to format 1.
        1 => ExtrasJson::default(),
        _ => ExtrasJson {
            rule: optional("rule", &fields[Key::Rule])?,
            setup: optional("setup", &fields[Key::Setup])?,
            first: optional("to_move", &fields[Key::ToMove])?,
            opening: optional("opening", &fields[Key::Opening])?,
            clock_ms: optional_number("clock_ms", &fields[Key::ClockMs])?,
            increment_ms: optional_number("increment_ms", &fields[Key::IncrementMs])?,
        },
    };
    let puzzle = fields[Key::Puzzle].text().filter(|_| version > 1).and_then(|id| id.parse().ok());
    let mut record = rules
        .record(&extras)
        .map_err(|cause| cause.to_string())?
        .with_seats(PerPlayer::new(seat("x", &fields[Key::X])?, seat("o", &fields[Key::O])?))
        .with_moves(cells("moves", &fields[Key::Moves])?)
        .with_continues(optional("from", &fields[Key::From])?)
        .with_seed(optional("seed", &fields[Key::Seed])?)
        .with_names(PerPlayer::new(name(&fields[Key::XName]), name(&fields[Key::OName])))
        .with_remote(fields[Key::Remote].text().and_then(|player| player.parse().ok()))
        .with_puzzle(puzzle)
        .with_series(series(fields));
    if record.swap2().is_some() {
        let choices = optional("choices", &fields[Key::Choices])?.unwrap_or_default();
        record = record.with_swap2(Some(choices)).map_err(|cause| format!("choices: {cause}"))?;
    }
    Ok(match record.time_left() {
        Some(whole) => record.resumed_with(Times::read(fields).both.unwrap_or(whole)),
        None => record,
    })
}

fn name(field: &Field<'_>) -> Option<Name> {
    Name::cleaned(field.text()?)
}

/// Older logs may have had keys of these names added, with any meaning. So none is ever a fault.
fn series(fields: &Fields<'_>) -> Series {
    let count = |field: &Field<'_>| field.number().and_then(|count| u32::try_from(count).ok());
    let mut series = Series::new(
        count(&fields[Key::BestOf]).filter(|games| (1..=Series::LONGEST).contains(games)),
    );
    series.id = fields[Key::Series].text().and_then(|id| id.parse().ok());
    let [x, o, draws] = [&fields[Key::XWins], &fields[Key::OWins], &fields[Key::Draws]]
        .map(|field| count(field).unwrap_or(0));
    (series.wins, series.draws) = (PerPlayer::new(x, o), draws);
    series.is_swapped = fields[Key::Swapped].flag() == Some(true);
    series
}

/// As with a series, a field that makes no sense is passed over.
fn thought(fields: &Fields<'_>) -> Option<Thought> {
    let mut thought = Thought::default();
    thought.time = Duration::from_millis(fields[Key::ThinkMs].number()?);
    thought.depth = fields[Key::Depth].number().and_then(|depth| depth.try_into().ok());
    thought.nodes = fields[Key::Nodes].number();
    thought.chance =
        fields[Key::Chance].number().filter(|&chance| chance <= 100).map(|chance| chance as u8);
    Some(thought)
}

/// A level of a later release still leaves a game that can be read and played on.
fn seat(name: &str, field: &Field<'_>) -> Result<Seat, String> {
    Ok(text(name, field)?.parse().unwrap_or_default())
}

fn ending(fields: &Fields<'_>) -> Result<Ending, String> {
    let (result, by) = (text("result", &fields[Key::Result])?, text("by", &fields[Key::By])?);
    let wins = Player::BOTH.into_iter().flat_map(|winner| {
        [Outcome::Line { winner }, Outcome::Resignation { winner }, Outcome::Time { winner }]
    });
    let outcome = wins
        .chain([Outcome::FullBoard, Outcome::NoMove, Outcome::Agreement])
        .find(|o| o.result() == result && o.by() == by);
    let outcome = outcome.ok_or("result and by are no way for a game to end")?;
    Ok(Ending {
        outcome,
        board: text("board", &fields[Key::Board])?.into(),
        line: cells("line", &fields[Key::Line])?,
    })
}

/// Whether these are an entry's fields, and not another program's.
pub(crate) fn is_ours(fields: &Fields<'_>) -> bool {
    ![&fields[Key::V], &fields[Key::Event], &fields[Key::Game], &fields[Key::Seq]]
        .iter()
        .any(|field| field.is_absent())
}

fn text<'a>(name: &str, field: &'a Field<'_>) -> Result<&'a str, String> {
    field.text().ok_or_else(|| format!("{name} is missing, or is not text"))
}

fn number<T: TryFrom<u64>>(name: &str, field: &Field<'_>) -> Result<T, String> {
    let number = field.number().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("{name} is missing, or is not a whole number"))
}

fn parse<T: FromStr<Err: Display>>(name: &str, field: &Field<'_>) -> Result<T, String> {
    text(name, field)?.parse().map_err(|cause| format!("{name}: {cause}"))
}

fn optional<T: FromStr<Err: Display>>(name: &str, field: &Field<'_>) -> Result<Option<T>, String> {
    (!field.is_absent()).then(|| parse(name, field)).transpose()
}

fn optional_number(name: &str, field: &Field<'_>) -> Result<Option<u64>, String> {
    (!field.is_absent()).then(|| number(name, field)).transpose()
}

fn cells(name: &str, field: &Field<'_>) -> Result<Vec<Cell>, String> {
    let list = if field.is_absent() { "" } else { text(name, field)? };
    Cell::parse_list(list).map_err(|cause| format!("{name}: {cause}"))
}
