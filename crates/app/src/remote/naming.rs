//! Keeping the guest's side of each game under the name of whoever plays it.

use std::rc::Rc;

use tictactoe_domain::{GameId, LinkEvent, Name, Player, Record};

use super::referee::Referee;
use crate::log::read::LoggedGame;

/// The newest game in this side's log of that series, that the friend began on that side.
pub(crate) type Recall = Rc<dyn Fn(&GameId, Player) -> Option<LoggedGame>>;

pub(super) fn with_name(record: &Record, side: Player, name: Option<Name>) -> Record {
    let mut names = record.names().clone();
    names[side] = name;
    record.clone().with_names(names)
}

pub(super) struct Naming {
    /// Which side the guest has.
    pub(super) side: fn(&Referee) -> Player,
    /// What the guest who is there now is called.
    pub(super) name: Option<Name>,
    pub(super) recall: Recall,
}

impl Naming {
    /// What this side's log has of the referee's game.
    pub(super) fn logged(&self, referee: &Referee) -> Option<LoggedGame> {
        let remote = referee.record.starting_mark(referee.remote());
        let newest = (self.recall)(referee.record.series().id.as_ref()?, remote);
        let place = |it: &Record| {
            (it.terms(), it.setup().copied(), it.clone().truncated(0).series().clone())
        };
        newest.filter(|logged| place(&logged.game.record) == place(&referee.record))
    }

    /// The start of a new game. Both logs are to have the same id for its series: the host's.
    pub(super) fn start(
        &self,
        referee: &mut Referee,
        series_id: impl FnOnce() -> Option<GameId>,
    ) -> LinkEvent {
        let named = with_name(&referee.record, (self.side)(referee), self.name.clone());
        referee.record = named.or_series_id(series_id);
        LinkEvent::Started(referee.record.clone())
    }

    /// A game in play that has another guest's name starts again where it stands, so that the log
    /// says who played each part. A finished one stays theirs.
    pub(super) fn hand_over(&self, referee: &mut Referee) -> Option<LinkEvent> {
        let is_named = referee.record.names()[(self.side)(referee)] == self.name;
        if is_named || referee.status().outcome().is_some() {
            return None;
        }
        let earlier = self.logged(referee).map(|logged| logged.game.id);
        referee.record = referee.record.clone().with_continues(earlier);
        Some(self.start(referee, || None))
    }

    /// What the front end is told of the `event` that `referee` has just given.
    pub(super) fn events(
        &self,
        referee: &mut Referee,
        event: LinkEvent,
        series_id: impl FnOnce() -> Option<GameId>,
    ) -> Vec<LinkEvent> {
        match event {
            LinkEvent::Started(_) => vec![self.start(referee, series_id)],
            // An ending may have been taken back.
            event => self.hand_over(referee).into_iter().chain([event]).collect(),
        }
    }
}
