//! Where engine, log, network and front end are put together.

use std::env;
use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use tictactoe_domain::{Invalid, Name, PastGame, Player, Record, Seat, StudyFiles};
use tictactoe_engine::{ParallelComputer, StandardComputer, StandardEngine};
use tictactoe_tui::{Frontend, Opening};

use super::cli::{FrontArgs, ThinkingArgs};
use super::console::{self, usage};
use super::log_path::LogPath;
use super::study_files::Files;
use super::trainer::{LogTrainer, Supply};
use super::{exit_message, log_reader, look};
use crate::log::read::Query;
use crate::log::{self, MoveLog};
use crate::observed::Observed;
use crate::remote::{LastWayBack, Recall, Tcp};
use crate::training::Wanted;

/// What the commands that play differ in, beside their opening.
pub(super) struct Launch {
    pub(super) path: LogPath,
    pub(super) is_in_lines: bool,
    pub(super) games: Option<NonZeroUsize>,
    pub(super) last_game: Option<PastGame>,
    pub(super) listen: Option<SocketAddr>,
    /// In place of `$TICTACTOE_NAME`.
    pub(super) name: Option<Name>,
    /// In place of one that chooses among all puzzles.
    pub(super) puzzles: Option<Supply>,
}

impl Launch {
    pub(super) fn new(path: LogPath, is_in_lines: bool) -> Self {
        Self {
            path,
            is_in_lines,
            games: None,
            last_game: None,
            listen: None,
            name: None,
            puzzles: None,
        }
    }
}

impl FrontArgs {
    pub(super) fn wants_lines(&self) -> bool {
        self.plain || !(io::stdin().is_terminal() && io::stdout().is_terminal()) || look::is_dumb()
    }

    pub(super) fn log_to_write(&self) -> Result<LogPath> {
        let path = LogPath::of(&self.log);
        if path.is_stdin() && !self.no_log {
            return Err(usage(
                "moves cannot be logged to standard input: name a file, or give --no-log",
            ));
        }
        Ok(path)
    }

    pub(super) fn run(
        &self,
        opening: Opening,
        thinking: &ThinkingArgs,
        launch: Launch,
    ) -> Result<()> {
        let Launch { path, is_in_lines, games, last_game, listen, name, puzzles } = launch;
        let is_needed = matches!(&opening, Opening::Play(record) if needs_own_name(record));
        let own_name = if name.is_some() { name } else { own_name(is_needed)? };
        let log = (!self.no_log).then(|| MoveLog::new(path.path()));
        if let (Some(log), Opening::Play(_) | Opening::Link(_) | Opening::Puzzle(_)) =
            (&log, &opening)
        {
            path.check_writable(log)?;
        }
        let engine = Observed::new(StandardEngine, || log.as_ref().map(MoveLog::observer));
        let written = log.as_ref().map(|_| path.clone());
        let recall: Recall = Rc::new(move |series, remote| {
            log_reader::last_game(written.as_ref()?, Query::Linked(series, remote))
        });

        let files = Files::beside(path.clone());
        if let Opening::Study(start) = &opening {
            start.file.iter().for_each(|name| files.adopt(Path::new(name)));
            // The screen says it too, but only this can be copied afterwards.
            files.rescued().filter(|_| !is_in_lines).into_iter().for_each(console::say);
        }
        let seed = thinking.first_seed();
        let supply = puzzles.unwrap_or_else(|| Supply::new(Wanted::default(), seed)).into();
        let trainer = LogTrainer { path: path.clone(), written: log.clone(), supply };
        let way_back = LastWayBack::default();
        let frontend = match thinking.is_repeatable() {
            true => Frontend::new(engine, StandardComputer),
            false => Frontend::new(engine, ParallelComputer::new(thinking.threads())),
        };
        let mut frontend = frontend
            .with_theme(self.look.screen_theme())
            .with_ascii(self.look.is_ascii())
            .with_bell(!self.no_bell)
            .with_think_time(Duration::from_millis(thinking.think_ms))
            .with_seed(seed)
            .with_trainer(trainer)
            .with_own_name(own_name)
            .with_last_game(last_game)
            .with_series_ids(log::new_id)
            .with_network(Tcp { listen: listen.into(), recall, way_back: way_back.clone() })
            .with_study_files(files.clone())
            .with_archive(path.clone());
        if let Some(log) = &log {
            frontend = frontend.with_notices(log.clone());
        }
        let last_game = match opening {
            Opening::Play(record) if is_in_lines => frontend.line_mode(record, games).map(Some),
            Opening::Link(role) if is_in_lines => frontend.linked_line_mode(role),
            Opening::Study(start) if is_in_lines => frontend.study_in_lines(*start).map(|()| None),
            Opening::Puzzle(first) if is_in_lines => {
                frontend.puzzles_in_lines(*first).map(|()| None)
            }
            opening => frontend.full_screen(opening),
        };

        let rescued = files.report();
        if let Ok(Some(record)) = &last_game {
            exit_message::print_status(record, way_back.take(), log.as_ref(), &path, &self.look)?;
        }
        let saved = log.map_or(Ok(()), |log| exit_message::report_unsaved(&log, &path));
        last_game.map_err(Into::into).and(saved).and(rescued)
    }
}

fn needs_own_name(record: &Record) -> bool {
    Player::BOTH.into_iter().any(|player| {
        record.names()[player].is_none()
            && record.seats()[player] == Seat::Human
            && record.seats()[player.opponent()] != Seat::Human
    })
}

/// A bad name stops only a game that needs it.
pub(super) fn own_name(is_needed: bool) -> Result<Option<Name>> {
    let Some(text) = env::var_os("TICTACTOE_NAME").filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let text = text.to_str().ok_or("it is not UTF-8".into());
    match text.and_then(|text| text.parse().map_err(|cause: Invalid| cause.to_string())) {
        Err(cause) if is_needed => Err(usage(format!("TICTACTOE_NAME: {cause}"))),
        name => Ok(name
            .map_err(|cause| console::warn(format_args!("TICTACTOE_NAME is not used: {cause}")))
            .ok()),
    }
}
