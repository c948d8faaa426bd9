//! Adding lines to the log, so that none is torn and no write blocks.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::log::bookmark::{Bookmark, read_at};
use crate::log::head;

/// How many milliseconds another writer's lock is waited for. A stopped one must not stop the game.
const LOCK_TRIES: usize = 250;

#[derive(Default)]
pub(super) struct LogFile {
    path: PathBuf,
    file: Option<File>,
    /// The last line written.
    bookmark: Option<Bookmark>,
    generation: u64,
    /// The rest of a line that a pipe took only in part.
    unsent: Vec<u8>,
    /// Whether the last wait for the lock was in vain, so that it is not waited for again.
    is_lock_stuck: bool,
}

impl LogFile {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    /// Changes whenever the file turns out to have been rotated or deleted.
    pub(super) fn generation(&self) -> u64 {
        self.generation
    }

    pub(super) fn is_regular(&self) -> bool {
        self.file.as_ref().is_some_and(is_regular)
    }

    /// Opens whatever is at the path now.
    pub(super) fn reopen(&mut self) -> io::Result<()> {
        // A pipe is kept open, or its reader would see an end after each line.
        if self.file.is_some() && !self.is_regular() {
            return Ok(());
        }
        let mut file = open(&self.path).or_else(|error| match self.path.parent() {
            Some(folder) if error.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(folder).and_then(|()| open(&self.path))
            }
            _ => Err(error),
        })?;
        if file.is_terminal() {
            return Err(io::Error::other("it is a terminal"));
        }
        if is_regular(&file)
            && !self.bookmark.as_ref().map_or(Ok(false), |mark| mark.is_in(&file))?
        {
            file.rewind()?;
            if let Some(cause) = head::not_json_lines(&head::read(&file)?) {
                return Err(io::Error::other(cause));
            }
            self.generation += u64::from(self.bookmark.take().is_some());
        }
        self.file = Some(file);
        Ok(())
    }

    /// Adds all of `line`, or none of it.
    pub(super) fn append(&mut self, line: &[u8]) -> io::Result<()> {
        self.flush(false)?;
        let mut file = self.file.as_ref().ok_or(ErrorKind::NotFound)?;
        if !is_regular(file) {
            self.unsent = line[file.write(line).map_err(explain)?..].into();
            return Ok(());
        }
        let locked = lock(file, if self.is_lock_stuck { 1 } else { LOCK_TRIES });
        let end = append_whole(file, line, locked);
        if locked {
            let _ = file.unlock();
        }
        self.is_lock_stuck = !locked;
        self.bookmark = Some(Bookmark { end: end?, bytes: line.into() });
        Ok(())
    }

    /// Finishes the last line, and with `sync` waits until the file is on the disk.
    pub(super) fn flush(&mut self, sync: bool) -> io::Result<()> {
        let Some(mut file) = self.file.as_ref() else { return Ok(()) };
        while !self.unsent.is_empty() {
            match file.write(&self.unsent).map_err(explain)? {
                0 => return Err(ErrorKind::WriteZero.into()),
                sent => drop(self.unsent.drain(..sent)),
            }
        }
        if sync && is_regular(file) { file.sync_data() } else { Ok(()) }
    }
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

fn open(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    // A pipe is not opened for reading, or the end of its real reader would go unnoticed.
    options.read(!path.exists() || path.is_file()).append(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    options.open(path).map_err(explain)
}

/// Names the two ways in which a pipe says "not yet".
fn explain(error: io::Error) -> io::Error {
    #[cfg(unix)]
    if error.raw_os_error() == Some(libc::ENXIO) {
        return io::Error::new(ErrorKind::WouldBlock, "nothing reads the pipe");
    }
    match error.kind() {
        ErrorKind::WouldBlock => {
            io::Error::new(ErrorKind::WouldBlock, "the pipe's reader has stalled")
        }
        _ => error,
    }
}

/// Adds `line` with one write, on a line of its own, and gives where it ends.
fn append_whole(mut file: &File, line: &[u8], is_locked: bool) -> io::Result<u64> {
    let length = file.metadata()?.len();
    if length > 0 && read_at(file, length - 1, 1)? != b"\n" {
        file.write_all(b"\n")?;
    }
    let length = file.metadata()?.len();
    let outcome = file.write_all(line);
    if outcome.is_err() && is_locked {
        // The whole line is written later, so its first part must not stay.
        let _ = file.set_len(length);
    }
    outcome.and_then(|()| file.stream_position())
}

fn lock(file: &File, tries: usize) -> bool {
    for _ in 0..tries {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            outcome => return outcome.is_ok(),
        }
    }
    false
}
