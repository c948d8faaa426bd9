//! Finding recent games by reading only as much of the log's end as it takes.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};

use memchr::{memchr_iter, memmem};
use tictactoe_domain::{GameId, Player};

use super::audit::{Found, LoggedGame, audit, first_remote};
use super::copies::Standing;
use super::entries::entries;
use super::filter::Filter;
use super::games::{Extent, Fault, Finding, games};
use super::listing::Listing;
use crate::log::bookmark::read_at;
use crate::log::head;

/// How many bytes of the log's end are tried, in turn.
const TAILS: [u64; 4] = [32 << 10, 256 << 10, 2 << 20, 16 << 20];
/// The same for a look that must not delay the first frame.
const SHORT_TAILS: [u64; 4] = [4 << 10, 16 << 10, 64 << 10, 256 << 10];
const BLOCK: usize = 1 << 20;
/// More than are ever shown.
const MOST_FAULTS: usize = 100;

#[derive(Clone, Copy)]
pub(crate) enum Query<'a> {
    /// The last game that is listed.
    Newest,
    /// So many of the last games that a filter takes, with all their help counted. With `all`, even
    /// those that are not listed.
    Matching { count: usize, filter: &'a Filter, all: bool },
    /// The newest game that is unfinished, or the newest of an undecided best-of. With an id, only
    /// of that series.
    Resumable(Option<&'a GameId>),
    /// The last game of this series that began with this side in another terminal.
    Linked(&'a GameId, Player),
    /// The game with this id if it is recent, or else every game whose id starts so. The games that
    /// continue those come with them.
    Prefix(&'a GameId),
}

impl Query<'_> {
    /// The most games that its answer has.
    fn count(self) -> usize {
        match self {
            Self::Matching { count, .. } => count,
            Self::Newest | Self::Resumable(_) | Self::Linked(..) => 1,
            Self::Prefix(_) => usize::MAX,
        }
    }

    /// Such a copy is passed over, or it could hide this side's own.
    fn is_friends_copy(self, logged: &LoggedGame) -> bool {
        matches!(self, Self::Linked(_, remote) if first_remote(&logged.opening) == Some(remote.opponent()))
    }

    fn wants(self, logged: &LoggedGame) -> bool {
        match self {
            Self::Newest => true,
            Self::Matching { filter, .. } => filter.takes(logged),
            Self::Linked(series, remote) => {
                logged.opening.series().id.as_ref() == Some(series)
                    && first_remote(&logged.opening) == Some(remote)
            }
            Self::Resumable(None) => logged.is_unfinished() || logged.game.sequel().is_some(),
            Self::Resumable(id) => {
                logged.game.record.series().id.as_ref() == id && Self::Resumable(None).wants(logged)
            }
            Self::Prefix(prefix) => {
                let mut ids = [&logged.game.id].into_iter().chain(logged.opening.continues());
                ids.any(|id| id.as_str().starts_with(prefix.as_str()))
            }
        }
    }
}

/// The answer to a [`Query`], and the faults that were met on the way.
#[derive(Default)]
pub(crate) struct Recent {
    /// Oldest first.
    pub(crate) games: Vec<LoggedGame>,
    pub(crate) faults: Vec<Fault>,
    /// Where in the file the reading began.
    start: u64,
}

impl Recent {
    pub(crate) fn among<E>(
        findings: impl Iterator<Item = Result<Finding<LoggedGame>, E>>,
        query: Query<'_>,
    ) -> Result<Self, E> {
        let (mut recent, mut listing) = (
            Self::default(),
            Listing::new(matches!(query, Query::Prefix(_) | Query::Matching { all: true, .. })),
        );
        // For each best-of, the place of its newest game, and that game if the series can go on.
        let mut best_ofs = HashMap::new();
        for found in findings {
            match found? {
                Finding::Game(game)
                    if matches!(query, Query::Resumable(_)) && game.best_of_id().is_some() =>
                {
                    // It may continue a game from before the series had a length.
                    listing.note_start(&game);
                    let (id, standing) =
                        (game.game.record.series().id.clone(), Standing::of(&game));
                    if best_ofs.get(&id).is_none_or(|&(newest, _)| standing.is_newer_than(newest)) {
                        best_ofs.insert(id, (standing, query.wants(&game).then(|| Box::new(game))));
                    }
                }
                Finding::Game(game) if query.is_friends_copy(&game) => {}
                Finding::Game(game) => recent.add(
                    listing.offer(game, |game| query.wants(&game).then(|| Box::new(game))),
                    query,
                ),
                Finding::Fault(fault) if recent.faults.len() < MOST_FAULTS => {
                    recent.faults.push(fault)
                }
                Finding::Fault(_) => {}
            }
        }
        let undecided = best_ofs.into_values().filter_map(|(_, game)| game);
        listing.finish().chain(undecided).for_each(|game| recent.add(Some(*game), query));
        recent.keep_newest(query.count());
        Ok(recent)
    }

    fn add(&mut self, game: Option<LoggedGame>, query: Query<'_>) {
        self.games.extend(game.filter(|game| query.wants(game)));
        if self.games.len() / 2 > query.count() {
            self.keep_newest(query.count());
        }
    }

    fn keep_newest(&mut self, count: usize) {
        self.games.sort_unstable_by_key(|logged| logged.order);
        self.games.drain(..self.games.len().saturating_sub(count));
    }

    /// Reads ever longer tails of `file`. `None` if it takes the whole log to answer.
    pub(crate) fn in_tail(file: &File, query: Query<'_>) -> io::Result<Option<Self>> {
        // Only plain JSON Lines can be read from any line on.
        if head::not_json_lines(&head::read(file)?).is_some() {
            return Ok(None);
        }
        let length = file.metadata()?.len();
        for offset in TAILS.into_iter().filter_map(|tail| length.checked_sub(tail)) {
            let (start, source) = from_line_after(file, offset)?;
            // An error is left to the whole read, which knows its line.
            let Ok(mut recent) = Self::among(audit(games(entries(source, 1), Extent::Tail)), query)
            else {
                break;
            };
            if recent.answers(query, file, start)? {
                // Lines are counted only where a fault needs its number.
                let earlier = if recent.faults.is_empty() { 0 } else { lines_before(file, start)? };
                recent.faults.iter_mut().for_each(|fault| fault.line += earlier);
                return Ok(Some(Self { start, ..recent }));
            }
        }
        Ok(None)
    }

    /// Every game in the part of `file` that this answer came from.
    pub(crate) fn surroundings(
        &self,
        mut file: File,
    ) -> io::Result<impl Iterator<Item = Found> + use<>> {
        file.seek(SeekFrom::Start(self.start))?;
        let findings = audit(games(entries(file, 1), Extent::Tail));
        Ok(findings.filter(|found| !matches!(found, Ok(Finding::Fault(_)))))
    }

    /// The newest game that answers `query`, if a quick look at the end of `file` finds one.
    pub(crate) fn glance(mut file: &File, query: Query<'_>) -> Option<LoggedGame> {
        let length = file.metadata().ok()?.len();
        for tail in SHORT_TAILS {
            file.seek(SeekFrom::Start(length.saturating_sub(tail))).ok()?;
            // The first line may be cut. That is a fault, and faults do not matter here.
            let findings = audit(games(entries(file, 1), Extent::Tail));
            let newest = Self::among(findings, query).ok()?.games.pop();
            if newest.is_some() || tail >= length {
                return newest;
            }
        }
        None
    }

    /// Whether nothing before `start` in `file` could change the answer.
    fn answers(&self, query: Query<'_>, file: &File, start: u64) -> io::Result<bool> {
        let ids = || self.games.iter().map(|logged| &logged.game.id);
        Ok(match query {
            Query::Newest | Query::Resumable(_) | Query::Linked(..) => !self.games.is_empty(),
            Query::Matching { count, .. } => {
                self.games.len() >= count && !self.games.iter().any(|logged| logged.is_partial)
            }
            Query::Prefix(prefix) if ids().any(|id| id == prefix) => true,
            Query::Prefix(prefix) => {
                ids().any(|id| id.as_str().starts_with(prefix.as_str()))
                    && !occurs_before(file, start, format!("\"{prefix}").as_bytes())?
            }
        })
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
