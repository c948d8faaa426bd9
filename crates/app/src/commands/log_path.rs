//! Where the log is, and opening it.

use std::env;
use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use etcetera::BaseStrategy;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::cli::LogArg;
use crate::log::read::games::{Extent, Finding, collect};
use crate::log::{MoveLog, head};

/// A read of fewer bytes is over before a progress bar could be seen.
const LONG_READ: u64 = 16 << 20;

#[derive(Clone)]
pub(crate) struct LogPath {
    path: PathBuf,
    origin: Origin,
    shows_progress: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Option,
    Environment,
    Default,
}

impl LogPath {
    pub(crate) fn of(arg: &LogArg) -> Self {
        let named = env::var_os("TICTACTOE_LOG").filter(|path| !path.is_empty());
        let (path, origin) = match (&arg.log, named) {
            (Some(path), _) => (path.clone(), Origin::Option),
            (None, Some(path)) => (path.into(), Origin::Environment),
            (None, None) => {
                let folders = etcetera::choose_base_strategy();
                let state =
                    folders.map(|folders| folders.state_dir().unwrap_or(folders.data_dir()));
                (state.unwrap_or_default().join("tictactoe").join("moves.jsonl"), Origin::Default)
            }
        };
        Self { path, origin, shows_progress: true }
    }

    /// For reads behind the full screen, which a bar would spoil.
    pub(crate) fn without_progress(&self) -> Self {
        Self { shows_progress: false, ..self.clone() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// The words that lead another command to this log.
    pub(crate) fn option(&self) -> Vec<String> {
        match self.origin {
            Origin::Option => vec!["--log".into(), self.to_string()],
            Origin::Environment | Origin::Default => Vec::new(),
        }
    }

    /// A log that the user named must work from the start. Trouble with the default one only warns.
    pub(crate) fn check_writable(&self, log: &MoveLog) -> Result<()> {
        // A folder that is missing from `--log` is more likely a slip than a wish.
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let trouble = match self.origin {
            Origin::Default => None,
            Origin::Option if folder.is_some_and(|f| !f.exists()) => {
                Some("its folder does not exist".into())
            }
            _ => log.probe(),
        };
        match trouble {
            Some(cause) => bail!(
                "cannot log to {self}: {cause}; name another file with --log, or give --no-log"
            ),
            None => Ok(()),
        }
    }

    /// `None` if nothing has been logged here yet.
    fn open(&self) -> Result<Option<File>> {
        match File::open(&self.path) {
            Err(error)
                if error.kind() == io::ErrorKind::NotFound && self.origin != Origin::Option =>
            {
                Ok(None)
            }
            opened => opened.map(Some).with_context(|| format!("cannot read {self}")),
        }
    }

    /// Reads the whole log, with a progress bar if that takes long and standard error is a terminal.
    pub(crate) fn read_all(&self, mut found: impl FnMut(Finding)) -> Result<()> {
        if self.is_stdin() {
            return self.read_from(io::stdin().lock(), found);
        }
        let Some(file) = self.open()? else { return Ok(()) };
        let length = file.metadata()?.len();
        let bar = if self.shows_progress && length > LONG_READ {
            ProgressBar::new(length)
        } else {
            ProgressBar::hidden()
        };
        let style =
            ProgressStyle::with_template("Reading [{wide_bar}] {percent}%")?.progress_chars("=> ");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        self.read_from(bar.wrap_read(file), |finding| match finding {
            Finding::Fault(_) => bar.suspend(|| found(finding)),
            Finding::Game(_) => found(finding),
        })
    }

    /// Reads a whole log from `source`.
    fn read_from(&self, mut source: impl Read, found: impl FnMut(Finding)) -> Result<()> {
        let mut head = Vec::new();
        (&mut source)
            .take(head::HEAD as u64)
            .read_to_end(&mut head)
            .with_context(|| format!("cannot read {self}"))?;
        if let Some((packer, unpacker)) = head::unpacker(&head) {
            bail!(
                "{self} is compressed with {packer}: unpack it, or pipe `{unpacker} {self}` into this command with --log -"
            );
        }
        let encoding = head::utf_16(&head);
        let mut source = Cursor::new(head).chain(source);
        let text: &mut dyn Read = match encoding {
            Some(_) => &mut DecodeReaderBytesBuilder::new().encoding(encoding).build(source),
            None => &mut source,
        };
        collect(text, &self.to_string(), Extent::Whole, found)
    }
}

impl fmt::Display for LogPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}
