//! Work that may take longer than a frame, and so runs off the screen's thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tictactoe_domain::{
    Analysis, Archive, Attempted, Cancel, Cell, Chance, Computer, Judgement, Name, PastGame,
    Progress, Puzzle, Question, Record, Review, Scope, Trainer, Value, Verdict, View,
};

use crate::mistake::review_by_analysis;
use crate::session::{Decision, Task, Try};

/// Short enough for the first analysis to seem to come at once.
const FIRST_ROUND: Duration = Duration::from_millis(25);

/// What jobs are run on.
pub(crate) struct Workers {
    pub(crate) computer: Arc<dyn Computer>,
    /// A read cannot be stopped. The lock keeps those that are no longer wanted from piling up.
    pub(crate) archive: Mutex<Option<Arc<dyn Archive>>>,
}

pub(crate) enum Job {
    Task(Task),
    Analysis(Question, Scope),
    Deepening(Question),
    Review { record: Record, views: Vec<View>, time: Duration, cancel: Cancel },
    Try { record: Record, better: Cell, time: Duration, cancel: Cancel },
    Page { skip: usize, count: usize, cancel: Cancel },
    Verdict(Try),
    Trainer(Arc<dyn Trainer>, TrainerJob, Cancel),
}

pub(crate) enum TrainerJob {
    Progress(Option<Name>),
    Missed(Record),
    Next(Option<Name>, Vec<Attempted>),
}

impl TrainerJob {
    fn run(self, trainer: &dyn Trainer, cancel: &Cancel) -> Answer {
        match self {
            Self::Progress(player) => Answer::Progress(
                trainer.progress(player.as_ref()).map(Box::new).map_err(|error| error.to_string()),
            ),
            Self::Missed(game) => Answer::Missed(trainer.puzzles_in(&game, cancel)),
            Self::Next(player, given) => {
                let mut remarks = Vec::new();
                let puzzle = trainer
                    .next_puzzle(player.as_ref(), &given, cancel, &mut |it| remarks.push(it));
                Answer::Puzzle(puzzle.map(Box::new), remarks)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Decision(Option<Decision>),
    Analysis(Option<Box<Analysis>>),
    /// These two come with whether they are the last.
    Deeper(Option<Box<Analysis>>, bool),
    Review(Review, bool),
    Try(Option<Box<Judgement>>),
    Page(Result<Vec<PastGame>, String>),
    Verdict(Option<Verdict>),
    Progress(Result<Box<Progress>, String>),
    Missed(Vec<Puzzle>),
    /// With the trainer's remarks.
    Puzzle(Option<Box<Puzzle>>, Vec<String>),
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
            Self::Verdict(tried) => (Answer::Verdict(tried.judge(computer)), tried.cancel),
            Self::Trainer(trainer, job, cancel) => (job.run(&*trainer, &cancel), cancel),
            Self::Task(task) => (Answer::Decision(task.run(computer)), task.question.cancel),
            Self::Analysis(question, scope) => (
                Answer::Analysis(computer.analyze(&question, scope).map(Box::new)),
                question.cancel,
            ),
            Self::Deepening(question) => {
                let cancel = question.cancel.clone();
                let progress = |analysis| {
                    early((Answer::Deeper(Some(Box::new(analysis)), false), cancel.clone()))
                };
                (Answer::Deeper(deepen(computer, question, progress).map(Box::new), true), cancel)
            }
            Self::Try { record, better, time, cancel } => (
                Answer::Try(computer.judge_move(&record, better, time, &cancel).map(Box::new)),
                cancel,
            ),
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

/// Asks again and again with twice the time, up to a proof or the question's own time. A computer that
/// keeps its table goes on from where it was. `progress` gets no analysis that is shallower than the last.
fn deepen(
    computer: &dyn Computer,
    mut question: Question,
    progress: impl Fn(Analysis),
) -> Option<Analysis> {
    let (began, longest) = (Instant::now(), question.time);
    let (mut round, mut deepest) = (FIRST_ROUND, None::<Analysis>);
    loop {
        question.time = round.min(longest.saturating_sub(began.elapsed()));
        let analysis = computer.analyze(&question, Scope::Deep)?;
        if analysis.value != Value::Unknown {
            return Some(analysis);
        }
        if deepest.as_ref().is_none_or(|deepest| analysis.depth >= deepest.depth) {
            progress(deepest.insert(analysis).clone());
        }
        if question.time < round || question.cancel.is_cancelled() {
            return deepest;
        }
        round *= 2;
    }
}
