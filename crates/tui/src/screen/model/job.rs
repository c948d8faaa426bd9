//! Work that may take longer than a frame, and so runs off the screen's thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tictactoe_domain::{
    Analysis, Archive, Cancel, Cell, Chance, Computer, Level, PastGame, Question, Record, Review,
    Scope, Thought, Value, View,
};

use crate::mistake::review_by_analysis;

/// What jobs are run on.
pub(crate) struct Workers {
    pub(crate) computer: Arc<dyn Computer>,
    /// A read cannot be stopped. The lock keeps those that are no longer wanted from piling up.
    pub(crate) archive: Mutex<Option<Arc<dyn Archive>>>,
}

pub(crate) enum Job {
    Move(Question, Level),
    Analysis(Question, Scope),
    Review { record: Record, views: Vec<View>, time: Duration, cancel: Cancel },
    Page { skip: usize, count: usize, cancel: Cancel },
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Move(Option<(Cell, Thought)>),
    Analysis(Option<Analysis>),
    /// With whether it is the final one.
    Review(Review, bool),
    Page(Result<Vec<PastGame>, String>),
}

impl Job {
    /// The answer, with the flag that tells whether it is still wanted. `early` gets rougher ones.
    pub(crate) fn run(
        self,
        workers: &Workers,
        early: impl Fn((Answer, Cancel)),
    ) -> (Answer, Cancel) {
        let computer = &*workers.computer;
        match self {
            Self::Page { skip, count, cancel } => {
                let archive = workers.archive.lock().unwrap_or_else(PoisonError::into_inner);
                let archive = archive.as_ref().filter(|_| !cancel.is_cancelled());
                let page = archive.map_or(Ok(Vec::new()), |archive| archive.page(skip, count));
                (Answer::Page(page.map_err(|error| error.to_string())), cancel)
            }
            Self::Move(question, level) => {
                (Answer::Move(computer.choose_with_thought(&question, level)), question.cancel)
            }
            Self::Analysis(question, scope) => {
                (Answer::Analysis(computer.analyze(&question, scope)), question.cancel)
            }
            Self::Review { record, views, time, cancel } => {
                let mut progress = |review| early((Answer::Review(review, false), cancel.clone()));
                let review = computer.review_game(&record, time, &cancel, &mut progress);
                let review = review.unwrap_or_else(|| {
                    // A few proved values among even ones would make a misleading chart.
                    let mut review = review_by_analysis(None, &views, computer, time, &cancel);
                    review.start = Chance::of(Value::Unknown);
                    review.moves.iter_mut().for_each(|judged| judged.chance = review.start);
                    review
                });
                (Answer::Review(review, true), cancel)
            }
        }
    }
}
