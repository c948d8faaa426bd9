//! The list of past games, which loads a page at a time as the choice nears its end.

use tictactoe_domain::{Archive, PastGame};

const PAGE: usize = 100;

#[derive(Default)]
pub(crate) struct Games {
    /// Newest first.
    pub(crate) loaded: Vec<PastGame>,
    pub(crate) chosen: usize,
    /// Why there are no more games.
    pub(crate) problem: Option<String>,
    complete: bool,
}

impl Games {
    pub(crate) fn load(&mut self, archive: Option<&dyn Archive>) {
        if self.complete || self.chosen + PAGE / 2 < self.loaded.len() {
            return;
        }
        let page = archive.map_or(Ok(Vec::new()), |archive| archive.page(self.loaded.len(), PAGE));
        let page = page.unwrap_or_else(|error| {
            self.problem = Some(error.to_string());
            Vec::new()
        });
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
