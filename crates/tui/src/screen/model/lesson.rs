//! The marked move that a study is looking at, and the place in its two lines.

use tictactoe_domain::{Cell, Effect, Judgement, Mark, Player, Step};

use super::exercise::Stage;
use super::viewer::{Tool, Viewer};
use crate::lesson::lessons;
use crate::screen::input::Branch;
use crate::session::only_person;
use crate::study::moves_after;

pub(crate) struct Focus<'a> {
    pub(crate) judged: &'a Judgement,
    pub(crate) mark: &'a Mark,
    /// The line that is being stepped through, and how many of its moves are on the board.
    pub(crate) step: Option<(Branch, usize)>,
}

impl<'a> Focus<'a> {
    fn on(judged: &'a Judgement) -> Option<Self> {
        Some(Self { judged, mark: judged.mark.as_ref()?, step: None })
    }

    /// From the position before the move.
    pub(crate) fn line(&self, branch: Branch) -> Vec<Cell> {
        let reply = self.mark.played.iter().skip(1).map(|effect| effect.cell);
        match branch {
            Branch::Played => [self.judged.cell].into_iter().chain(reply).collect(),
            Branch::Better => self.mark.line.clone(),
        }
    }

    /// Who made the move in sight, and what it does.
    pub(crate) fn last_move(&self) -> Option<(Player, Effect)> {
        let (branch, shown) = self.step?;
        let effects = if branch == Branch::Played { &self.mark.played } else { &self.mark.instead };
        let effect = effects.get(shown - 1).cloned();
        let player = [self.judged.player.opponent(), self.judged.player][shown % 2];
        Some((player, effect.or_else(|| Some(Effect::new(*self.line(branch).get(shown - 1)?)))?))
    }

    fn along(self, moves: &[Cell]) -> Option<Self> {
        let mut branches = [Branch::Played, Branch::Better].into_iter();
        let branch = branches.find(|&it| !moves.is_empty() && self.line(it).starts_with(moves))?;
        Some(Self { step: Some((branch, moves.len())), ..self })
    }
}

impl Viewer {
    /// The moves of the variation in sight, if it is one.
    fn variation(&self) -> Option<&[Cell]> {
        let (place, start) = (self.study.place(), self.study.game().clone().truncated(self.ply()));
        moves_after(&start, &place.record).filter(|_| place.is_in_variation())
    }

    /// The review's mark on the move in sight, or the one whose line is in sight.
    pub(crate) fn focus(&self) -> Option<Focus<'_>> {
        (self.tool == Tool::Step).then_some(())?;
        if self.study.place().is_in_variation() {
            return Focus::on(self.review.judgement(self.ply() + 1)?)?.along(self.variation()?);
        }
        let is_move = matches!(self.study.node().step, Step::Move(..));
        Focus::on(self.review.judgement(self.ply()).filter(|_| is_move && self.exercise.is_none())?)
    }

    /// The same for a wrong try, while it or its answer is in sight.
    pub(crate) fn refutation(&self) -> Option<Focus<'_>> {
        let Stage::Wrong(judged) = &self.exercise.as_ref()?.stage else { return None };
        Focus::on(judged)?.along(self.variation()?)
    }

    /// Whether the position in sight is still that of the exercise, of its try, or of the answer to that.
    pub(crate) fn is_at_exercise(&self) -> bool {
        let Some(exercise) = self.exercise.as_ref().filter(|_| self.tool == Tool::Step) else {
            return false;
        };
        let moves = self.variation().unwrap_or_default();
        self.ply() + 1 == exercise.judged.ply
            && (moves == exercise.tried().as_slice() || self.refutation().is_some())
    }

    /// The plies of the lessons, once they will change no more.
    pub(crate) fn lessons(&self) -> Vec<usize> {
        let review = self.review.result.as_ref().filter(|_| self.review.is_final);
        let lessons = review.map(|review| lessons(review, only_person(self.study.game())));
        lessons.into_iter().flatten().map(|judged| judged.ply).collect()
    }

    /// The move that a lesson or an exercise in sight is about.
    pub(crate) fn topic(&self) -> Option<&Judgement> {
        self.exercise.as_ref().map(|it| &it.judged).or_else(|| Some(self.focus()?.judged))
    }

    /// The one after that in sight, or else the first.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        let (lessons, topic) = (self.lessons(), self.topic().map(|judged| judged.ply));
        let mut later = lessons.iter().skip_while(|&&ply| Some(ply) != topic).skip(1);
        later.next().or(lessons.first()).copied()
    }

    /// The nearest marked move after the one in sight, or before it.
    pub(crate) fn next_mark(&self, is_forward: bool) -> Option<usize> {
        let is_marked =
            |&ply: &usize| self.review.judgement(ply).is_some_and(|it| it.mark.is_some());
        let topic = self.topic().map(|judged| judged.ply);
        let (ply, is_past) = (self.ply(), self.study.place().is_in_variation());
        match is_forward {
            true => (topic.unwrap_or(ply) + 1..=self.review.plies()).find(is_marked),
            false => (0..topic.unwrap_or(ply + usize::from(is_past))).rfind(is_marked),
        }
    }
}
