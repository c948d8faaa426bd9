//! Hints and the overlay of values.

use std::time::Duration;

use tictactoe_domain::{Analysis, Cell, Question, Scope, View};

use super::job::Job;
use crate::countdown::Countdown;
use crate::session::Search;

#[derive(Default)]
pub(crate) struct Coach {
    /// Whether the overlay is switched on. It stays on from move to move.
    pub(crate) values: bool,
    /// Whether a hint is wanted for `position`.
    pub(crate) hint: bool,
    position: Option<View>,
    /// What has been asked about `position`.
    asked: Option<(Scope, Question, Search)>,
    /// The answer, once it is there. The computer may have none.
    answer: Option<Option<Analysis>>,
    /// Whether the advice on `position` has been put on record.
    is_noted: bool,
    countdown: Countdown,
}

impl Coach {
    /// Forgets all about any position but `view`.
    pub(crate) fn follow(&mut self, view: Option<&View>) {
        if self.position.as_ref() != view {
            let (values, countdown) = (self.values, self.countdown.clone());
            *self = Self { values, position: view.cloned(), countdown, ..Self::default() };
        }
    }

    pub(crate) fn job(&mut self, time: Duration) -> Option<Job> {
        let scope =
            if self.values { Scope::EachMove } else { self.hint.then_some(Scope::BestMove)? };
        if self.asked.as_ref().is_some_and(|(asked, ..)| [scope, Scope::EachMove].contains(asked)) {
            return None;
        }
        let mut question = Question::about(self.position.as_ref()?, time)?;
        self.countdown.remind(&mut question);
        (self.asked, self.answer) = (Some((scope, question.clone(), Search::of(&question))), None);
        Some(Job::Analysis(question, scope))
    }

    pub(crate) fn receive(&mut self, analysis: Option<Analysis>) {
        let asked = self.asked.as_ref().zip(analysis);
        self.answer = Some(asked.map(|((_, question, _), it)| self.countdown.take(question, it)));
    }

    /// The move that a hint or the overlay shows.
    pub(crate) fn advice(&self) -> Option<Cell> {
        Some(self.shown_hint().or(self.shown_values())?.best)
    }

    /// The same for `view`, the first time that one does.
    pub(crate) fn new_advice(&mut self, view: &View) -> Option<Cell> {
        let best = self.advice()?;
        let is_new = self.position.as_ref() == Some(view) && !self.is_noted;
        self.is_noted |= is_new;
        is_new.then_some(best)
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.position.is_some() && (self.hint || self.values) && self.answer.is_none()
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.answer.as_ref()?.as_ref()
    }

    pub(crate) fn shown_hint(&self) -> Option<&Analysis> {
        self.analysis().filter(|_| self.hint)
    }

    /// The analysis of every move, if the overlay is on and ready.
    pub(crate) fn shown_values(&self) -> Option<&Analysis> {
        self.analysis().filter(|_| self.values)
    }
}
