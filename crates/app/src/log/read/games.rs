//! Sorting a log's entries into games, and checking that each game's entries are all there, in order.

use std::collections::HashMap;
use std::io::Read;

use anyhow::{Result, bail};
use tictactoe_domain::GameId;

use super::audit::{Draft, LoggedGame, Step};
use super::entries::{Item, scan};
use crate::log::fields::Fields;
use crate::log::format::{self, Body, VERSION};

/// How many damaged lines are remembered while it is not yet clear that the file is a log.
const MOST_HELD_BACK: usize = 10_000;

/// Something wrong with the log, and its line.
pub(crate) struct Fault {
    pub(crate) line: u64,
    pub(crate) cause: String,
}

pub(crate) enum Finding {
    /// It comes at its last event, or else at the end of the file.
    Game(LoggedGame),
    Fault(Fault),
}

/// How much of a log a source is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// Only its end, so that games may have begun before it.
    Tail,
}

pub(crate) fn collect(
    source: impl Read,
    name: &str,
    extent: Extent,
    found: impl FnMut(Finding),
) -> Result<()> {
    let mut collector = Collector { games: HashMap::new(), extent, found };
    // A file that is no log gets one message, not one for each line.
    let mut held_back = (extent == Extent::Whole).then(Vec::new);
    let mut is_empty = true;
    scan(source, name, 1, |line, item| {
        is_empty = false;
        if matches!(item, Item::Entry(_) | Item::Damaged(_, true)) {
            held_back
                .take()
                .into_iter()
                .flatten()
                .for_each(|(line, cause)| collector.fault(line, cause));
        }
        match (item, &mut held_back) {
            (Item::Entry(fields), _) => {
                collector.add(line, fields).unwrap_or_else(|cause| collector.fault(line, cause));
            }
            (Item::Damaged(cause, _), None) => collector.fault(line, cause),
            (Item::Damaged(cause, _), Some(held)) if held.len() < MOST_HELD_BACK => {
                held.push((line, cause))
            }
            _ => {}
        }
    })?;
    if let Some(damaged) = held_back.filter(|_| !is_empty) {
        let what = if damaged.is_empty() {
            "its JSON holds no game events"
        } else {
            "it is not JSON Lines"
        };
        bail!(
            "{name} is not a move log: {what}. `tictactoe log path` says where the log is, and \
             `tictactoe show FILE` reads a game file"
        );
    }
    let mut open: Vec<_> =
        collector.games.drain().filter_map(|(_, slot)| slot.into_draft()).collect();
    open.sort_unstable_by_key(|draft| draft.order);
    open.into_iter().for_each(|draft| draft.replay(&mut collector.found));
    Ok(())
}

enum Slot {
    Open(Box<Draft>),
    Ended,
    /// Its start is missing, so nothing can be made of the rest.
    Headless,
}

impl Slot {
    fn into_draft(self) -> Option<Box<Draft>> {
        if let Self::Open(draft) = self { Some(draft) } else { None }
    }
}

struct Collector<F> {
    games: HashMap<GameId, Slot>,
    extent: Extent,
    found: F,
}

impl<F: FnMut(Finding)> Collector<F> {
    fn fault(&mut self, line: u64, cause: impl Into<String>) {
        (self.found)(Finding::Fault(Fault { line, cause: cause.into() }));
    }

    /// The error is the line's fault.
    fn add(&mut self, line: u64, fields: &Fields<'_>) -> Result<(), String> {
        let damaged = |cause| format!("damaged event: {cause}");
        if fields.v.number() != Some(VERSION) {
            return Err(damaged("v is no format's number".into()));
        }
        let id = format::text("game", &fields.game).map_err(damaged)?;
        let seq: u64 = format::number("seq", &fields.seq).map_err(damaged)?;
        let (body, time) = (Body::read(fields).map_err(damaged), format::time(fields));
        if time.is_none() {
            self.fault(line, "timestamp is missing, or is not an RFC 3339 time");
        }

        if let (Ok(Body::Started(_)), Some(cause)) = (&body, format::unknown_seat(fields)) {
            self.fault(line, format!("{cause}; it is read as human"));
        }

        let order = self.games.len();
        let Some(slot) = self.games.get_mut(id) else {
            let id: GameId = format::parse("game", &fields.game).map_err(damaged)?;
            let (slot, outcome) = match body {
                Ok(Body::Started(opening)) if seq == 1 => {
                    let timestamp = time.and(fields.timestamp.text()).map(Box::from);
                    (
                        Slot::Open(Box::new(Draft::new(
                            id.clone(),
                            order,
                            timestamp,
                            Step { line, time, body: Body::Started(opening) },
                        ))),
                        Ok(()),
                    )
                }
                Ok(_) if self.extent == Extent::Tail => (Slot::Headless, Ok(())),
                Ok(_) => (
                    Slot::Headless,
                    Err(format!(
                        "missing event: game {id} has no game_started with seq 1 before this"
                    )),
                ),
                Err(cause) => (Slot::Headless, Err(cause)),
            };
            self.games.insert(id, slot);
            return outcome;
        };
        let draft = match slot {
            Slot::Open(draft) => draft,
            Slot::Ended => {
                return Err(format!(
                    "event after the last: game {id} has already ended or been left"
                ));
            }
            Slot::Headless if seq == 1 => {
                return Err(format!("reordered event: game {id} starts after its other events"));
            }
            Slot::Headless => return body.map(drop),
        };
        let is_last = body.as_ref().is_ok_and(Body::is_last) && seq >= draft.next_seq;
        let outcome = draft.add(seq, body.map(|body| Step { line, time, body }));
        if is_last && let Some(mut draft) = std::mem::replace(slot, Slot::Ended).into_draft() {
            draft.has_ending = fields.result.text().is_some();
            draft.replay(&mut self.found);
        }
        outcome
    }
}
