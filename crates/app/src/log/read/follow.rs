//! The lines of a log as they are written.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use memchr::{memchr, memchr_iter, memrchr};

use super::entries::{LONGEST_EVENT, Line, entries};
use super::error::ReadError;
use super::recent::{from_line_after, lines_before};
use crate::log::bookmark::{Bookmark, read_at};
use crate::log::head;

const POLL: Duration = Duration::from_millis(100);
/// How much of what is already logged is given first: about ten events.
const BACKLOG: u64 = 2000;
/// On Windows a read fails while a writer holds the lock.
const RETRIES: usize = 20;
const BLOCK: usize = 64 << 10;

/// A line, and for an entry its JSON.
type Followed = Result<(Line, Vec<u8>), ReadError>;

/// An iterator that waits for each next line. It ends only where a stream does.
pub(crate) struct Follower {
    /// `None` after the end of a stream.
    source: Option<Source>,
    /// The number of the line that `partial` begins.
    next_line: u64,
    /// A line that is only half written so far.
    partial: Vec<u8>,
    ready: VecDeque<Followed>,
}

enum Source {
    Stream(Box<dyn BufRead>),
    /// With the file that was last found at the path, and how far it has been read.
    Path(PathBuf, Option<(File, Bookmark)>),
}

impl Follower {
    pub(crate) fn stream(input: impl BufRead + 'static) -> Self {
        Self::new(Source::Stream(Box::new(input)), 1)
    }

    /// Follows whatever file is at `path`, from its last few events on. A pipe is a stream.
    pub(crate) fn path(path: PathBuf) -> Result<Self, ReadError> {
        if path.exists() && !path.is_file() && !path.is_dir() {
            return Ok(Self::stream(BufReader::new(File::open(path)?)));
        }
        let Some(file) = open(&path)? else { return Ok(Self::new(Source::Path(path, None), 1)) };
        let mark = match file.metadata()?.len().checked_sub(BACKLOG) {
            Some(offset) => Bookmark::at(&file, from_line_after(&file, offset)?.0)?,
            None => Bookmark::default(),
        };
        let first_line = 1 + lines_before(&file, mark.end)?;
        Ok(Self::new(Source::Path(path, Some((file, mark))), first_line))
    }

    fn new(source: Source, next_line: u64) -> Self {
        Self { source: Some(source), next_line, partial: Vec::new(), ready: VecDeque::new() }
    }

    /// Takes in one block, or waits a moment for one.
    fn read(&mut self) -> Result<(), ReadError> {
        match &mut self.source {
            Some(Source::Stream(input)) => {
                let mut block = input.fill_buf()?.to_vec();
                input.consume(block.len());
                if block.is_empty() {
                    (self.source, block) = (None, b"\n".into());
                }
                self.feed(&block);
            }
            Some(Source::Path(path, followed)) => {
                // Opened first, so that all that was written to a rotated file by now is read below.
                let current = open(path)?;
                let mut rest = Vec::new();
                if let Some((file, mark)) = followed
                    && mark.is_in(file)?
                {
                    rest = read_at(file, mark.end, BLOCK)?;
                    // Half a line is left unread, as a writer with a full disk takes it back.
                    let whole = memrchr(b'\n', &rest).map(|at| at + 1);
                    if let Some(length) = whole.or((rest.len() == BLOCK).then_some(BLOCK)) {
                        mark.advance(&rest[..length]);
                        self.feed(&rest[..length]);
                        return Ok(());
                    }
                }
                match (current, followed) {
                    (Some(current), Some((file, mark))) if mark.is_in(&current)? => *file = current,
                    (Some(current), followed) => {
                        *followed = Some((current, Bookmark::default()));
                        self.feed(&[&rest, &b"\n"[..]].concat());
                        self.next_line = 1;
                    }
                    (None, _) => {}
                }
                thread::sleep(POLL);
            }
            None => {}
        }
        Ok(())
    }

    fn feed(&mut self, bytes: &[u8]) {
        // More of a line that is already too long to be an event need not be kept.
        if self.partial.len() > LONGEST_EVENT && memchr(b'\n', bytes).is_none() {
            return;
        }
        self.partial.extend(bytes);
        let whole = &self.partial[..memrchr(b'\n', &self.partial).map_or(0, |at| at + 1)];
        let mut entries = entries(whole, self.next_line);
        while let Some(line) = entries.next() {
            let is_error = line.is_err();
            self.ready.push_back(line.map(|line| (line, entries.json().into())));
            if is_error {
                break;
            }
        }
        self.next_line += memchr_iter(b'\n', whole).count() as u64;
        self.partial.drain(..whole.len());
    }
}

impl Iterator for Follower {
    type Item = Followed;

    fn next(&mut self) -> Option<Self::Item> {
        let mut failures = 0;
        while self.ready.is_empty() && self.source.is_some() {
            match self.read() {
                Ok(()) => failures = 0,
                Err(ReadError::Io(_)) if failures < RETRIES => {
                    failures += 1;
                    thread::sleep(POLL);
                }
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front()
    }
}

/// `None` while there is no such file.
fn open(path: &Path) -> Result<Option<File>, ReadError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    match head::not_json_lines(&head::read(&file)?) {
        Some(cause) => Err(ReadError::NotAppendable(cause)),
        None => Ok(Some(file)),
    }
}
