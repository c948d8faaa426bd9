//! Stepping through a game. It only reviews, so watching starts no game and logs nothing.

use std::time::Duration;

use tictactoe_domain::{
    Cell, Engine, Judgement, Mark, Player, Record, Review, Series, StartError, View,
};

use super::job::Job;
use crate::mistake::views_of;
use crate::session::Search;

const TICKS_A_MOVE: usize = 7;

pub(crate) struct Viewer {
    pub(crate) record: Record,
    /// Whether this is the live game, so that playing on means taking moves back.
    pub(crate) is_live: bool,
    /// The view after each number of moves, without a resignation.
    views: Vec<View>,
    /// The last view, with any resignation.
    ending: View,
    ply: usize,
    /// While it plays by itself: the ticks until the next move.
    countdown: Option<usize>,
    search: Option<Search>,
    pub(crate) review: Option<Review>,
    /// Whether `review` will change no more.
    pub(crate) is_reviewed: bool,
}

impl Viewer {
    pub(crate) fn new(
        engine: &impl Engine,
        record: Record,
        is_live: bool,
    ) -> Result<Self, StartError> {
        let (views, ending) = (views_of(engine, &record)?, engine.review(&record)?);
        let (ply, countdown, search, review, is_reviewed) = Default::default();
        Ok(Self { record, is_live, views, ending, ply, countdown, search, review, is_reviewed })
    }

    /// How many moves are on the board.
    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    fn is_at_end(&self) -> bool {
        self.ply == self.record.moves().len()
    }

    pub(crate) fn view(&self) -> &View {
        if self.is_at_end() { &self.ending } else { &self.views[self.ply] }
    }

    pub(crate) fn ending(&self) -> &View {
        &self.ending
    }

    /// The game up to here, unless its moves have finished it.
    pub(crate) fn playable(&self) -> Option<Record> {
        self.views[self.ply].status().to_move()?;
        // Its series may have counted it, or gone on without it, so another try belongs to none.
        Some(self.record.clone().truncated(self.ply).with_series(Series::default()))
    }

    pub(crate) fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.record.moves().len());
        self.countdown = None;
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.countdown.is_some()
    }

    pub(crate) fn toggle_autoplay(&mut self) {
        if self.countdown.take().is_none() {
            if self.is_at_end() {
                self.go_to(0);
            }
            self.countdown = Some(TICKS_A_MOVE / 2);
        }
    }

    pub(crate) fn tick(&mut self) {
        if self.countdown == Some(1) {
            self.go_to(self.ply + 1);
            self.countdown = (!self.is_at_end()).then_some(TICKS_A_MOVE);
        } else {
            self.countdown = self.countdown.map(|ticks| ticks - 1);
        }
    }

    pub(crate) fn judgement(&self, ply: usize) -> Option<&Judgement> {
        self.review.as_ref()?.moves.get(ply.checked_sub(1)?)
    }

    /// The mark on the move in sight, with who made that move.
    pub(crate) fn mark(&self) -> Option<(&Mark, Player)> {
        self.judgement(self.ply).and_then(|judged| Some((judged.mark.as_ref()?, judged.player)))
    }

    /// The nearest marked move after the one in sight, or before it.
    pub(crate) fn next_mark(&self, is_forward: bool) -> Option<usize> {
        let is_marked =
            |&ply: &usize| self.judgement(ply).is_some_and(|judged| judged.mark.is_some());
        if is_forward {
            (self.ply + 1..self.views.len()).find(is_marked)
        } else {
            (0..self.ply).rfind(is_marked)
        }
    }

    /// The better move and its line, as far as those cells are free on the board in sight.
    pub(crate) fn better_line(&self) -> impl Iterator<Item = (Cell, Player)> {
        let line = self.mark().into_iter().flat_map(|(mark, mover)| {
            mark.line.iter().copied().zip([mover, mover.opponent()].into_iter().cycle())
        });
        line.take_while(|&(cell, _)| self.view().board().mark(cell).is_none())
    }

    /// The review, the first time that it is asked for.
    pub(crate) fn job(&mut self, time: Duration) -> Option<Job> {
        if self.search.is_some() {
            return None;
        }
        let cancel = self.search.insert(Search::default()).flag();
        Some(Job::Review { record: self.record.clone(), views: self.views.clone(), time, cancel })
    }
}
