//! What the screen asks of the trainer: progress, the puzzles in a game that has ended, and the next puzzle.

use std::collections::VecDeque;
use std::sync::Arc;

use tictactoe_domain::{Cancel, Computer, Engine, Progress, Puzzle, Record, Trainer};

use super::job::{Job, TrainerJob};
use crate::session::{Search, Session};

/// An answer that is wanted. Dropping it cancels the search.
#[derive(Default)]
pub(crate) struct Request(Option<Search>);

impl Request {
    /// The flag of its search, the first time that it is asked.
    fn begin(&mut self) -> Option<Cancel> {
        self.0.is_none().then(|| self.0.insert(Search::default()).flag())
    }
}

pub(crate) struct Training {
    pub(crate) trainer: Option<Arc<dyn Trainer>>,
    /// It names the shapes in a puzzle.
    pub(crate) computer: Arc<dyn Computer>,
    pub(crate) progress: Option<Result<Progress, String>>,
    pub(crate) wants_progress: Option<Request>,
    pub(crate) wants_puzzle: Option<Request>,
    /// The game in play once it has ended, with the request for its puzzles until they are known.
    ended: Option<(Record, Option<Request>)>,
    /// The puzzles of that game, which come before any others.
    pub(crate) missed: VecDeque<Puzzle>,
    /// The game before the puzzles, which a new one is like.
    pub(crate) last_game: Record,
}

impl Training {
    pub(crate) fn new(computer: Arc<dyn Computer>, trainer: Option<Arc<dyn Trainer>>) -> Self {
        let (progress, wants_progress, wants_puzzle, ended, missed, last_game) = Default::default();
        Self { trainer, computer, progress, wants_progress, wants_puzzle, ended, missed, last_game }
    }

    pub(crate) fn known_progress(&self) -> Option<&Progress> {
        self.progress.as_ref()?.as_ref().ok()
    }

    /// Whether a game has ended, and its puzzles are not known yet.
    pub(crate) fn is_searching(&self) -> bool {
        self.ended.as_ref().is_some_and(|(_, request)| request.is_some())
    }

    pub(crate) fn receive_missed(&mut self, puzzles: Vec<Puzzle>) {
        self.missed = puzzles.into();
        self.ended.iter_mut().for_each(|(_, request)| *request = None);
    }

    /// Forgets the puzzles of any game but the session's.
    pub(crate) fn follow(&mut self, session: &Session<impl Engine>) {
        if session.attempt().is_some() {
            return self.ended = None;
        }
        let game = session
            .game()
            .filter(|game| game.is_over() && game.has_person() && self.trainer.is_some());
        let game = game.map(|game| game.record());
        if self.ended.as_ref().map(|(record, _)| record) != game || game.is_none() {
            self.ended = game.map(|game| (game.clone(), Some(Request::default())));
            self.missed.clear();
        }
    }

    pub(crate) fn jobs(&mut self, session: &Session<impl Engine>) -> Vec<Job> {
        let Some(trainer) = self.trainer.clone() else { return Vec::new() };
        let is_ready = !self.is_searching() && self.missed.is_empty();
        let progress = self.wants_progress.as_mut().and_then(Request::begin);
        let progress = progress.map(|cancel| (TrainerJob::Progress(session.player()), cancel));
        let missed = self.ended.as_mut().and_then(|(game, request)| {
            request.as_mut()?.begin().map(|cancel| (TrainerJob::Missed(game.clone()), cancel))
        });
        let next = self.wants_puzzle.as_mut().filter(|_| is_ready).and_then(Request::begin);
        let next = next.map(|cancel| (TrainerJob::Next(session.player(), session.given()), cancel));
        [progress, missed, next]
            .into_iter()
            .flatten()
            .map(|(job, cancel)| Job::Trainer(trainer.clone(), job, cancel))
            .collect()
    }
}
