//! One game's entries, and their replay. The engine alone says what is legal.

use std::time::SystemTime;

use tictactoe_domain::{
    Cell, Engine, Event, Game, GameId, Outcome, PastGame, Player, Record, StartError, Turn,
};
use tictactoe_engine::StandardEngine;

use crate::log::format::{Body, Ending};
use crate::log::read::games::{Fault, Finding};

/// A game as the log tells it.
pub(crate) struct LoggedGame {
    pub(crate) game: PastGame,
    /// Grows with the place of its start in the file.
    pub(crate) order: usize,
    /// When it started, as the log spells that.
    pub(crate) timestamp: Option<Box<str>>,
    pub(crate) opening: Record,
    /// What happened after the start, as far as it replays.
    pub(crate) events: Vec<(Option<SystemTime>, Event)>,
    /// Whether the log has an ending for it, which a damaged game's replay may not reach.
    pub(crate) has_ending: bool,
}

impl LoggedGame {
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.has_ending && self.game.status.outcome().is_none()
    }
}

pub(super) struct Step {
    pub(super) line: u64,
    pub(super) time: Option<SystemTime>,
    pub(super) body: Body,
}

/// A game whose entries are still being gathered.
pub(super) struct Draft {
    id: GameId,
    pub(super) order: usize,
    timestamp: Option<Box<str>>,
    /// Each entry up to the first hole, the start included.
    steps: Vec<Step>,
    pub(super) next_seq: u64,
    has_hole: bool,
    pub(super) has_ending: bool,
}

impl Draft {
    pub(super) fn new(id: GameId, order: usize, timestamp: Option<Box<str>>, start: Step) -> Self {
        Self {
            id,
            order,
            timestamp,
            steps: vec![start],
            next_seq: 2,
            has_hole: false,
            has_ending: false,
        }
    }

    /// Takes an entry, or the reason that it cannot be read. The error is that entry's fault.
    pub(super) fn add(&mut self, seq: u64, step: Result<Step, String>) -> Result<(), String> {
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
            // A mere copy leaves no doubt about the game.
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

    /// Reports the faults that the replay shows, and then the game.
    pub(super) fn replay(self, found: &mut impl FnMut(Finding)) {
        let mut steps = self.steps.into_iter();
        let Some(Step { line, time, body: Body::Started(opening) }) = steps.next() else { return };
        let mut fault = |line, cause| found(Finding::Fault(Fault { line, cause }));
        let mut game = match StandardEngine.start(&opening) {
            Ok(game) => game,
            Err(StartError::Finished) => {
                return fault(line, "the starting moves end the game".into());
            }
            Err(cause) => return fault(line, format!("in the starting moves, {cause}")),
        };
        let (mut events, mut damaged) = (Vec::with_capacity(steps.len()), self.has_hole);
        for Step { line, time, body } in steps {
            match apply(&mut game, &body) {
                Ok(()) => events.extend(body.event().map(|event| (time, event))),
                Err(Wrong::Claim(cause)) => fault(line, cause),
                Err(Wrong::Move(cause)) => {
                    damaged = true;
                    fault(line, cause);
                    break;
                }
            }
        }
        let mut past = PastGame::new(self.id, game.record().clone(), game.view().status());
        (past.started, past.damaged) = (time, damaged);
        let Self { order, timestamp, has_ending, .. } = self;
        found(Finding::Game(LoggedGame {
            game: past,
            order,
            timestamp,
            opening: *opening,
            events,
            has_ending,
        }));
    }
}

enum Wrong {
    /// The entry says something untrue, but the game is still known.
    Claim(String),
    /// The game cannot be followed any further.
    Move(String),
}

fn apply(game: &mut impl Game, body: &Body) -> Result<(), Wrong> {
    let (status, marks) = (game.view().status(), game.record().moves().len());
    match *body {
        Body::Unknown => Ok(()),
        Body::Ended(ref ending) => end(game, ending),
        Body::Plain(_) if status.outcome().is_some() => {
            let cause = format!("the game is over ({status}), so only game_ended can follow");
            Err(if body.is_last() {
                Wrong::Claim(cause)
            } else {
                Wrong::Move(format!("illegal move: {cause}"))
            })
        }
        Body::Plain(Event::Played { player, .. }) if status.to_move() != Some(player) => {
            Err(Wrong::Move(out_of_turn(player)))
        }
        Body::Plain(Event::Refused { player, .. }) if status.to_move() != Some(player) => {
            Err(Wrong::Claim(out_of_turn(player)))
        }
        Body::Plain(Event::Played { ply, .. }) if ply != marks + 1 => {
            Err(Wrong::Move(format!("wrong ply: this is move {}, not {ply}", marks + 1)))
        }
        Body::Plain(Event::Played { cell, .. }) => match game.turn().map(|turn| turn.play(cell)) {
            Some(Err(refusal)) => Err(Wrong::Move(format!("illegal move {cell}: {refusal}"))),
            _ => Ok(()),
        },
        Body::Plain(Event::Refused { cell, refusal, .. }) => {
            let answer = game.turn().and_then(|turn| turn.play(cell).err());
            if answer.is_none() {
                let _ = game.undo();
            }
            let cause = || Wrong::Claim(format!("wrong refusal: {cell} is not {}", refusal.name()));
            (answer == Some(refusal)).then_some(()).ok_or_else(cause)
        }
        Body::Plain(Event::Undone { ply, player, cell }) => {
            let view = game.view();
            let is_last = ply == marks
                && view.last_move() == Some(cell)
                && view.board().mark(cell) == Some(player);
            let cause = || {
                Wrong::Move(format!(
                    "wrong take-back: the last move is not {player} {cell} at ply {ply}"
                ))
            };
            (is_last && game.undo().is_ok()).then_some(()).ok_or_else(cause)
        }
        Body::Plain(_) => Ok(()),
        Body::Started(_) => Err(Wrong::Move("repeated event: the game has already started".into())),
    }
}

fn out_of_turn(player: Player) -> String {
    format!("out of turn: {} is to move, not {player}", player.opponent())
}

fn end(game: &mut impl Game, claim: &Ending) -> Result<(), Wrong> {
    if let Outcome::Resignation { winner } = claim.outcome {
        // If that is refused, the result below differs.
        let _ = game.resign(winner.opponent());
    }
    let wrong_result = |given| {
        format!("wrong result: the log says \"{}\", but the moves give \"{given}\"", claim.outcome)
    };
    let status = game.view().status();
    let truth =
        Ending::of(status.outcome().ok_or_else(|| Wrong::Move(wrong_result(status)))?, game.view());
    if truth.outcome != claim.outcome {
        return Err(Wrong::Claim(wrong_result(status)));
    }
    if truth.board != claim.board {
        return Err(Wrong::Claim(format!("wrong board: the moves give {}", truth.board)));
    }
    if truth.line != claim.line {
        let line = Cell::spell_list(truth.line);
        return Err(Wrong::Claim(format!("wrong line: the moves give \"{line}\"")));
    }
    Ok(())
}
