//! What each player may do, and when. The engine alone says which moves are legal.

use std::time::Duration;

use tictactoe_domain::{
    Act, Cell, Engine, Invalid, LinkEvent, Outcome, Player, Record, Refusal, Request, StartError,
    Status, Terms, View,
};
use tictactoe_engine::StandardEngine;

/// Why an act is not allowed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Objection {
    #[error("a move out of turn")]
    OutOfTurn,
    #[error("the illegal move {0}: {1}")]
    Illegal(Cell, Refusal),
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over yet")]
    NotOver,
    #[error("there is no move to take back")]
    NothingToTakeBack,
    #[error("a choice that is not open")]
    NoSuchChoice,
    #[error("a draw has to wait until the sides are chosen")]
    InOpening,
    #[error("a loss on time for a clock that has not run out")]
    NoFlag,
    #[error("{0}")]
    Terms(#[from] Invalid),
    #[error("your friend's program is too old for that: ask them to upgrade")]
    Outdated,
    #[error("a request is still open")]
    RequestOpen,
    #[error("there is no request to answer")]
    NoRequest,
    #[error("wait: the last step has not come back from the host")]
    Pending,
    #[error("the friend is not here")]
    Alone,
    #[error("that cannot be done with a friend")]
    Unknown,
}

/// What happens in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    Act(Act),
    /// The player's time has run out. Only the host says so.
    Flag,
}

/// A game between two terminals, as one of them knows it.
#[derive(Clone)]
pub(super) struct Referee {
    pub(super) record: Record,
    view: View,
    pub(super) request: Option<(Player, Request)>,
    /// Those of an open request for other terms.
    pub(super) terms: Option<Terms>,
    /// How many steps there have been.
    pub(super) seq: u64,
}

impl Referee {
    pub(super) fn new(record: Record) -> Result<Self, StartError> {
        Ok(Self {
            view: StandardEngine.review(&record)?,
            record,
            request: None,
            terms: None,
            seq: 0,
        })
    }

    pub(super) fn status(&self) -> Status {
        self.view.status()
    }

    /// The side that is played in the other terminal.
    pub(super) fn remote(&self) -> Player {
        self.record.remote().unwrap_or(Player::O)
    }

    pub(super) fn local(&self) -> Player {
        self.remote().opponent()
    }

    pub(super) fn running_clock(&self) -> Option<Player> {
        self.status().to_move().and(self.record.running_clock())
    }

    /// Gives the event that tells of it, if a clock runs.
    pub(super) fn set_running_clock(&mut self, time: Duration) -> Option<LinkEvent> {
        let mut left = self.record.time_left()?;
        left[self.running_clock()?] = time;
        self.record = self.record.clone().with_time_left(left);
        Some(LinkEvent::Clocks(left))
    }

    /// Carries out a step of `player`'s, or else changes nothing.
    pub(super) fn apply(&mut self, player: Player, deed: Deed) -> Result<LinkEvent, Objection> {
        let event = match deed {
            Deed::Act(act) => self.act(player, act)?,
            Deed::Flag => self.end(Outcome::Time { winner: player.opponent() })?,
        };
        self.request = if let LinkEvent::Asked(asker, request) = event {
            Some((asker, request))
        } else {
            None
        };
        self.terms = if let Deed::Act(Act::Propose(terms)) = deed { Some(terms) } else { None };
        self.seq = self.seq.wrapping_add(1);
        Ok(event)
    }

    fn act(&mut self, player: Player, act: Act) -> Result<LinkEvent, Objection> {
        let theirs = self.request.filter(|&(asker, _)| asker != player);
        // One proposal for the next game may be answered with another.
        let is_counter_proposal = matches!(
            (act, theirs),
            (Act::Propose(_), Some((_, Request::Rematch | Request::OtherTerms)))
        );
        Ok(match (act, theirs) {
            (Act::Move(_) | Act::Choose(_), _) if self.status().outcome().is_some() => {
                return Err(Objection::GameOver);
            }
            (Act::Move(_) | Act::Choose(_), _) if self.record.to_act() != player => {
                return Err(Objection::OutOfTurn);
            }
            (Act::Choose(choice), _) => {
                self.record = self.record.choosing(choice).ok_or(Objection::NoSuchChoice)?;
                LinkEvent::Chose(choice)
            }
            (Act::Move(cell), _) => {
                self.go_to(self.record.clone().then(cell))?;
                LinkEvent::Played(cell)
            }
            (Act::Resign, _) => {
                self.end(Outcome::Resignation { winner: player.opponent() })?;
                LinkEvent::Resigned(player)
            }
            (Act::Answer(true) | Act::Ask(Request::Rematch), Some((_, Request::Rematch))) => {
                self.go_to(self.record.rematch(self.status()))?;
                LinkEvent::Started(self.record.clone())
            }
            (Act::Answer(true), Some((_, Request::OtherTerms))) => {
                self.go_to(self.next_game(self.terms.ok_or(Objection::NoRequest)?)?)?;
                LinkEvent::Started(self.record.clone())
            }
            (Act::Answer(true) | Act::Ask(Request::Draw), Some((_, Request::Draw))) => {
                self.end(Outcome::Agreement)?
            }
            (Act::Answer(true), Some((asker, Request::TakeBack))) => {
                let keep = self.moves_after_take_back(asker)?;
                self.go_to(self.record.clone().truncated(keep))?;
                LinkEvent::TakenBack(keep)
            }
            (Act::Answer(false), Some((asker, request))) => LinkEvent::Declined(asker, request),
            (Act::Answer(_), None) => return Err(Objection::NoRequest),
            (Act::Ask(_) | Act::Propose(_), _)
                if self.request.is_some() && !is_counter_proposal =>
            {
                return Err(Objection::RequestOpen);
            }
            (Act::Propose(terms), _) => {
                self.next_game(terms).map(|_| LinkEvent::Asked(player, Request::OtherTerms))?
            }
            (Act::Ask(Request::Draw), _) => {
                self.clone().end(Outcome::Agreement)?;
                LinkEvent::Asked(player, Request::Draw)
            }
            (Act::Ask(Request::TakeBack), _) => {
                self.moves_after_take_back(player)?;
                LinkEvent::Asked(player, Request::TakeBack)
            }
            (Act::Ask(Request::Rematch), _) => {
                self.status().outcome().ok_or(Objection::NotOver)?;
                LinkEvent::Asked(player, Request::Rematch)
            }
            _ => return Err(Objection::Unknown),
        })
    }

    pub(super) fn end(&mut self, ending: Outcome) -> Result<LinkEvent, Objection> {
        self.status().to_move().ok_or(Objection::GameOver)?;
        match ending {
            Outcome::Time { winner } if !self.record.has_run_out(winner.opponent()) => {
                Err(Objection::NoFlag)
            }
            Outcome::Agreement if self.record.swap2_in_progress().is_some() => {
                Err(Objection::InOpening)
            }
            _ => self
                .go_to(self.record.clone().with_ending(Some(ending)))
                .map(|()| LinkEvent::Ended(ending)),
        }
    }

    fn next_game(&self, terms: Terms) -> Result<Record, Objection> {
        self.status().outcome().ok_or(Objection::NotOver)?;
        Ok(self.record.rematch(self.status()).with_terms(terms)?)
    }

    fn moves_after_take_back(&self, asker: Player) -> Result<usize, Objection> {
        let keep = self.record.moves_after_take_back(&self.view, Some(asker));
        keep.ok_or(Objection::NothingToTakeBack)
    }

    fn go_to(&mut self, record: Record) -> Result<(), Objection> {
        let view = StandardEngine.review(&record).map_err(|error| match error {
            StartError::IllegalMove { cell, refusal, .. } => Objection::Illegal(cell, refusal),
            _ => Objection::GameOver,
        })?;
        (self.record, self.view) = (record, view);
        Ok(())
    }
}
