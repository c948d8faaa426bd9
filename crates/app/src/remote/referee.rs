//! What each player may do, and when. The engine alone says which moves are legal.

use tictactoe_domain::{
    Act, Cell, Engine, LinkEvent, Player, Record, Refusal, Request, StartError, Status, View,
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

/// A game between two terminals, as one of them knows it.
#[derive(Clone)]
pub(super) struct Referee {
    pub(super) record: Record,
    view: View,
    pub(super) request: Option<(Player, Request)>,
    /// How many acts there have been.
    pub(super) seq: u64,
}

impl Referee {
    pub(super) fn new(record: Record) -> Result<Self, StartError> {
        Ok(Self { view: StandardEngine.review(&record)?, record, request: None, seq: 0 })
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

    /// Carries out `player`'s act, or else changes nothing.
    pub(super) fn apply(&mut self, player: Player, act: Act) -> Result<LinkEvent, Objection> {
        let theirs = self.request.filter(|&(asker, _)| asker != player);
        let event = match (act, theirs) {
            (Act::Move(cell), _) => {
                if self.status().to_move().ok_or(Objection::GameOver)? != player {
                    return Err(Objection::OutOfTurn);
                }
                self.go_to(self.record.clone().then(cell))?;
                LinkEvent::Played(cell)
            }
            (Act::Resign, _) => {
                self.status().to_move().ok_or(Objection::GameOver)?;
                self.go_to(self.record.clone().with_resigned(Some(player)))?;
                LinkEvent::Resigned(player)
            }
            (Act::Answer(true) | Act::Ask(Request::Rematch), Some((_, Request::Rematch))) => {
                self.go_to(self.record.rematch(self.status()))?;
                LinkEvent::Started(self.record.clone())
            }
            (Act::Answer(true), Some((asker, Request::TakeBack))) => {
                let keep = self.moves_after_take_back(asker)?;
                self.go_to(self.record.clone().truncated(keep))?;
                LinkEvent::TakenBack(keep)
            }
            (Act::Answer(false), Some((asker, request))) => LinkEvent::Declined(asker, request),
            (Act::Answer(_), None) => return Err(Objection::NoRequest),
            (Act::Ask(_), _) if self.request.is_some() => return Err(Objection::RequestOpen),
            (Act::Ask(Request::TakeBack), _) => {
                self.moves_after_take_back(player)?;
                LinkEvent::Asked(player, Request::TakeBack)
            }
            (Act::Ask(Request::Rematch), _) => {
                self.status().outcome().ok_or(Objection::NotOver)?;
                LinkEvent::Asked(player, Request::Rematch)
            }
            _ => return Err(Objection::Unknown),
        };
        self.request = if let LinkEvent::Asked(asker, request) = event {
            Some((asker, request))
        } else {
            None
        };
        self.seq = self.seq.wrapping_add(1);
        Ok(event)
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
