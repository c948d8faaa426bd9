//! The protocol: the one definition of its messages. `docs/protocol.md` describes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_domain::{Act, PerPlayer, Player, Record, Request};

use super::referee::{Deed, Objection, Referee};
use super::state::{Difference, GameState, TermsJson};
use crate::json_syntax::{first_value, members};
use crate::rules_json::{RulesJson, millis};

/// Every hello says this version, as a host of that one refuses any other.
pub(super) const FIRST_VERSION: u64 = 1;
pub(super) const NEWEST_VERSION: u64 = 2;

/// The oldest version that can describe `record`.
pub(super) fn version_for(record: &Record) -> u64 {
    if RulesJson::is_enough_for(record) { FIRST_VERSION } else { 2 }
}

/// One line.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Message {
    Hello(Hello),
    Welcome {
        v: Option<u64>,
    },
    /// Which of the game's keys count depends on the version.
    State {
        seq: u64,
        game: Value,
    },
    Move {
        #[serde(flatten)]
        head: Head,
        cell: String,
    },
    Resign(Head),
    AskTakeBack(Head),
    AskRematch(Head),
    Accept(Head),
    Decline(Head),
    Choose {
        #[serde(flatten)]
        head: Head,
        choice: String,
    },
    AskDraw(Head),
    AskTerms {
        #[serde(flatten)]
        head: Head,
        terms: Box<TermsJson>,
    },
    Flag(Head),
    Ping,
    Bye(Bye),
}

/// What every step has.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub(super) struct Head {
    seq: u64,
    player: String,
    /// Without a clock these are unknown keys, which may hold anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    left_ms: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x_left_ms: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o_left_ms: Option<Value>,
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
    /// The highest that both sides speak.
    pub(super) fn version(&self) -> u64 {
        self.max_v.as_u64().unwrap_or_default().clamp(FIRST_VERSION, NEWEST_VERSION)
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
    #[error("a time that the guest's own clock contradicts")]
    Time,
    #[error("a game that cannot be played")]
    Unplayable,
    #[error("an act that is not allowed ({0})")]
    NotAllowed(#[from] Objection),
}

impl From<Difference> for Fault {
    fn from(difference: Difference) -> Self {
        match difference {
            Difference::Result => Self::Result,
            Difference::History => Self::History,
        }
    }
}

/// A deed in its place in the order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub(super) seq: u64,
    pub(super) player: Player,
    pub(super) deed: Deed,
    /// What the running clock showed when the host took it.
    pub(super) left: Option<Duration>,
    /// What a take-back has set the clocks to.
    pub(super) restored: Option<PerPlayer<Duration>>,
}

impl Step {
    /// As it is proposed, without times.
    pub(super) fn new(seq: u64, player: Player, deed: Deed) -> Self {
        Self { seq, player, deed, left: None, restored: None }
    }

    pub(super) fn untimed(self) -> Self {
        Self::new(self.seq, self.player, self.deed)
    }

    /// The oldest version that has it.
    pub(super) fn version(self) -> u64 {
        match self.deed {
            Deed::Act(
                Act::Move(_)
                | Act::Resign
                | Act::Answer(_)
                | Act::Ask(Request::TakeBack | Request::Rematch),
            ) => FIRST_VERSION,
            _ => 2,
        }
    }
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
        Self::State {
            seq: referee.seq,
            game: serde_json::to_value(GameState::of(referee, referee.remote()))
                .unwrap_or_default(),
        }
    }

    /// A step that `version` has no message for is refused.
    pub(super) fn step(step: Step, version: u64) -> Result<Self, Objection> {
        let Step { seq, player, deed, left, restored } = step;
        let [left_ms, x_left_ms, o_left_ms] =
            [left, restored.map(|it| it[Player::X]), restored.map(|it| it[Player::O])]
                .map(|time| time.map(millis).map(Value::from));
        let head = Head { seq, player: player.to_string(), left_ms, x_left_ms, o_left_ms };
        let Deed::Act(act) = deed else { return Ok(Self::Flag(head)) };
        Ok(match act {
            _ if step.version() > version => return Err(Objection::Outdated),
            Act::Move(cell) => Self::Move { head, cell: cell.to_string() },
            Act::Resign => Self::Resign(head),
            Act::Ask(Request::TakeBack) => Self::AskTakeBack(head),
            Act::Ask(Request::Rematch) => Self::AskRematch(head),
            Act::Ask(Request::Draw) => Self::AskDraw(head),
            Act::Answer(true) => Self::Accept(head),
            Act::Answer(false) => Self::Decline(head),
            Act::Choose(choice) => Self::Choose { head, choice: choice.to_string() },
            Act::Propose(terms) if let Some(terms) = TermsJson::of(terms) => {
                Self::AskTerms { head, terms: terms.into() }
            }
            _ => return Err(Objection::Unknown),
        })
    }

    /// The step that it is in `version`.
    pub(super) fn as_step(&self, version: u64) -> Result<Step, Fault> {
        let (head, deed) = match self {
            Self::Move { head, cell } => {
                (head, Deed::Act(Act::Move(cell.parse().map_err(unreadable)?)))
            }
            Self::Resign(head) => (head, Deed::Act(Act::Resign)),
            Self::AskTakeBack(head) => (head, Deed::Act(Act::Ask(Request::TakeBack))),
            Self::AskRematch(head) => (head, Deed::Act(Act::Ask(Request::Rematch))),
            Self::AskDraw(head) => (head, Deed::Act(Act::Ask(Request::Draw))),
            Self::Accept(head) => (head, Deed::Act(Act::Answer(true))),
            Self::Decline(head) => (head, Deed::Act(Act::Answer(false))),
            Self::Choose { head, choice } => {
                (head, Deed::Act(Act::Choose(choice.parse().map_err(unreadable)?)))
            }
            Self::AskTerms { head, terms } => {
                (head, Deed::Act(Act::Propose(terms.terms().map_err(unreadable)?)))
            }
            Self::Flag(head) => (head, Deed::Flag),
            _ => return Err(Fault::OutOfPlace),
        };
        let [left, x, o] = [&head.left_ms, &head.x_left_ms, &head.o_left_ms]
            .map(|time| time.as_ref()?.as_u64().map(Duration::from_millis));
        let (player, restored) =
            (head.player.parse().map_err(unreadable)?, x.zip(o).map(|(x, o)| PerPlayer::new(x, o)));
        let step = Step { seq: head.seq, player, deed, left, restored };
        (step.version() <= version)
            .then_some(step)
            .ok_or_else(|| unreadable("it is of a later version"))
    }
}

pub(super) fn unreadable(cause: impl ToString) -> Fault {
    Fault::Unreadable(cause.to_string())
}

/// The members of the object `json` that can be decoded, and are not null.
fn object(json: &[u8], decode: impl Fn(&[u8]) -> Option<Value>) -> Option<Value> {
    let decoded = members(json)?.filter_map(|(key, value)| Some((key, decode(value)?)));
    Some(decoded.filter(|(_, value)| !value.is_null()).collect())
}
