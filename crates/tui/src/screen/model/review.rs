//! The review of a study's game, as it comes in.

use std::time::Duration;

use tictactoe_domain::{Engine, Judgement, Record, Review};

use super::job::Job;
use crate::mistake::views_of;
use crate::session::Search;
use crate::study::moves_after;

pub(crate) struct GameReview {
    game: Record,
    /// The game that the review was first asked for, which an undo may bring back.
    whole: Record,
    search: Option<Search>,
    pub(crate) result: Option<Review>,
    /// Whether `result` will change no more.
    pub(crate) is_final: bool,
}

impl GameReview {
    pub(crate) fn of(game: &Record) -> Self {
        Self {
            game: game.clone(),
            whole: game.clone(),
            search: None,
            result: None,
            is_final: game.moves().is_empty(),
        }
    }

    /// Starts again, unless `game` only goes on from the one that was reviewed: whoever enters moves
    /// does not want each judged at once.
    pub(crate) fn follow(&mut self, game: &Record) {
        let goes_on = moves_after(&self.game, game).is_some();
        if !goes_on || (*game == self.whole && *game != self.game) {
            *self = Self { whole: self.whole.clone(), ..Self::of(game) };
        }
    }

    /// How many moves it covers.
    pub(crate) fn plies(&self) -> usize {
        self.game.moves().len()
    }

    /// Stops the work, which the next [`job`](Self::job) takes up again.
    pub(crate) fn pause(&mut self) {
        self.search = None;
    }

    pub(crate) fn job(&mut self, engine: &impl Engine, time: Duration) -> Option<Job> {
        if self.is_final || self.search.is_some() {
            return None;
        }
        let (record, cancel) = (self.game.clone(), self.search.insert(Search::default()).flag());
        Some(Job::Review { views: views_of(engine, &record).ok()?, record, time, cancel })
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.result.iter().flat_map(|review| &review.moves).any(|judged| judged.mark.is_some())
    }

    pub(crate) fn judgement(&self, ply: usize) -> Option<&Judgement> {
        self.result.as_ref()?.moves.get(ply.checked_sub(1)?)
    }
}
