//! Sorting a log's entries into games, and checking that each game has them all, in order.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use tictactoe_domain::{GameId, Record};

use super::entries::{Content, Line};
use super::error::ReadError;
use super::help::Help;
use crate::log::format::{Body, Entry};
use crate::log::times::Times;

/// How many damaged lines are remembered while it is not yet clear that the file is a log.
const MOST_HELD_BACK: usize = 10_000;

/// Something wrong with the log, and its line.
pub(crate) struct Fault {
    pub(crate) line: u64,
    pub(crate) cause: String,
}

pub(crate) enum Finding<G> {
    /// A game comes at its last event, or else at the end of the file.
    Game(G),
    Fault(Fault),
}

/// How much of a log is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// Only its end, so that games may have begun before it.
    Tail,
}

/// An entry in its game.
pub(super) struct Step {
    pub(super) line: u64,
    pub(super) time: Option<SystemTime>,
    pub(super) body: Body,
    pub(super) times: Option<Box<Times>>,
}

/// One game's entries, not yet replayed.
pub(super) struct RawGame {
    pub(super) id: GameId,
    /// Grows with the place of its start in the file.
    pub(super) order: usize,
    pub(super) timestamp: Option<Box<str>>,
    /// Each entry up to the first hole, the start included.
    pub(super) steps: Vec<Step>,
    pub(super) has_hole: bool,
    pub(super) has_ending: bool,
    pub(super) help: Help,
    next_seq: u64,
}

impl RawGame {
    /// Takes an entry, or the reason that it cannot be read. The error is that entry's fault.
    fn add(&mut self, seq: u64, step: Result<Step, String>) -> Result<(), String> {
        let (id, expected) = (&self.id, self.next_seq);
        self.next_seq = expected.max(seq.saturating_add(1));
        let earlier = || self.steps.get(usize::try_from(seq).ok()?.checked_sub(1)?);
        let cause = match step {
            Err(cause) => cause,
            Ok(_) if seq > expected => {
                format!(
                    "missing or reordered event: game {id} goes from seq {} to {seq}",
                    expected - 1
                )
            }
            Ok(step) if seq == expected => {
                self.help.note(&step.body);
                self.steps.extend((!self.has_hole).then_some(step));
                return Ok(());
            }
            // An exact copy of an entry is a fault, but the game is still known.
            Ok(step) if earlier().is_some_and(|earlier| earlier.body == step.body) => {
                return Err(format!("repeated event: game {id} already has seq {seq}"));
            }
            Ok(_) => format!(
                "reordered or repeated event: game {id} has seq {seq} after {}",
                expected - 1
            ),
        };
        self.has_hole = true;
        Err(cause)
    }
}

/// The games and the faults in `lines`. Stop at the first error.
pub(super) fn games(
    mut lines: impl Iterator<Item = Result<Line, ReadError>>,
    extent: Extent,
) -> impl Iterator<Item = Result<Finding<Box<RawGame>>, ReadError>> {
    let mut sorter = Sorter {
        extent,
        open: HashMap::new(),
        closed: HashSet::new(),
        help: HashMap::new(),
        headless: HashSet::new(),
        hasher: RandomState::new(),
        found: VecDeque::new(),
        has_lines: false,
        is_log: extent == Extent::Tail,
    };
    let mut is_done = false;
    std::iter::from_fn(move || {
        // Faults wait until the file shows itself to be a log. Any other file gets a single error.
        while !is_done && (sorter.found.is_empty() || !sorter.is_log) {
            match lines.next() {
                Some(Ok(line)) => sorter.add(line),
                Some(Err(error)) => return Some(Err(error)),
                None => {
                    is_done = true;
                    if let Err(error) = sorter.finish() {
                        return Some(Err(error));
                    }
                }
            }
        }
        sorter.found.pop_front().map(Ok)
    })
}

struct Sorter {
    extent: Extent,
    open: HashMap<GameId, Box<RawGame>>,
    /// A hash of the id of each game that has had its last event, as there may be millions.
    closed: HashSet<u64>,
    /// By the same hash, the help in those of them that did not end without any.
    help: HashMap<u64, Help>,
    /// The hashes of games whose start is missing, so that nothing can be made of the rest.
    headless: HashSet<u64>,
    hasher: RandomState,
    found: VecDeque<Finding<Box<RawGame>>>,
    has_lines: bool,
    is_log: bool,
}

impl Sorter {
    fn fault(&mut self, line: u64, cause: impl Into<String>) {
        if self.is_log || self.found.len() < MOST_HELD_BACK {
            self.found.push_back(Finding::Fault(Fault { line, cause: cause.into() }));
        }
    }

    fn add(&mut self, Line { number, content }: Line) {
        self.has_lines = true;
        self.is_log |=
            matches!(content, Content::Entry(_) | Content::Damaged { is_torn: true, .. });
        let outcome = match content {
            Content::Entry(entry) => {
                entry.map_err(damaged).and_then(|entry| self.place(number, entry))
            }
            Content::Damaged { cause, .. } => Err(cause.into()),
            Content::Foreign => Ok(()),
        };
        outcome.unwrap_or_else(|cause| self.fault(number, cause));
    }

    /// Puts an entry in its game. The error is the line's fault.
    fn place(&mut self, line: u64, entry: Entry) -> Result<(), String> {
        let Entry { game: id, seq, time, body, times, timestamp, unknown_seat } = entry;
        if time.is_none() {
            self.fault(line, "timestamp is missing, or is not an RFC 3339 time");
        }
        if let Some(cause) = unknown_seat {
            self.fault(line, format!("{cause}; it is read as human"));
        }
        let step = body.map(|body| Step { line, time, body, times }).map_err(damaged);
        let Some(game) = self.open.get_mut(&id) else {
            return self.start(id, seq, timestamp, step);
        };
        let last = step
            .as_ref()
            .ok()
            .map(|step| &step.body)
            .filter(|body| body.is_last() && seq >= game.next_seq);
        let is_last = last.is_some();
        game.has_ending = matches!(last, Some(Body::Ended(_)));
        let outcome = game.add(seq, step);
        if is_last {
            let hash = self.hasher.hash_one(&id);
            self.closed.insert(hash);
            self.help.extend((!game.help.is_clean_ending()).then_some((hash, game.help)));
            self.found.extend(self.open.remove(&id).map(Finding::Game));
        }
        outcome
    }

    /// Takes an entry of a game that is not open.
    fn start(
        &mut self,
        id: GameId,
        seq: u64,
        timestamp: Option<Box<str>>,
        step: Result<Step, String>,
    ) -> Result<(), String> {
        let hash = self.hasher.hash_one(&id);
        if self.closed.contains(&hash) {
            return Err(format!("event after the last: game {id} has already ended or been left"));
        }
        match step {
            _ if seq == 1 && self.headless.contains(&hash) => {
                Err(format!("reordered event: game {id} starts after its other events"))
            }
            step if self.headless.contains(&hash) => step.map(drop),
            Ok(Step { line, time, body: Body::Started(opening), times }) if seq == 1 => {
                let (order, help) =
                    (self.open.len() + self.closed.len(), self.help_before(&opening));
                let steps = vec![Step { line, time, body: Body::Started(opening), times }];
                let game = RawGame {
                    id: id.clone(),
                    order,
                    timestamp,
                    steps,
                    has_hole: false,
                    has_ending: false,
                    help,
                    next_seq: 2,
                };
                self.open.insert(id, Box::new(game));
                Ok(())
            }
            step => {
                self.headless.insert(hash);
                step?;
                let cause = || {
                    format!("missing event: game {id} has no game_started with seq 1 before this")
                };
                (self.extent == Extent::Tail).then_some(()).ok_or_else(cause)
            }
        }
    }

    /// The help that a game has had by the time it starts from `opening`.
    fn help_before(&self, opening: &Record) -> Help {
        let moves = opening.moves().len();
        let Some(id) = opening.continues().filter(|_| moves > 0) else {
            return Help::fresh(moves, false);
        };
        let hash = self.hasher.hash_one(id);
        let closed =
            || self.closed.get(&hash).map(|_| self.help.get(&hash).copied().unwrap_or_default());
        match self.open.get(id).map(|game| game.help).or_else(closed) {
            Some(earlier) => earlier.continued_from(moves),
            None => Help::fresh(moves, self.extent == Extent::Tail),
        }
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        if self.has_lines && !self.is_log {
            let has_damage = self.found.drain(..).count() > 0;
            return Err(ReadError::NotALog(if has_damage {
                "it is not JSON Lines"
            } else {
                "its JSON holds no game events"
            }));
        }
        let mut open: Vec<_> = std::mem::take(&mut self.open).into_values().collect();
        open.sort_unstable_by_key(|game| game.order);
        self.found.extend(open.into_iter().map(Finding::Game));
        Ok(())
    }
}

fn damaged(cause: String) -> String {
    format!("damaged event: {cause}")
}
