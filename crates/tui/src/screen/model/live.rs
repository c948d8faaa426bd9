//! The analysis that keeps deepening while a study's position stays.

use std::time::Duration;

use tictactoe_domain::{Analysis, Candidate, Chance, Question, View};

use super::job::Job;
use crate::session::Search;

/// After this it stops, so that a study that is left open does not keep the machine busy.
const LONGEST: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct LiveAnalysis {
    /// It stays on from move to move.
    pub(crate) is_on: bool,
    position: Option<View>,
    search: Option<Search>,
    /// The deepest so far.
    pub(crate) result: Option<Analysis>,
    pub(crate) is_done: bool,
}

impl LiveAnalysis {
    /// Forgets all about any position but `view`, and about that too while it is off.
    pub(crate) fn follow(&mut self, view: Option<&View>) {
        let view = view.filter(|_| self.is_on);
        if self.position.as_ref() != view {
            *self = Self { is_on: self.is_on, position: view.cloned(), ..Self::default() };
        }
    }

    pub(crate) fn job(&mut self) -> Option<Job> {
        let question =
            Question::about(self.position.as_ref().filter(|_| self.search.is_none())?, LONGEST)?;
        self.search = Some(Search::of(&question));
        Some(Job::Deepening(question))
    }

    pub(crate) fn receive(&mut self, mut analysis: Option<Analysis>, is_done: bool) {
        if let Some(Analysis { best, value, proof, candidates, .. }) = &mut analysis {
            // Another computer may name its best move alone.
            if candidates.is_empty() {
                candidates.push(Candidate::new(*best, Chance::of(*value)));
            }
            if proof.first() == Some(&candidates[0].cell) {
                candidates[0].line.clone_from(proof);
            }
        }
        (self.result, self.is_done) = (analysis.or(self.result.take()), is_done);
    }

    /// The best moves, each with all that is known of its line.
    pub(crate) fn candidates(&self) -> &[Candidate] {
        self.result.as_ref().map_or(&[], |analysis| &analysis.candidates)
    }
}
