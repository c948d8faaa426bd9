//! Sorting a log's entries into games, and checking that each game has them all, in order.

use std::collections::{HashMap, VecDeque};
use std::time::SystemTime;

use tictactoe_domain::GameId;

use super::entries::{Content, Line};
use super::error::ReadError;
use crate::log::format::{Body, Entry};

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

enum Slot {
    Open(Box<RawGame>),
    Closed,
    /// Its start is missing, so nothing can be made of the rest.
    Headless,
}

impl Slot {
    fn close(&mut self) -> Option<Box<RawGame>> {
        if let Self::Open(game) = std::mem::replace(self, Self::Closed) { Some(game) } else { None }
    }
}

/// The games and the faults in `lines`. Stop at the first error.
pub(super) fn games(
    mut lines: impl Iterator<Item = Result<Line, ReadError>>,
    extent: Extent,
) -> impl Iterator<Item = Result<Finding<Box<RawGame>>, ReadError>> {
    let mut sorter = Sorter {
        extent,
        slots: HashMap::new(),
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
    slots: HashMap<GameId, Slot>,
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
        let Entry { game: id, seq, time, body, timestamp, unknown_seat } = entry;
        if time.is_none() {
            self.fault(line, "timestamp is missing, or is not an RFC 3339 time");
        }
        if let Some(cause) = unknown_seat {
            self.fault(line, format!("{cause}; it is read as human"));
        }
        let step = body.map(|body| Step { line, time, body }).map_err(damaged);
        let Some(slot) = self.slots.get_mut(&id) else {
            return self.open(id, seq, timestamp, step);
        };
        let game = match slot {
            Slot::Open(game) => game,
            Slot::Closed => {
                return Err(format!(
                    "event after the last: game {id} has already ended or been left"
                ));
            }
            Slot::Headless if seq == 1 => {
                return Err(format!("reordered event: game {id} starts after its other events"));
            }
            Slot::Headless => return step.map(drop),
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
            self.found.extend(slot.close().map(Finding::Game));
        }
        outcome
    }

    /// Takes the first entry with this `id`.
    fn open(
        &mut self,
        id: GameId,
        seq: u64,
        timestamp: Option<Box<str>>,
        step: Result<Step, String>,
    ) -> Result<(), String> {
        let order = self.slots.len();
        let slot = self.slots.entry(id.clone()).or_insert(Slot::Headless);
        match step? {
            start @ Step { body: Body::Started(_), .. } if seq == 1 => {
                let (steps, has_hole, has_ending) = (vec![start], false, false);
                *slot = Slot::Open(Box::new(RawGame {
                    id,
                    order,
                    timestamp,
                    steps,
                    has_hole,
                    has_ending,
                    next_seq: 2,
                }));
                Ok(())
            }
            _ if self.extent == Extent::Tail => Ok(()),
            _ => {
                Err(format!("missing event: game {id} has no game_started with seq 1 before this"))
            }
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
        let mut open: Vec<_> = self.slots.values_mut().filter_map(Slot::close).collect();
        open.sort_unstable_by_key(|game| game.order);
        self.found.extend(open.into_iter().map(Finding::Game));
        Ok(())
    }
}

fn damaged(cause: String) -> String {
    format!("damaged event: {cause}")
}
