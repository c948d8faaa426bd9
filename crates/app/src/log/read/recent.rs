//! Finding recent games by reading only as much of the log's end as it takes.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};

use anyhow::Result;
use memchr::{memchr_iter, memmem};
use tictactoe_domain::{Archive, GameId, PastGame};

use crate::log::bookmark::read_at;
use crate::log::read::games::{Extent, collect};
use crate::log::{Fault, Finding, Listing, LogPath, LoggedGame, Warnings, head};

/// How many bytes of the log's end are tried, in turn.
const TAILS: [u64; 3] = [256 << 10, 2 << 20, 16 << 20];
const BLOCK: usize = 1 << 20;
/// More than are ever shown.
const MOST_FAULTS: usize = 100;

/// Games from the end of the log, oldest first.
#[derive(Default)]
pub(crate) struct Recent {
    games: Vec<LoggedGame>,
    /// Their lines count from `start`.
    faults: Vec<Fault>,
    start: u64,
}

impl Recent {
    pub(crate) fn warn_of_faults(self, place: &LogPath) -> Result<Vec<LoggedGame>> {
        // Only a fault's line number is worth a look at all that came before.
        let earlier = match self.start > 0 && !self.faults.is_empty() {
            true => lines_before(&File::open(place.path())?, self.start)?,
            false => 0,
        };
        let mut warnings = Warnings::new(place);
        for Fault { line, cause } in self.faults {
            warnings.add(&Fault { line: earlier + line, cause });
        }
        Ok(self.games)
    }
}

impl LogPath {
    /// The last `count` listed games that are `wanted`.
    pub(crate) fn newest(
        &self,
        count: usize,
        wanted: impl Fn(&LoggedGame) -> bool,
    ) -> Result<Recent> {
        let mut recent = self.search(false, wanted, |_, recent| Ok(recent.games.len() >= count))?;
        recent.games.drain(..recent.games.len().saturating_sub(count));
        Ok(recent)
    }

    /// The game with this id if it is recent, else every game whose id starts so; and with them,
    /// the games that continue those.
    pub(crate) fn starting_with(&self, prefix: &GameId) -> Result<Recent> {
        let matches = |id: &GameId| id.as_str().starts_with(prefix.as_str());
        let wanted = |logged: &LoggedGame| {
            matches(&logged.game.id) || logged.opening.continues().is_some_and(matches)
        };
        self.search(true, wanted, |file, recent| match &recent.games[..] {
            games if games.iter().any(|logged| logged.game.id == *prefix) => Ok(true),
            games if !games.iter().any(|logged| matches(&logged.game.id)) => Ok(false),
            _ => Ok(!occurs_before(file, recent.start, format!("\"{prefix}").as_bytes())?),
        })
    }

    /// Reads ever longer tails until one is `enough`, and at last the whole log.
    fn search(
        &self,
        all: bool,
        wanted: impl Fn(&LoggedGame) -> bool,
        enough: impl Fn(&File, &Recent) -> io::Result<bool>,
    ) -> Result<Recent> {
        if let Some(file) = self.open_lines() {
            let length = file.metadata()?.len();
            for offset in TAILS.into_iter().filter_map(|tail| length.checked_sub(tail)) {
                let (start, source) = from_line_after(&file, offset)?;
                // An error is left to the whole read, which knows its line.
                let read =
                    |found: &mut dyn FnMut(Finding)| collect(source, "", Extent::Tail, found);
                let Ok(recent) = gather(all, &wanted, start, read) else { break };
                if enough(&file, &recent)? {
                    return Ok(recent);
                }
            }
        }
        gather(all, &wanted, 0, |found| self.read_all(found))
    }

    fn is_regular_file(&self) -> bool {
        !self.is_stdin() && self.path().is_file()
    }

    /// The file, if it is one of plain JSON Lines, which can be read from any line on.
    fn open_lines(&self) -> Option<File> {
        let file = self.is_regular_file().then(|| File::open(self.path()))?.ok()?;
        head::not_json_lines(&read_at(&file, 0, head::HEAD).ok()?).is_none().then_some(file)
    }
}

fn gather(
    all: bool,
    wanted: &impl Fn(&LoggedGame) -> bool,
    start: u64,
    read: impl FnOnce(&mut dyn FnMut(Finding)) -> Result<()>,
) -> Result<Recent> {
    let (mut recent, mut listing) = (Recent { start, ..Recent::default() }, Listing::new(all));
    read(&mut |finding| match finding {
        Finding::Game(game) => recent.games.extend(listing.offer(game).filter(wanted)),
        Finding::Fault(fault) if recent.faults.len() < MOST_FAULTS => recent.faults.push(fault),
        Finding::Fault(_) => {}
    })?;
    recent.games.extend(listing.finish().filter(wanted));
    recent.games.sort_unstable_by_key(|logged| logged.order);
    Ok(recent)
}

impl Archive for LogPath {
    fn page(
        &self,
        skip: usize,
        count: usize,
    ) -> Result<Vec<PastGame>, Box<dyn Error + Send + Sync>> {
        // Reading a pipe would block the screen.
        if !self.is_regular_file() {
            return Ok(Vec::new());
        }
        let recent = self
            .without_progress()
            .newest(skip.saturating_add(count), |_| true)
            .map_err(|error| format!("{error:#}"))?;
        Ok(recent.games.into_iter().rev().skip(skip).map(|logged| logged.game).collect())
    }
}

/// The offset of the first line that starts after `offset`, and a reader from there.
pub(super) fn from_line_after(mut file: &File, offset: u64) -> io::Result<(u64, BufReader<&File>)> {
    file.seek(SeekFrom::Start(offset))?;
    let mut reader = BufReader::new(file);
    Ok((offset + reader.skip_until(b'\n')? as u64, reader))
}

/// The file up to `end`, in blocks that reach `overlap` bytes into the next.
fn blocks(file: &File, end: u64, overlap: usize) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let length = move |start: u64| (end - start).min((BLOCK + overlap) as u64) as usize;
    (0..end).step_by(BLOCK).map(move |start| read_at(file, start, length(start)))
}

pub(super) fn lines_before(file: &File, end: u64) -> io::Result<u64> {
    blocks(file, end, 0).map(|block| Ok(memchr_iter(b'\n', &block?).count() as u64)).sum()
}

fn occurs_before(file: &File, end: u64, text: &[u8]) -> io::Result<bool> {
    let mut finds =
        blocks(file, end, text.len()).map(|block| Ok(memmem::find(&block?, text).is_some()));
    finds.find(|found| !matches!(found, Ok(false))).unwrap_or(Ok(false))
}
