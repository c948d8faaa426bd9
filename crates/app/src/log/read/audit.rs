//! Replaying each game's entries. The engine alone says what is legal.

use std::time::SystemTime;

use tictactoe_domain::{
    Cell, Engine, Event, Game, GameId, Note, PastGame, Player, Record, StartError, Thought, Turn,
};
use tictactoe_engine::StandardEngine;

use super::error::ReadError;
use super::games::{Fault, Finding, RawGame, Step};
use super::timing::Timing;
use crate::log::format::{Body, Ending};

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
    /// The computer's thoughts, each with the index of its move in `events`.
    pub(crate) thoughts: Vec<(usize, Thought)>,
    /// Whether the log has an ending for it, which a damaged game's replay may not reach.
    pub(crate) has_ending: bool,
    /// Whether it goes on from a game before the part that was read, whose help is not counted.
    pub(super) is_partial: bool,
}

impl LoggedGame {
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.has_ending && self.game.status.outcome().is_none()
    }

    /// The id of its best-of, once anything has been played in that. Until then it is no more worth
    /// resuming than an empty game.
    pub(crate) fn best_of_id(&self) -> Option<&GameId> {
        let (record, series) = (&self.game.record, self.game.record.series());
        let has_begun = series.games() > 0 || !record.is_blank() || !self.is_unfinished();
        series.id.as_ref().filter(|_| series.best_of.is_some() && has_begun)
    }
}

/// The mark that the friend had when the game began, by which its two copies are told apart.
pub(super) fn first_remote(record: &Record) -> Option<Player> {
    record.remote().map(|remote| record.starting_mark(remote))
}

pub(super) type Found = Result<Finding<LoggedGame>, ReadError>;

/// Replays each game, and gives the faults that this shows before the game itself.
pub(super) fn audit(
    games: impl Iterator<Item = Result<Finding<Box<RawGame>>, ReadError>>,
) -> impl Iterator<Item = Found> {
    games.flat_map(|found| {
        let mut faults = Vec::new();
        let last = match found {
            Ok(Finding::Game(game)) => {
                replay(*game, &mut faults).map(|game| Ok(Finding::Game(game)))
            }
            Ok(Finding::Fault(fault)) => Some(Ok(Finding::Fault(fault))),
            Err(error) => Some(Err(error)),
        };
        faults.into_iter().map(|fault| Ok(Finding::Fault(fault))).chain(last)
    })
}

/// `None` if not even its starting position is legal.
fn replay(raw: RawGame, faults: &mut Vec<Fault>) -> Option<LoggedGame> {
    let RawGame { id, order, timestamp, steps, has_hole, has_ending, help, .. } = raw;
    let mut steps = steps.into_iter();
    let Step { line, time, body: Body::Started(opening), .. } = steps.next()? else { return None };
    let mut fault = |line, cause| faults.push(Fault { line, cause });
    let started = StandardEngine.start(&opening).map_err(|error| match error {
        StartError::Finished => fault(line, "the starting moves end the game".into()),
        StartError::WonSetup(_) => fault(line, error.to_string()),
        cause => fault(line, format!("in the starting moves, {cause}")),
    });
    let (mut game, mut events, mut damaged) =
        (started.ok()?, Vec::with_capacity(steps.len()), has_hole);
    let (mut thoughts, mut solved) = (Vec::new(), None);
    let mut timing = opening.time_control().map(|_| Timing::new(&opening, time));
    Timing::check_start(&opening).unwrap_or_else(|cause| fault(line, cause));
    for Step { line, time, body, times } in steps {
        let times = || times.as_deref().copied().unwrap_or_default();
        let timed = match &mut timing {
            Some(timing) if let Some(event) = body.event() => {
                timing.before(&mut game, event, times(), time)
            }
            _ => Ok(()),
        };
        let applied = match body {
            Body::Plain(Event::Noted(Note::PuzzleJudged(verdict)))
                if opening.puzzle().is_some() =>
            {
                judge(verdict, &events).map(|()| solved = Some(verdict))
            }
            _ => apply(&mut game, &body),
        };
        match applied {
            Ok(()) => {
                let timed = match (&mut timing, &body) {
                    (Some(timing), Body::Plain(Event::Undone { .. })) => {
                        timing.after_take_back(&mut game, times(), time)
                    }
                    _ => timed,
                };
                timed.unwrap_or_else(|cause| fault(line, cause));
                thoughts.extend(body.thought().map(|thought| (events.len(), thought)));
                events.extend(body.event().map(|event| (time, event)));
            }
            Err(Wrong::Claim(cause)) => fault(line, cause),
            Err(Wrong::Move(cause)) => {
                damaged = true;
                let is_ending = matches!(body, Body::Ended(_));
                fault(line, timed.err().filter(|_| is_ending).unwrap_or(cause));
                break;
            }
        }
    }
    let mut game = PastGame::new(id, game.record().clone(), game.view().status());
    (game.started, game.damaged, game.solved) = (time, damaged, solved);
    (game.hints, game.take_backs) = (help.hints.into(), help.take_backs.into());
    let (opening, is_partial) = (*opening, help.is_partial);
    Some(LoggedGame { game, order, timestamp, opening, events, thoughts, has_ending, is_partial })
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
        Body::Unknown | Body::Plain(Event::Noted(_)) => Ok(()),
        Body::Ended(ref ending) => end(game, ending),
        Body::Computed(ref computed) => apply(game, &Body::Plain(computed.0)),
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
        Body::Plain(Event::Chose { player, choice }) => {
            let is_chosen = player == game.record().to_act() && game.choose(choice).is_ok();
            let cause =
                || Wrong::Move(format!("wrong choice: {player} cannot choose {choice} now"));
            is_chosen.then_some(()).ok_or_else(cause)
        }
        Body::Plain(Event::Refused { player, .. } | Event::Hinted { player, .. })
            if status.to_move() != Some(player) =>
        {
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
        Body::Plain(Event::Hinted { cell, .. }) if !game.view().legal_cells().contains(cell) => {
            Err(Wrong::Claim(format!("wrong hint: {cell} cannot be played")))
        }
        Body::Plain(_) => Ok(()),
        Body::Started(_) => Err(Wrong::Move("repeated event: the game has already started".into())),
    }
}

/// Whether a puzzle can have been judged so, after the `earlier` events.
fn judge(is_solved: bool, earlier: &[(Option<SystemTime>, Event)]) -> Result<(), Wrong> {
    let fault = earlier.iter().find_map(|(_, event)| match event {
        Event::Noted(Note::PuzzleJudged(_)) => Some("the puzzle has been judged already"),
        Event::Hinted { .. } | Event::Undone { .. } if is_solved => {
            Some("a puzzle is not solved with a hint or a second try")
        }
        _ => None,
    });
    fault.map_or(Ok(()), |cause| Err(Wrong::Claim(format!("wrong verdict: {cause}"))))
}

fn out_of_turn(player: Player) -> String {
    format!("out of turn: {} is to move, not {player}", player.opponent())
}

fn end(game: &mut impl Game, claim: &Ending) -> Result<(), Wrong> {
    if !claim.outcome.is_by_move() {
        // If that is refused, the result below differs.
        let _ = game.end(claim.outcome);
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
