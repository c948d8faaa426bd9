//! The commands that play: where engine, log and front end are put together.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Result, bail};
use tictactoe_domain::{Cell, Engine, Invalid, Name, PastGame, Player, Record, Seat, StartError};
use tictactoe_engine::{RuleOptions, StandardComputer, StandardEngine};
use tictactoe_tui::{Frontend, Opening};

use super::cli::{GameArgs, PlayArgs, PositionArgs};
use super::command_line::{file_word, rule_options};
use super::console::{self, usage};
use super::log_path::LogPath;
use super::log_reader::last_game;
use super::lookup::{Found, Last, find};
use super::{exit_message, look};
use crate::log::{self, MoveLog};
use crate::observed::Observed;

impl PositionArgs {
    /// The legal game, finished or not, that the options describe.
    pub(super) fn record(&self) -> Result<Record> {
        let rules = self.rules.options().rules().map_err(usage)?;
        let moves = Cell::parse_list(self.moves.as_deref().unwrap_or_default());
        let record =
            Record::new(rules).with_moves(moves.map_err(|e| usage(format!("--moves: {e}")))?);
        match StandardEngine.review(&record) {
            Ok(_) => Ok(record),
            Err(cause) => Err(usage(format!(
                "--moves: {cause} (the rules are {rules}; --size and --in-a-row set them)"
            ))),
        }
    }
}

impl PlayArgs {
    /// `record` with the players, the series and the seed that were asked for.
    fn seated(&self, mut record: Record) -> Result<Record> {
        for (player, seat, name) in
            [(Player::X, self.x, &self.x_name), (Player::O, self.o, &self.o_name)]
        {
            record = seat.into_iter().fold(record, |record, seat| record.reseated(player, seat));
            let mut names = record.names().clone();
            names[player] = name.clone().or(names[player].take());
            record = record.with_names(names);
        }
        let mut series = record.series().clone();
        series.best_of = self.best_of.or(series.best_of).filter(|_| self.games.is_none());
        if self.best_of.is_some() && series.is_over() {
            return Err(usage(
                "--best-of: the games so far have already decided so short a series",
            ));
        }
        let seed = self.thinking.seed.or(record.seed());
        Ok(record.with_series(series).with_seed(seed))
    }

    fn names_players(&self) -> bool {
        self.x.or(self.o).is_some()
            || self.x_name.is_some()
            || self.o_name.is_some()
            || self.best_of.is_some()
    }

    fn wants_lines(&self) -> bool {
        let terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        self.plain || self.games.is_some() || !terminal || look::is_dumb()
    }

    fn log_to_write(&self) -> Result<LogPath> {
        let path = LogPath::of(&self.log);
        if path.is_stdin() && !self.no_log {
            return Err(usage(
                "moves cannot be logged to standard input: name a file, or give --no-log",
            ));
        }
        Ok(path)
    }
}

pub(super) fn new_game(position: &PositionArgs, args: &PlayArgs) -> Result<()> {
    let record = position.record()?;
    if let Some(outcome) = StandardEngine.review(&record)?.status().outcome() {
        return Err(usage(format!(
            "--moves: {}: {outcome}; leave out the last move",
            StartError::Finished
        )));
    }
    let path = args.log_to_write()?;
    let has_options = position.rules.options() != RuleOptions::default()
        || position.moves.is_some()
        || args.names_players();
    let last_game = (!has_options && !args.wants_lines()).then(|| last_game(&path)).flatten();
    play(Opening::Play(args.seated(record)?), args, path, last_game)
}

pub(super) fn resume(game: &GameArgs, args: &PlayArgs) -> Result<()> {
    let path = args.log_to_write()?;
    let found = find(game.game.as_deref(), game.rules.options(), &path, Last::Resumable)?;
    let mut record = found.whole(&path)?;
    if let Found::Logged(logged) = &found {
        record = logged.game.sequel().unwrap_or(record);
    }
    if let Some(outcome) = StandardEngine.review(&record)?.status().outcome() {
        let replay = match &found {
            Found::Logged(logged) => path.command(&format!("replay {}", logged.game.id)),
            Found::File(_) => {
                let words =
                    ["replay".into(), file_word(game.game.as_deref().unwrap_or(path.path()))];
                path.command(&[&words, &rule_options(game.rules.options())[..]].concat().join(" "))
            }
        };
        bail!("that game is over ({outcome}); `{replay}` can play on from any move");
    }
    play(Opening::Play(args.seated(record)?), args, path, None)
}

pub(super) fn replay(game: &GameArgs, args: &PlayArgs) -> Result<()> {
    let path = LogPath::of(&args.log);
    let found = find(game.game.as_deref(), game.rules.options(), &path, Last::Any)?;
    if matches!(&found, Found::Logged(logged) if logged.game.damaged) {
        console::warn("this game is damaged, and only its first part is known");
    }
    let record = args.seated(found.known_part())?;
    if args.wants_lines() {
        return super::inspect::print_positions(&record, args);
    }
    play(Opening::Replay(record), args, args.log_to_write()?, None)
}

/// A bad name stops only a game that would use it.
fn own_name(opening: &Opening) -> Result<Option<Name>> {
    let Some(text) = env::var_os("TICTACTOE_NAME").filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let name = text
        .to_str()
        .ok_or("it is not UTF-8".into())
        .and_then(|text| text.parse().map_err(|cause: Invalid| cause.to_string()));
    let needs_name = |record: &Record, player: Player| {
        record.names()[player].is_none()
            && record.seats()[player] == Seat::Human
            && record.seats()[player.opponent()] != Seat::Human
    };
    match (name, opening) {
        (Err(cause), Opening::Play(record))
            if Player::BOTH.iter().any(|&player| needs_name(record, player)) =>
        {
            Err(usage(format!("TICTACTOE_NAME: {cause}")))
        }
        (name, _) => Ok(name
            .map_err(|cause| console::warn(format_args!("TICTACTOE_NAME is not used: {cause}")))
            .ok()),
    }
}

fn play(
    opening: Opening,
    args: &PlayArgs,
    path: LogPath,
    last_game: Option<PastGame>,
) -> Result<()> {
    let own_name = own_name(&opening)?;
    let log = (!args.no_log).then(|| MoveLog::new(path.path()));
    if let (Some(log), Opening::Play(_)) = (&log, &opening) {
        path.check_writable(log)?;
    }
    let engine = Observed::new(StandardEngine, || log.as_ref().map(MoveLog::observer));

    let mut frontend = Frontend::new(engine, StandardComputer)
        .with_theme(args.look.screen_theme())
        .with_ascii(args.look.is_ascii())
        .with_think_time(Duration::from_millis(args.thinking.think_ms))
        .with_seed(args.thinking.seed.unwrap_or_else(|| log::random().u32(..).into()))
        .with_own_name(own_name)
        .with_last_game(last_game)
        .with_series_ids(log::new_id)
        .with_archive(path.clone());
    if let Some(log) = &log {
        frontend = frontend.with_notices(log.clone());
    }
    let last_game = match opening {
        Opening::Play(record) if args.wants_lines() => {
            frontend.line_mode(record, args.games).map(Some)
        }
        opening => frontend.full_screen(opening),
    };

    if let Ok(Some(record)) = &last_game {
        exit_message::print_status(record, log.as_ref(), &path, &args.look)?;
    }
    let saved = log.map_or(Ok(()), |log| exit_message::report_unsaved(&log, &path));
    last_game.map_err(Into::into).and(saved)
}
