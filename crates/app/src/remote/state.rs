//! The `game` of a `state` message, and the `terms` of a proposal.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_domain::{
    Act, Cell, GameId, Name, Outcome, PerPlayer, Player, Record, Request, Series, Terms,
};

use super::referee::{Deed, Referee};
use crate::rules_json::{ExtrasJson, RulesJson, millis};

/// Before version 2 these are unknown keys, which may hold anything.
const SECOND_KEYS: [&str; 12] = [
    "rule",
    "setup",
    "first",
    "opening",
    "clock_ms",
    "increment_ms",
    "choices",
    "to_act",
    "x_left_ms",
    "o_left_ms",
    "by",
    "terms",
];

const REQUESTS: [(&str, Request); 4] = [
    ("take_back", Request::TakeBack),
    ("rematch", Request::Rematch),
    ("draw", Request::Draw),
    ("terms", Request::OtherTerms),
];

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(super) struct TermsJson {
    #[serde(flatten)]
    rules: RulesJson,
    #[serde(flatten)]
    extras: ExtrasJson,
}

impl TermsJson {
    fn of_game(record: &Record) -> Self {
        Self { rules: RulesJson::of(record.rules()), extras: ExtrasJson::of(record) }
    }

    pub(super) fn of(terms: Terms) -> Option<Self> {
        Some(Self::of_game(&Record::default().with_terms(terms).ok()?))
    }

    pub(super) fn terms(&self) -> Result<Terms, String> {
        self.rules
            .record(&self.extras)
            .map(|record| record.terms())
            .map_err(|cause| cause.to_string())
    }
}

/// All that there is to know of the game, as the guest is told it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(super) struct GameState {
    you: String,
    #[serde(flatten)]
    start: TermsJson,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_act: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x_left_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o_left_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<TermsJson>,
}

/// How a state differs from the game that the steps before it have led to.
pub(super) enum Difference {
    Result,
    History,
}

impl GameState {
    pub(super) fn of(referee: &Referee, guest: Player) -> Self {
        let (record, status, request) = (&referee.record, referee.status(), referee.request);
        let (series, left) = (record.series(), record.time_left());
        let [x_name, o_name] =
            Player::BOTH.map(|player| record.names()[player].as_ref().map(Name::to_string));
        let asks =
            REQUESTS.iter().find(|&&(_, kind)| request.is_some_and(|(_, asked)| asked == kind));
        let is_opening = status.to_move().is_some() && record.swap2_in_progress().is_some();
        Self {
            you: guest.to_string(),
            start: TermsJson::of_game(record),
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
            choices: record.swap2().map(|it| it.to_string()).filter(|it| !it.is_empty()),
            to_act: is_opening.then(|| record.to_act().to_string()),
            x_left_ms: left.map(|left| millis(left[Player::X])),
            o_left_ms: left.map(|left| millis(left[Player::O])),
            by: record.ending().filter(|_| record.resigned().is_none()).map(|it| it.by().into()),
            terms: referee.terms.and_then(TermsJson::of),
        }
    }

    /// What `game` says to a guest whose welcome was of version 2, or else of 1.
    pub(super) fn read(mut game: Value, is_second: bool) -> serde_json::Result<Self> {
        if let Some(keys) = game.as_object_mut().filter(|_| !is_second) {
            keys.retain(|key, _| !SECOND_KEYS.contains(&key.as_str()));
        }
        serde_json::from_value(game)
    }

    pub(super) fn time_left(&self) -> Option<PerPlayer<Duration>> {
        let [x, o] = [self.x_left_ms?, self.o_left_ms?].map(Duration::from_millis);
        Some(PerPlayer::new(x, o))
    }

    /// The game as a guest's own engine finds it. What it claims that the moves have brought about is not read.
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
        let start = self.start.rules.record(&self.start.extras).ok()?;
        // A rematch starts there again.
        Referee::new(start.clone()).ok()?.status().to_move()?;
        let choices = self.choices.as_deref().unwrap_or_default().parse().ok()?;
        let (swap2, left) =
            (start.swap2().and(Some(choices)), self.time_left().unwrap_or_default());
        let most = start.time_control().map(|control| control.most_after(moves.len()));
        (most.is_none_or(|most| left[Player::X].max(left[Player::O]) <= most)).then_some(())?;
        let record = start
            .with_moves(moves)
            .with_swap2(swap2)
            .ok()?
            .resumed_with(left)
            .with_resigned(player(&self.resigned)?)
            .with_remote(Some(self.you.parse::<Player>().ok()?.opponent()))
            .with_names(PerPlayer::new(name(&self.x_name), name(&self.o_name)))
            .with_series(series);
        let mut referee = Referee::new(record).ok()?;
        let endings =
            [Outcome::Agreement, Outcome::Time { winner: referee.record.to_act().opponent() }];
        if let Some(ending) = endings.into_iter().find(|it| self.by.as_deref() == Some(it.by())) {
            referee.end(ending).ok()?;
        }
        let asks = REQUESTS.iter().find(|(word, _)| self.asks.as_deref() == Some(word));
        if let Some((asker, &(_, request))) = player(&self.asker)?.zip(asks) {
            let act = match request {
                Request::OtherTerms => Act::Propose(self.terms.as_ref()?.terms().ok()?),
                _ => Act::Ask(request),
            };
            referee.apply(asker, Deed::Act(act)).ok()?;
        }
        referee.seq = seq;
        Some(referee)
    }

    /// Compares it with what a guest's own `referee` has. Names, ids and `swapped` are only labels.
    pub(super) fn difference(&self, referee: &Referee) -> Option<Difference> {
        let Self { x_name, o_name, series, swapped, to_move, result, .. } = self.clone();
        let known = Self { x_name, o_name, series, swapped, ..Self::of(referee, referee.local()) };
        (*self != known).then(|| match *self == (Self { to_move, result, ..known }) {
            true => Difference::Result,
            false => Difference::History,
        })
    }

    pub(super) fn series_id(&self) -> Option<GameId> {
        self.series.as_deref()?.parse().ok()
    }
}
