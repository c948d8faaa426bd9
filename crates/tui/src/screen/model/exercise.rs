//! Trying a marked move again. It is all within a study, so it logs no game.

use std::time::Duration;

use tictactoe_domain::{Cell, Judgement, Record, Value};

use super::job::Job;
use crate::session::Search;

pub(crate) struct Exercise {
    /// The game's move, which has a mark.
    pub(crate) judged: Judgement,
    pub(crate) stage: Stage,
}

pub(crate) enum Stage {
    Asking,
    /// With the search, once it is under way.
    Judging(Cell, Option<Search>),
    /// With whether it is proved to win.
    Right(Cell, bool),
    /// The try, with its mark.
    Wrong(Box<Judgement>),
    /// The computer can tell only that it is not the review's move.
    Unjudged(Cell),
}

impl Exercise {
    /// The move that has been tried.
    pub(crate) fn tried(&self) -> Option<Cell> {
        match self.stage {
            Stage::Asking => None,
            Stage::Judging(cell, _) | Stage::Right(cell, _) | Stage::Unjudged(cell) => Some(cell),
            Stage::Wrong(ref judged) => Some(judged.cell),
        }
    }

    pub(crate) fn better(&self) -> Option<Cell> {
        Some(self.judged.mark.as_ref()?.better)
    }

    /// The review has already judged its own move and the game's.
    pub(crate) fn answer(&mut self, cell: Cell) {
        self.stage = match cell {
            _ if Some(cell) == self.better() => Stage::Right(cell, false),
            _ if cell == self.judged.cell => Stage::Wrong(Box::new(self.judged.clone())),
            _ => Stage::Judging(cell, None),
        };
    }

    pub(crate) fn job(&mut self, game: &Record, time: Duration) -> Option<Job> {
        let better = self.better()?;
        let Stage::Judging(cell, search @ None) = &mut self.stage else { return None };
        let record = game.clone().truncated(self.judged.ply - 1).then(*cell);
        Some(Job::Try { record, better, time, cancel: search.insert(Search::default()).flag() })
    }

    pub(crate) fn receive(&mut self, judged: Option<Box<Judgement>>) {
        let Stage::Judging(cell, _) = self.stage else { return };
        self.stage = match judged {
            Some(judged) if judged.mark.is_some() => Stage::Wrong(judged),
            Some(judged) => {
                Stage::Right(cell, judged.chance.for_player(judged.player).value() == Value::Win)
            }
            None => Stage::Unjudged(cell),
        };
    }
}
