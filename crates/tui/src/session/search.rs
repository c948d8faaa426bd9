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
