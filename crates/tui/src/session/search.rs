use tictactoe_domain::{Cancel, Question};

/// A search that is under way. Dropping this cancels it, and the answer of a cancelled search is
/// thrown away. So an answer is never applied to another position.
#[derive(Default)]
pub(crate) struct Search(Cancel);

impl Search {
    pub(crate) fn of(question: &Question) -> Self {
        Self(question.cancel.clone())
    }

    pub(crate) fn flag(&self) -> Cancel {
        self.0.clone()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// A game and the search for its next move. The only way to change the game drops the search.
pub(crate) struct SearchedGame<G> {
    game: G,
    search: Option<Search>,
}

impl<G> SearchedGame<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, search: None }
    }

    pub(crate) fn get(&self) -> &G {
        &self.game
    }

    pub(crate) fn change(&mut self) -> &mut G {
        self.search = None;
        &mut self.game
    }

    pub(crate) fn search(&mut self) -> &mut Option<Search> {
        &mut self.search
    }
}
