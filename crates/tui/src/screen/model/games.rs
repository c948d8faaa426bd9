//! The list of past games, which loads a page at a time as the choice nears its end.

use tictactoe_domain::PastGame;

use super::job::Job;
use crate::session::Search;

const PAGE: usize = 100;

#[derive(Default)]
pub(crate) struct Games {
    /// Newest first.
    pub(crate) loaded: Vec<PastGame>,
    pub(crate) chosen: usize,
    /// Why there are no more games.
    pub(crate) problem: Option<String>,
    complete: bool,
    /// How many games the archive has given.
    passed: usize,
    request: Option<Search>,
}

impl Games {
    /// The request for the next page, if that is wanted and not yet asked for.
    pub(crate) fn job(&mut self) -> Option<Job> {
        if self.complete || self.is_loading() || self.chosen + PAGE / 2 < self.loaded.len() {
            return None;
        }
        let cancel = self.request.insert(Search::default()).flag();
        Some(Job::Page { skip: self.passed, count: PAGE, cancel })
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.request.is_some()
    }

    /// Whether it is known that there are no games.
    pub(crate) fn is_empty(&self) -> bool {
        self.complete && self.loaded.is_empty()
    }

    pub(crate) fn receive(&mut self, page: Result<Vec<PastGame>, String>) {
        let page = page.map_err(|problem| self.problem = Some(problem)).unwrap_or_default();
        (self.request, self.passed) = (None, self.passed + page.len());
        self.complete = page.len() < PAGE;
        // Games that were logged since the last page push some of it into this one.
        let known = |game: &PastGame| self.loaded.iter().any(|loaded| loaded.id == game.id);
        let new: Vec<PastGame> = page.into_iter().filter(|game| !known(game)).collect();
        self.loaded.extend(new);
    }

    pub(crate) fn choose(&mut self, index: usize) {
        if !self.loaded.is_empty() {
            (self.chosen, self.problem) = (index.min(self.loaded.len() - 1), None);
        }
    }

    pub(crate) fn chosen_game(&self) -> Option<&PastGame> {
        self.loaded.get(self.chosen)
    }
}
