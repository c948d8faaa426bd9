//! Reading the log for a user: opening it, progress, warnings, and the wording of errors.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tictactoe_domain::{Archive, PastGame};

use super::command_line::file_word;
use super::console::warn;
use super::log_path::LogPath;
use crate::log::read::{self, Fault, Filter, Finding, LoggedGame, Query, ReadError, Recent};

/// A read of fewer bytes is over before a progress bar could be seen.
const LONG_READ: u64 = 16 << 20;
const MOST_WARNINGS: usize = 20;

type OnEntry<'a> = &'a mut dyn FnMut(&[u8]);

pub(super) struct LogReader {
    path: LogPath,
    /// Shown only on a terminal, and only during a long read.
    progress: ProgressBar,
    warnings: usize,
}

impl LogReader {
    pub(super) fn new(path: &LogPath) -> Result<Self> {
        let is_long =
            !path.is_stdin() && path.path().metadata().is_ok_and(|file| file.len() > LONG_READ);
        let style =
            ProgressStyle::with_template("Reading [{wide_bar}] {percent}%")?.progress_chars("=> ");
        let progress = if is_long { ProgressBar::no_length() } else { ProgressBar::hidden() };
        Ok(Self {
            progress: progress.with_style(style).with_finish(ProgressFinish::AndClear),
            ..Self::quiet(path)
        })
    }

    pub(super) fn quiet(path: &LogPath) -> Self {
        Self { path: path.clone(), progress: ProgressBar::hidden(), warnings: 0 }
    }

    /// All games and faults. `on_entry` is given each entry's JSON.
    pub(super) fn whole<'a>(
        &self,
        on_entry: Option<OnEntry<'a>>,
    ) -> Result<impl Iterator<Item = Result<Finding<LoggedGame>>> + use<'a>> {
        let (path, mut on_entry) = (self.path.clone(), on_entry);
        let on_entry = move |json: &[u8]| on_entry.iter_mut().for_each(|tell| tell(json));
        let source = self.open().map_err(ReadError::from);
        let findings = source.and_then(|source| read::whole(source, on_entry));
        let findings = findings.map_err(|error| explain(&path, error))?;
        Ok(findings.map(move |found| found.map_err(|error| explain(&path, error))))
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        if self.path.is_stdin() {
            return Ok(Box::new(io::stdin()));
        }
        let file = match File::open(self.path.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && self.path.may_be_missing() => {
                return Ok(Box::new(io::empty()));
            }
            opened => opened?,
        };
        self.progress.set_length(file.metadata()?.len());
        Ok(Box::new(self.progress.wrap_read(file)))
    }

    /// The answer, if the end of the log is enough for it, and the open file.
    fn in_tail(&self, query: Query<'_>) -> io::Result<Option<(Recent, File)>> {
        let file = self.path.is_regular_file().then(|| File::open(self.path.path()));
        let Some(Ok(file)) = file else { return Ok(None) };
        Ok(Recent::in_tail(&file, query)?.map(|recent| (recent, file)))
    }

    fn recent(&self, query: Query<'_>) -> Result<Recent> {
        self.in_tail(query)?
            .map_or_else(|| Recent::among(self.whole(None)?, query), |(recent, _)| Ok(recent))
    }

    /// Gives `visit` each game, and warns of faults. With a `query`, it reads no further back than
    /// the answer lies.
    pub(super) fn each_game(
        mut self,
        query: Option<Query<'_>>,
        mut visit: impl FnMut(LoggedGame),
    ) -> Result<()> {
        let path = self.path.clone();
        let findings: Box<dyn Iterator<Item = _>> =
            match query.map_or(Ok(None), |query| self.in_tail(query))? {
                Some((recent, file)) => {
                    recent.faults.iter().for_each(|fault| self.warn_of(fault));
                    let findings = recent.surroundings(file)?;
                    Box::new(findings.map(|found| found.map_err(|error| explain(&path, error))))
                }
                None => Box::new(self.whole(None)?),
            };
        for found in findings {
            match found? {
                Finding::Game(game) => visit(game),
                Finding::Fault(fault) => self.warn_of(&fault),
            }
        }
        Ok(())
    }

    /// The games that answer `query`, oldest first. It warns of the faults that it meets.
    pub(super) fn find(mut self, query: Query<'_>) -> Result<Vec<LoggedGame>> {
        let recent = self.recent(query)?;
        recent.faults.iter().for_each(|fault| self.warn_of(fault));
        Ok(recent.games)
    }

    /// Warns of the first few faults, and says when there are more.
    pub(super) fn warn_of(&mut self, Fault { line, cause }: &Fault) {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            self.without_progress(|| warn(format_args!("{}:{line}: {cause}", self.path)));
        } else if self.warnings == MOST_WARNINGS + 1 {
            self.without_progress(|| {
                warn(format_args!(
                    "there are more faults; `{}` lists them all",
                    self.path.command("log verify")
                ))
            });
        }
    }

    /// Hides the progress bar while `print` runs.
    pub(super) fn without_progress<T>(&self, print: impl FnOnce() -> T) -> T {
        self.progress.suspend(print)
    }
}

/// The last game that answers `query`, if it is near the end of the log. Nothing is said of any trouble.
pub(super) fn last_game(log: &LogPath, query: Query<'_>) -> Option<LoggedGame> {
    let file = log.is_regular_file().then(|| File::open(log.path()))?.ok()?;
    Recent::glance(&file, query)
}

/// A read error with the log's name, and what to do about it.
pub(super) fn explain(log: &LogPath, error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Io(cause) => anyhow!(cause).context(format!("cannot read {log}")),
        ReadError::Compressed { unpacker, .. } => {
            anyhow!(
                "{log} {error}: unpack it, or pipe `{unpacker} {}` into this command with --log -",
                file_word(log.path())
            )
        }
        ReadError::NewerFormat { line, .. } => anyhow!("{log}:{line}: {error}: upgrade tictactoe"),
        ReadError::NotALog(_) => anyhow!(
            "{log} {error}. `tictactoe log path` says where the log is, and `tictactoe show FILE` \
             reads a game file"
        ),
        ReadError::NotAppendable(_) => {
            anyhow!("cannot follow {log}, to which no game can be logged: {error}")
        }
    }
}

impl Archive for LogPath {
    fn page(
        &self,
        skip: usize,
        count: usize,
    ) -> Result<Vec<PastGame>, Box<dyn Error + Send + Sync>> {
        // Reading a pipe would take the events from its real reader, or wait for ever.
        if !self.is_regular_file() {
            return Ok(Vec::new());
        }
        let (count, filter) = (skip.saturating_add(count), &Filter::default());
        let recent = LogReader::quiet(self).recent(Query::Matching { count, filter, all: false });
        let games = recent.map_err(|error| format!("{error:#}"))?.games;
        Ok(games.into_iter().rev().skip(skip).map(|logged| logged.game).collect())
    }
}
