//! What `--json` prints. Programs rely on these shapes: keys may be added, but never changed.

use serde::{Serialize, Serializer};
use tictactoe_domain::{Analysis, Cell, GameId, Name, Outcome, Player, Record, Status, Value};
use tictactoe_tui::Stats;

use crate::log::read::LoggedGame;

/// Only a map with keys that are not text can fail, and there is none here.
pub(super) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

#[derive(Serialize)]
pub(super) struct GameJson<'a> {
    game: Option<&'a str>,
    from: Option<&'a str>,
    started: Option<&'a str>,
    columns: usize,
    rows: usize,
    in_a_row: usize,
    exact: bool,
    x: &'static str,
    o: &'static str,
    moves: Vec<String>,
    result: Option<&'static str>,
    by: Option<&'static str>,
    damaged: bool,
    x_name: Option<&'a str>,
    o_name: Option<&'a str>,
    series: Option<&'a str>,
}

impl<'a> GameJson<'a> {
    pub(super) fn unlogged(record: &'a Record, status: Status) -> Self {
        let rules = record.rules();
        Self {
            game: None,
            from: record.continues().map(GameId::as_str),
            started: None,
            columns: rules.size().columns(),
            rows: rules.size().rows(),
            in_a_row: rules.in_a_row(),
            exact: rules.exact(),
            x: record.seats()[Player::X].name(),
            o: record.seats()[Player::O].name(),
            moves: record.moves().iter().map(Cell::to_string).collect(),
            result: status.outcome().map(Outcome::result),
            by: status.outcome().map(Outcome::by),
            damaged: false,
            x_name: record.names()[Player::X].as_ref().map(Name::as_str),
            o_name: record.names()[Player::O].as_ref().map(Name::as_str),
            series: record.series().id.as_ref().map(GameId::as_str),
        }
    }

    pub(super) fn logged(logged: &'a LoggedGame) -> Self {
        let game = &logged.game;
        Self {
            game: Some(game.id.as_str()),
            started: logged.timestamp.as_deref(),
            damaged: game.damaged,
            ..Self::unlogged(&game.record, game.status)
        }
    }
}

#[derive(Serialize)]
pub(super) struct StatsJson {
    games: usize,
    x_wins: usize,
    o_wins: usize,
    draws: usize,
    unfinished: usize,
    damaged: usize,
    mean_moves: Option<f64>,
}

impl StatsJson {
    pub(super) fn of(stats: &Stats) -> Self {
        let total = stats.total();
        Self {
            games: total.games(),
            x_wins: total.wins[Player::X],
            o_wins: total.wins[Player::O],
            draws: total.draws,
            unfinished: total.unfinished,
            damaged: stats.damaged(),
            mean_moves: total.mean_moves(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct AnalysisJson<'a> {
    to_move: Option<String>,
    value: Option<String>,
    best: Option<String>,
    result: Option<&'static str>,
    /// Absent without `--each`, and null for a finished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Option<Cells<'a>>>,
}

impl<'a> AnalysisJson<'a> {
    pub(super) fn of(status: Status, analysis: Option<&'a Analysis>, each: bool) -> Self {
        Self {
            to_move: status.to_move().map(|player| player.to_string()),
            value: analysis.map(|analysis| analysis.value.to_string()),
            best: analysis.map(|analysis| analysis.best.to_string()),
            result: status.outcome().map(Outcome::result),
            cells: each.then(|| analysis.map(|analysis| Cells(&analysis.cells))),
        }
    }
}

/// An object whose keys stay in reading order.
struct Cells<'a>(&'a [(Cell, Value)]);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.0.iter().map(|(cell, value)| (cell.to_string(), value.to_string())))
    }
}
