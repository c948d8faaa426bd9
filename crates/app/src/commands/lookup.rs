//! Finding the game that GAME names.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use tictactoe_domain::{Engine, GameId, Record, Series, Tree};
use tictactoe_engine::{FileError, GameFile, Remedy, RuleOptions, StandardEngine};

use super::cli::{GameArgs, NthArg};
use super::console::{usage, warn};
use super::log_path::LogPath;
use super::log_reader::LogReader;
use super::position::RuleArgs;
use crate::log::read::{LoggedGame, Query};

pub(super) enum Found {
    File(Box<GameFile>),
    Logged(Box<LoggedGame>),
}

/// What the command line says of a game.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub(super) name: Option<&'a Path>,
    pub(super) nth: Option<NonZeroUsize>,
    pub(super) options: RuleOptions,
}

impl<'a> Wanted<'a> {
    pub(super) fn new(name: Option<&'a Path>, nth: NthArg, rules: &RuleArgs) -> Result<Self> {
        Ok(Self { name, nth: nth.nth, options: rules.options()? })
    }
}

impl GameArgs {
    pub(super) fn wanted(&self) -> Result<Wanted<'_>> {
        Wanted::new(self.game.as_deref(), self.nth, &self.rules)
    }
}

/// Which game is meant where none is named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Last {
    Any,
    Resumable,
}

impl Found {
    /// The game as far as it is known, as the start of one that continues it.
    pub(super) fn known_part(&self) -> Record {
        match self {
            Self::File(file) => file.named_record(),
            Self::Logged(logged) => logged.game.continuation(),
        }
    }

    /// The same with a file's variations, or with the local date from the log.
    pub(super) fn into_tree(self) -> Tree {
        match self {
            Self::File(file) => file.into_tree(),
            Self::Logged(logged) => {
                let started = logged.game.started.and_then(|time| Timestamp::try_from(time).ok());
                let mut tree = Tree::new(logged.game.continuation());
                tree.date = started
                    .map(|time| time.to_zoned_datetime(TimeZone::system()).date().to_string());
                tree
            }
        }
    }

    /// As [`known_part`](Self::known_part), but a game with a hole in it is an error.
    pub(super) fn whole(&self, log: &LogPath) -> Result<Record> {
        match self {
            Self::Logged(logged) if logged.game.damaged => {
                let (id, moves) = (&logged.game.id, logged.game.record.moves().len());
                bail!(
                    "game {id} is damaged, and known only up to move {moves}; \
                     `{}` shows that part and can play on from it",
                    log.command(&format!("replay {id}"))
                )
            }
            _ => Ok(self.known_part()),
        }
    }
}

pub(super) fn find(wanted: Wanted<'_>, log: &LogPath, last: Last) -> Result<Found> {
    let Wanted { name, nth, options } = wanted;
    if let Some(path) = name.filter(|path| is_file(path)) {
        return read_file(path, nth, options).map(Box::new).map(Found::File);
    }
    let game = match name {
        Some(name) => by_id(name, log, last)?,
        None => latest(log, last)?,
    };
    if nth.is_some() {
        return Err(usage("--nth is for a game file, and this is a game from the log"));
    }
    if options != RuleOptions::default() {
        warn("a logged game has its own rules, so the rule options are not used");
    }
    Ok(Found::Logged(Box::new(game)))
}

pub(super) fn is_file(path: &Path) -> bool {
    path == Path::new("-") || (path.exists() && !path.is_dir())
}

/// No more than a game file may have, and one byte.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read =
        |source: &mut dyn Read| source.take(GameFile::LARGEST as u64 + 1).read_to_end(&mut bytes);
    let outcome = match path == Path::new("-") {
        true => read(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read(&mut file)),
    };
    outcome.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// `error` with its place, and what to do about it.
pub(super) fn file_error(path: &Path, error: &FileError, options: RuleOptions) -> anyhow::Error {
    // Not before now, as the file's own rule may say that nobody has won that board.
    if let Ok(Err(cause)) = options.record().map(|start| StandardEngine.review(&start)) {
        return usage(format!("--board: {cause}"));
    }
    let line = error.line().map(|line| format!(":{line}")).unwrap_or_default();
    let advice = match error.remedy() {
        Some(Remedy::GiveSize) => ": give --size",
        Some(Remedy::GiveInARow) => "; if it is five in a row after all, give --in-a-row 5",
        Some(Remedy::ReadAsLog) => "; give a move log with --log",
        _ => "",
    };
    anyhow!("{}{line}: {error}{advice}", path.display())
}

fn read_file(path: &Path, nth: Option<NonZeroUsize>, options: RuleOptions) -> Result<GameFile> {
    let (name, bytes) = (path.display(), read_bytes(path)?);
    let file = match nth {
        Some(nth) => GameFile::read_nth(&bytes, options, nth),
        None => GameFile::read(&bytes, options),
    };
    let mut file = file.map_err(|error| file_error(path, &error, options))?;
    if let Some(last) = file.warnings.last_mut().filter(|_| file.games > 1 && nth.is_none()) {
        *last += &format!("; --nth picks one of the {}", file.games);
    }
    for warning in &file.warnings {
        warn(format_args!("{name}: {warning}"));
    }
    Ok(file)
}

fn latest(log: &LogPath, last: Last) -> Result<LoggedGame> {
    let query = if last == Last::Any { Query::Newest } else { Query::Resumable(None) };
    let newest = LogReader::new(log)?.find(query)?.pop();
    newest.with_context(|| match last {
        Last::Any => format!("there is no game in {log} yet"),
        Last::Resumable => {
            format!(
                "there is no unfinished game in {log}, and no undecided best-of; `{}` shows finished ones",
                log.command("replay")
            )
        }
    })
}

fn by_id(name: &Path, log: &LogPath, last: Last) -> Result<LoggedGame> {
    let missing = || {
        format!(
            "{} is no game file, and no game's id in {log}; `{}` lists them",
            name.display(),
            log.command("log")
        )
    };
    let prefix: GameId = name.to_str().and_then(|name| name.parse().ok()).with_context(missing)?;
    let found = LogReader::new(log)?.find(Query::Prefix(&prefix))?.into_iter();
    let (mut games, sequels): (Vec<_>, Vec<_>) =
        found.partition(|logged| logged.game.id.as_str().starts_with(prefix.as_str()));
    if games.iter().any(|logged| logged.game.id == prefix) {
        games.retain(|logged| logged.game.id == prefix);
    }
    if let [first, second, ..] = &games[..] {
        let (count, first, second) = (games.len(), &first.game.id, &second.game.id);
        bail!("{count} ids start with {prefix}, such as {first} and {second}: give more of the id");
    }
    let logged = games.pop().with_context(missing)?;
    let logged = if last == Last::Resumable { within_its_series(logged, log)? } else { logged };
    let (id, resuming) = (&logged.game.id, last == Last::Resumable && logged.is_unfinished());
    if let Some(sequel) =
        sequels.iter().rfind(|sequel| resuming && sequel.opening.continues() == Some(id))
    {
        warn(format_args!(
            "game {id} was already continued as {}; this branches off",
            sequel.game.id
        ));
    }
    Ok(logged)
}

/// A best-of goes on from its newest game, whichever of its finished ones is named. An unfinished
/// game that it went on without is played outside it.
fn within_its_series(mut logged: LoggedGame, log: &LogPath) -> Result<LoggedGame> {
    let Some(id) = logged.best_of_id() else { return Ok(logged) };
    match LogReader::new(log)?.find(Query::Resumable(Some(id)))?.pop() {
        Some(newest) if !logged.is_unfinished() => return Ok(newest),
        None if !logged.is_unfinished() => {
            let replay = log.command(&format!("replay {}", logged.game.id));
            bail!("that game and its series are over; `{replay}` can play on from any move");
        }
        Some(newest) if !logged.game.is_superseded_by(&newest.game) => {}
        _ => {
            warn("its series went on without this game, so it gets a score of its own");
            logged.game.record = logged.game.record.with_series(Series::default());
        }
    }
    Ok(logged)
}
