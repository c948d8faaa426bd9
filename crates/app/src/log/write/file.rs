//! Adding lines to the log, so that none is torn, and none is lost while the disk is full.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::log::bookmark::{Bookmark, read_at};
use crate::log::head;

/// How many milliseconds another writer's lock is waited for. A stopped one must not stop the game.
const LOCK_TRIES: usize = 250;

pub(super) struct LogFile {
    path: PathBuf,
    file: Option<File>,
    /// The last line written.
    bookmark: Option<Bookmark>,
    /// How often the file has turned out to be a new one.
    generation: u64,
    /// The lines of the current game, and of any earlier one that is not wholly written.
    lines: Vec<Vec<u8>>,
    /// How many of `lines` are in the file.
    written: usize,
    sync_wanted: bool,
    /// Why the last attempt failed, if it did.
    failure: Option<String>,
}

impl LogFile {
    pub(super) fn new(path: PathBuf) -> Self {
        let (file, bookmark, lines, failure) = Default::default();
        Self { path, file, bookmark, generation: 0, lines, written: 0, sync_wanted: false, failure }
    }

    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Whether all is written, and to a file that can be read again.
    pub(super) fn is_saved(&self) -> bool {
        self.failure.is_none() && self.bookmark.is_some()
    }

    /// Opens the path afresh, and writes whatever is waiting. The number that it gives changes
    /// whenever the file has been rotated or deleted.
    pub(super) fn refresh(&mut self) -> u64 {
        // A pipe is kept open, or its reader would see an end after each line.
        if self.file.as_ref().is_none_or(is_regular) {
            self.file = self.open().map_err(|error| self.failure = Some(error.to_string())).ok();
        }
        self.flush();
        self.generation
    }

    fn open(&mut self) -> io::Result<File> {
        // A pipe is not opened for reading, or the end of its real reader would go unnoticed.
        let readable = !self.path.exists() || self.path.is_file();
        let open = || OpenOptions::new().read(readable).append(true).create(true).open(&self.path);
        let file = open().or_else(|error| match self.path.parent() {
            Some(folder) if error.kind() == io::ErrorKind::NotFound => {
                fs::create_dir_all(folder).and_then(|()| open())
            }
            _ => Err(error),
        })?;
        if file.is_terminal() {
            return Err(io::Error::other("it is a terminal"));
        }
        if !is_regular(&file) || self.bookmark.as_ref().is_some_and(|mark| mark.is_in(&file)) {
            return Ok(file);
        }
        (&file).rewind()?;
        if let Some(cause) = head::not_json_lines(&head::read(&file)?) {
            return Err(io::Error::other(cause));
        }
        if self.bookmark.take().is_some() {
            self.generation += 1;
            self.forget_if_all_written();
            // Lines that are still waiting cannot be read without the start of their game.
            self.written = 0;
        }
        Ok(file)
    }

    pub(super) fn forget_if_all_written(&mut self) {
        if self.written == self.lines.len() {
            (self.lines, self.written) = (Vec::new(), 0);
        }
    }

    pub(super) fn append(&mut self, line: &[u8]) {
        self.lines.push(line.to_vec());
        self.flush();
    }

    pub(super) fn sync(&mut self) {
        self.sync_wanted = true;
        self.flush();
    }

    fn flush(&mut self) {
        let Some(mut file) = self.file.as_ref() else { return };
        let mut attempt = || {
            let regular = is_regular(file);
            while let Some(line) = self.lines.get(self.written) {
                if regular {
                    self.bookmark =
                        Some(Bookmark { end: append_locked(file, line)?, bytes: line.clone() });
                } else {
                    file.write_all(line)?;
                }
                self.written += 1;
            }
            if regular && self.sync_wanted {
                file.sync_data()?;
            }
            self.sync_wanted = false;
            io::Result::Ok(())
        };
        self.failure = attempt().err().map(|error| error.to_string());
    }
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Adds `line` with one write, on a line of its own, and gives where it ends.
fn append_locked(mut file: &File, line: &[u8]) -> io::Result<u64> {
    let locked = lock(file);
    let mut append = || {
        let length = file.metadata()?.len();
        let torn = length > 0 && read_at(file, length - 1, 1)? != b"\n";
        let outcome = file.write_all(&[if torn { b"\n".as_slice() } else { b"" }, line].concat());
        if outcome.is_err() && locked {
            // The whole line is written later, so its first part must not stay.
            let _ = file.set_len(length);
        }
        outcome.and_then(|()| file.stream_position())
    };
    let end = append();
    if locked {
        let _ = file.unlock();
    }
    end
}

fn lock(file: &File) -> bool {
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            outcome => return outcome.is_ok(),
        }
    }
    false
}
