//! Work for the computer, which runs off the screen's thread.

use std::time::Duration;

use tictactoe_domain::{Analysis, Cancel, Cell, Computer, Level, Question, Scope, View};

use crate::mistake::{Mistake, mistakes_in};

pub(crate) enum Job {
    Move(Question, Level),
    Analysis(Question, Scope),
    Mistakes(Vec<View>, Duration, Cancel),
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Move(Option<Cell>),
    Analysis(Option<Analysis>),
    Mistakes(Vec<Mistake>),
}

impl Job {
    /// The answer, with the flag that tells whether it is still wanted.
    pub(crate) fn run(self, computer: &dyn Computer) -> (Answer, Cancel) {
        match self {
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
