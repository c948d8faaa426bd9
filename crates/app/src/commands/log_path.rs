//! Where the log is.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::{Result, bail};
use etcetera::BaseStrategy;

use super::cli::LogArg;
use super::command_line::{command, file_word};
use crate::log::MoveLog;

#[derive(Clone)]
pub(super) struct LogPath {
    path: PathBuf,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Option,
    Environment,
    Default,
}

impl LogPath {
    pub(super) fn of(arg: &LogArg) -> Self {
        let named = env::var_os("TICTACTOE_LOG").filter(|path| !path.is_empty());
        let (path, origin) = match (&arg.log, named) {
            (Some(path), _) => (path.clone(), Origin::Option),
            (None, Some(path)) => (path.into(), Origin::Environment),
            (None, None) => (usual_folder().join("moves.jsonl"), Origin::Default),
        };
        Self { path, origin }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    pub(super) fn is_regular_file(&self) -> bool {
        !self.is_stdin() && self.path.is_file()
    }

    /// Where files go that belong beside the log. A pipe or a device has no such place.
    pub(super) fn folder(&self) -> PathBuf {
        let is_special = self.is_stdin() || (self.path.exists() && !self.path.is_file());
        match std::path::absolute(&self.path).ok().as_deref().and_then(Path::parent) {
            Some(folder) if !is_special => folder.into(),
            _ => usual_folder(),
        }
    }

    /// The command of these `words`, with the option that leads it to this log.
    pub(super) fn command(&self, words: &str) -> String {
        let option =
            (self.origin == Origin::Option).then(|| vec!["--log".into(), file_word(&self.path)]);
        command(&[&[words.into()], &option.unwrap_or_default()])
    }

    /// A log that the user named must work from the start. Trouble with the default one only warns.
    pub(super) fn check_writable(&self, log: &MoveLog) -> Result<()> {
        // A folder that is missing from `--log` is probably a typing mistake.
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let failure = match self.origin {
            Origin::Default => None,
            Origin::Option if folder.is_some_and(|f| !f.exists()) => {
                Some("its folder does not exist".into())
            }
            _ => log.probe(),
        };
        match failure {
            Some(cause) => bail!(
                "cannot log to {self}: {cause}; name another file with --log, or give --no-log"
            ),
            None => Ok(()),
        }
    }

    /// Whether a missing file only means that nothing has been logged yet.
    pub(super) fn may_be_missing(&self) -> bool {
        self.origin != Origin::Option
    }
}

fn usual_folder() -> PathBuf {
    // etcetera looks at this variable only where there is a home folder too.
    let variable = env::var_os(if cfg!(windows) { "APPDATA" } else { "XDG_STATE_HOME" });
    let state =
        variable.map(PathBuf::from).filter(|folder| folder.is_absolute()).unwrap_or_else(|| {
            let folders = etcetera::choose_base_strategy();
            folders
                .map(|folders| folders.state_dir().unwrap_or(folders.data_dir()))
                .unwrap_or_default()
        });
    state.join("tictactoe")
}

impl fmt::Display for LogPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}
