//! Work that may take longer than a frame, and so runs off the screen's thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tictactoe_domain::{
    Analysis, Archive, Cancel, Cell, Computer, Level, PastGame, Question, Scope, View,
};

use crate::mistake::{Mistake, mistakes_in};

/// What jobs are run on.
pub(crate) struct Workers {
    pub(crate) computer: Arc<dyn Computer>,
    /// A read cannot be stopped. The lock keeps those that are no longer wanted from piling up.
    pub(crate) archive: Mutex<Option<Arc<dyn Archive>>>,
}

pub(crate) enum Job {
    Move(Question, Level),
    Analysis(Question, Scope),
    Mistakes(Vec<View>, Duration, Cancel),
    Page { skip: usize, count: usize, cancel: Cancel },
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Move(Option<Cell>),
    Analysis(Option<Analysis>),
    Mistakes(Vec<Mistake>),
    Page(Result<Vec<PastGame>, String>),
}

impl Job {
    /// The answer, with the flag that tells whether it is still wanted.
    pub(crate) fn run(self, workers: &Workers) -> (Answer, Cancel) {
        let computer = &*workers.computer;
        match self {
            Self::Page { skip, count, cancel } => {
                let archive = workers.archive.lock().unwrap_or_else(PoisonError::into_inner);
                let archive = archive.as_ref().filter(|_| !cancel.is_cancelled());
                let page = archive.map_or(Ok(Vec::new()), |archive| archive.page(skip, count));
                (Answer::Page(page.map_err(|error| error.to_string())), cancel)
            }
            Self::Move(question, level) => {
                (Answer::Move(computer.choose(&question, level)), question.cancel)
            }
            Self::Analysis(question, scope) => {
                (Answer::Analysis(computer.analyze(&question, scope)), question.cancel)
            }
            Self::Mistakes(views, time, cancel) => {
                (Answer::Mistakes(mistakes_in(&views, computer, time, &cancel)), cancel)
            }
        }
    }
}
