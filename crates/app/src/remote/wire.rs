//! The protocol: the one definition of its messages. `docs/protocol.md` describes it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_domain::{
    Act, Cell, GameId, Name, Outcome, PerPlayer, Player, Record, Request, Series,
};

use super::referee::{Objection, Referee};
use crate::json_syntax::{first_value, members};
use crate::rules_json::{ExtrasJson, RulesJson};

/// Every hello says this version, as a host of that one refuses any other.
pub(super) const FIRST_VERSION: u64 = 1;
pub(super) const NEWEST_VERSION: u64 = 2;

/// The oldest version that can describe `record`, and so every rematch of it.
pub(super) fn version_for(record: &Record) -> u64 {
    if RulesJson::is_enough_for(record) { FIRST_VERSION } else { 2 }
}

/// One line.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Message {
    Hello(Hello),
    Welcome { v: Option<u64> },
    State { seq: u64, game: Box<GameState> },
    Move { seq: u64, player: String, cell: String },
    Resign { seq: u64, player: String },
    AskTakeBack { seq: u64, player: String },
    AskRematch { seq: u64, player: String },
    Accept { seq: u64, player: String },
    Decline { seq: u64, player: String },
    Ping,
    Bye(Bye),
}

/// It has no `Debug`, as it holds the code.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub(super) struct Hello {
    pub(super) v: Option<u64>,
    /// A guest of the first version may have a key of its own by this name, with any value.
    #[serde(default)]
    pub(super) max_v: Value,
    pub(super) code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    /// Tells a guest that comes back from another one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) guest: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seq: Option<u64>,
}

impl Hello {
    pub(super) fn speaks(&self, version: u64) -> bool {
        version <= self.max_v.as_u64().unwrap_or_default().max(FIRST_VERSION)
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(super) struct Bye {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) v: Option<u64>,
    pub(super) reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cause: Option<String>,
}

impl Bye {
    /// The cause that the other side gives, cut short.
    pub(super) fn cause(&self) -> String {
        self.cause.as_deref().unwrap_or("no cause given").chars().take(100).collect()
    }
}

/// Why a connection is ended.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reason {
    Left,
    Replaced,
    WrongCode,
    Version,
    #[serde(other)]
    Fault,
}

/// How the other side broke the protocol.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    /// The cause may quote that line, so it is cut short.
    #[error("a line that is no message of the protocol ({0:.50})")]
    Unreadable(String),
    #[error("a line that is too long")]
    TooLong,
    #[error("only pings for 10 seconds, and not the state of the game")]
    OnlyPings,
    #[error("a message that is out of place")]
    OutOfPlace,
    #[error("an act for the other player")]
    WrongPlayer,
    #[error("a history that differs")]
    History,
    #[error("a result that the moves do not give")]
    Result,
    #[error("a game that cannot be played")]
    Unplayable,
    #[error("an act that is not allowed ({0})")]
    NotAllowed(#[from] Objection),
}

/// An act in its place in the order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub(super) seq: u64,
    pub(super) player: Player,
    pub(super) act: Act,
}

impl Message {
    /// Left to itself, serde would take an array for a message, and refuse an object for an unknown
    /// key whose value it cannot hold, such as half of a surrogate pair.
    pub(super) fn parse(line: &[u8]) -> Result<Self, Fault> {
        let json = first_value(line).filter(|value| value.len() == line.len());
        let decode = |value: &[u8]| serde_json::from_slice(value).ok();
        let member = |value: &[u8]| object(value, decode).or_else(|| decode(value));
        let message = json.and_then(|json| object(json, member));
        let message = message.ok_or_else(|| unreadable("it is no JSON object"))?;
        serde_json::from_value(message).map_err(unreadable)
    }

    pub(super) fn bye(reason: Reason) -> Self {
        Self::Bye(Bye { v: None, reason: Some(reason), cause: None })
    }

    /// Says that the sender cannot go on, as it speaks `version`.
    pub(super) fn wrong_version(version: u64) -> Self {
        Self::Bye(Bye { v: Some(version), reason: Some(Reason::Version), cause: None })
    }

    pub(super) fn complaint(fault: &Fault) -> Self {
        Self::Bye(Bye { v: None, reason: Some(Reason::Fault), cause: Some(fault.to_string()) })
    }

    pub(super) fn state(referee: &Referee) -> Self {
        Self::State { seq: referee.seq, game: Box::new(GameState::of(referee, referee.remote())) }
    }

    /// An act that this version has no message for is refused.
    pub(super) fn step(Step { seq, player, act }: Step) -> Result<Self, Objection> {
        let player = player.to_string();
        Ok(match act {
            Act::Move(cell) => Self::Move { seq, player, cell: cell.to_string() },
            Act::Resign => Self::Resign { seq, player },
            Act::Ask(Request::TakeBack) => Self::AskTakeBack { seq, player },
            Act::Ask(Request::Rematch) => Self::AskRematch { seq, player },
            Act::Answer(true) => Self::Accept { seq, player },
            Act::Answer(false) => Self::Decline { seq, player },
            _ => return Err(Objection::Unknown),
        })
    }

    pub(super) fn as_step(&self) -> Result<Step, Fault> {
        let (&seq, player, act) = match self {
            Self::Move { seq, player, cell } => {
                (seq, player, Act::Move(cell.parse().map_err(unreadable)?))
            }
            Self::Resign { seq, player } => (seq, player, Act::Resign),
            Self::AskTakeBack { seq, player } => (seq, player, Act::Ask(Request::TakeBack)),
            Self::AskRematch { seq, player } => (seq, player, Act::Ask(Request::Rematch)),
            Self::Accept { seq, player } => (seq, player, Act::Answer(true)),
            Self::Decline { seq, player } => (seq, player, Act::Answer(false)),
            _ => return Err(Fault::OutOfPlace),
        };
        Ok(Step { seq, player: player.parse().map_err(unreadable)?, act })
    }
}

fn unreadable(cause: impl ToString) -> Fault {
    Fault::Unreadable(cause.to_string())
}

/// The members of the object `json` that can be decoded, and are not null.
fn object(json: &[u8], decode: impl Fn(&[u8]) -> Option<Value>) -> Option<Value> {
    let decoded = members(json)?.filter_map(|(key, value)| Some((key, decode(value)?)));
    Some(decoded.filter(|(_, value)| !value.is_null()).collect())
}

/// All that there is to know of the game, as the guest is told it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(super) struct GameState {
    you: String,
    #[serde(flatten)]
    rules: RulesJson,
    x_name: Option<String>,
    o_name: Option<String>,
    moves: Vec<String>,
    resigned: Option<String>,
    to_move: Option<String>,
    result: Option<String>,
    asker: Option<String>,
    asks: Option<String>,
    series: Option<String>,
    best_of: Option<u32>,
    #[serde(default)]
    x_wins: u32,
    #[serde(default)]
    o_wins: u32,
    #[serde(default)]
    draws: u32,
    #[serde(default)]
    swapped: bool,
    /// These count from version 2. Before it they are unknown keys, which may hold anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Value>,
}

const REQUESTS: [(&str, Request); 2] =
    [("take_back", Request::TakeBack), ("rematch", Request::Rematch)];

impl GameState {
    fn of(referee: &Referee, guest: Player) -> Self {
        let (record, status, request) = (&referee.record, referee.status(), referee.request);
        let (series, ExtrasJson { rule, setup, first, .. }) =
            (record.series(), ExtrasJson::of(record));
        let [x_name, o_name] =
            Player::BOTH.map(|player| record.names()[player].as_ref().map(Name::to_string));
        let asks =
            REQUESTS.iter().find(|&&(_, kind)| request.is_some_and(|(_, asked)| asked == kind));
        Self {
            you: guest.to_string(),
            rules: RulesJson::of(record.rules()),
            x_name,
            o_name,
            moves: record.moves().iter().map(Cell::to_string).collect(),
            resigned: record.resigned().map(|player| player.to_string()),
            to_move: status.to_move().map(|player| player.to_string()),
            result: status.outcome().map(Outcome::result).map(String::from),
            asker: request.map(|(asker, _)| asker.to_string()),
            asks: asks.map(|&(word, _)| word.into()),
            series: series.id.as_ref().map(ToString::to_string),
            best_of: series.best_of,
            x_wins: series.wins[Player::X],
            o_wins: series.wins[Player::O],
            draws: series.draws,
            swapped: series.is_swapped,
            rule: rule.map(Value::from),
            setup: setup.map(Value::from),
            first: first.map(Value::from),
        }
    }

    /// What it says to a guest that was welcomed with `version`.
    pub(super) fn as_of(&self, version: u64) -> Self {
        match version {
            FIRST_VERSION => Self { rule: None, setup: None, first: None, ..self.clone() },
            _ => self.clone(),
        }
    }

    /// The game as a guest's own engine finds it. What it claims of the result is not read.
    pub(super) fn referee(&self, seq: u64) -> Option<Referee> {
        let player =
            |text: &Option<String>| text.as_deref().map(str::parse::<Player>).transpose().ok();
        let name = |text: &Option<String>| Name::cleaned(text.as_deref()?);
        let mut series =
            Series::new(self.best_of.filter(|games| (1..=Series::LONGEST).contains(games)));
        series.id = self.series.as_deref().and_then(|id| id.parse().ok());
        (series.wins, series.draws, series.is_swapped) =
            (PerPlayer::new(self.x_wins, self.o_wins), self.draws, self.swapped);
        let moves: Vec<Cell> =
            self.moves.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
        let [rule, setup, first] = [&self.rule, &self.setup, &self.first]
            .map(|value| Some(value.as_ref()?.as_str()?.into()));
        let start =
            self.rules.record(&ExtrasJson { rule, setup, first, ..ExtrasJson::default() }).ok()?;
        // A rematch starts there again.
        Referee::new(start.clone()).ok()?.status().to_move()?;
        let record = start
            .with_moves(moves)
            .with_resigned(player(&self.resigned)?)
            .with_remote(Some(self.you.parse::<Player>().ok()?.opponent()))
            .with_names(PerPlayer::new(name(&self.x_name), name(&self.o_name)))
            .with_series(series);
        let mut referee = Referee::new(record).ok()?;
        let asks = REQUESTS.iter().find(|(word, _)| self.asks.as_deref() == Some(word));
        if let Some((asker, &(_, request))) = player(&self.asker)?.zip(asks) {
            referee.apply(asker, Act::Ask(request)).ok()?;
        }
        referee.seq = seq;
        Some(referee)
    }

    /// Checks it against what a guest's own `referee` has. Names, ids and `swapped` are only labels.
    pub(super) fn check(&self, referee: &Referee) -> Result<(), Fault> {
        let Self { x_name, o_name, series, swapped, to_move, result, .. } = self.clone();
        let known = Self { x_name, o_name, series, swapped, ..Self::of(referee, referee.local()) };
        if *self == known {
            return Ok(());
        }
        Err(if *self == (Self { to_move, result, ..known }) {
            Fault::Result
        } else {
            Fault::History
        })
    }

    pub(super) fn series_id(&self) -> Option<GameId> {
        self.series.as_deref()?.parse().ok()
    }
}
