//! Which keys work now, and the rows of the dialog of progress.

use tictactoe_domain::{Engine, LinkStatus};

use super::viewer::Viewer;
use super::{Mode, Model};
use crate::report::progress_lines;
use crate::screen::input::keys::{self, Binding, Context};
use crate::screen::input::{Branch, Command};
use crate::screen::layout::dialog_room;
use crate::session::{Action, CurrentGame};
use crate::study::StudyAction;
use crate::text;

const PROGRESS_WIDTH: u16 = 76;

impl<E: Engine> Model<E> {
    /// The keys of `context` that can do something in this game.
    pub(crate) fn bindings(&self, context: Context) -> Vec<&'static Binding> {
        let (session, is_lobby) = (&self.session, matches!(self.mode, Mode::Lobby(_)));
        let works = |binding: &&Binding| match (binding.command, context) {
            (command, _) if command.is_aid() && session.is_unaided() => false,
            (Command::Do(Action::Suggested), _) => self.suggestion().is_some(),
            (Command::Do(Action::Redo), _) => session.can_rewind(),
            (Command::Do(Action::Choose(choice)), _) => {
                session.record().is_some_and(|it| it.due_choices().contains(&choice))
            }
            (Command::Do(action @ Action::OfferDraw), _) => session.is_possible(action),
            (Command::Invitation | Command::Copy, _) => session.invitation().is_some(),
            (Command::NewGame, Context::Link) => is_lobby,
            (Command::Close, Context::Link) => !is_lobby,
            // Its key is the answer no.
            (Command::NewGame, _) => self.asked().is_none(),
            (Command::Puzzles, _) => self.offers_puzzles(),
            (Command::Progress, _) => self.training.trainer.is_some(),
            (Command::Do(Action::Undo), Context::PuzzleOver) => self.previewed() > 0,
            (
                Command::GoOn | Command::NextGame | Command::FiveInARow | Command::PlayComputer,
                _,
            ) => self.quick_start(binding.command).is_some(),
            (Command::TryAgain, _) => self.viewer().and_then(Viewer::topic).is_some(),
            (Command::Show(branch), _) => self.viewer().is_some_and(|it| self.offers(it, branch)),
            // A study that the program opened on has nothing to go back to.
            (Command::Close, Context::Study) => {
                session.game().is_some() || !self.waiting.is_empty()
            }
            (Command::Save, _) => self.files.is_some(),
            (Command::BackToStudy, _) => !self.waiting.is_empty(),
            (
                Command::Accept | Command::Values | Command::Do(Action::Resign | Action::Hint),
                Context::Playing,
            ) => self.live().is_none_or(CurrentGame::has_person),
            _ => true,
        };
        keys::bindings(context).filter(works).collect()
    }

    /// While the analysis is on, the digits are for its lines.
    fn offers(&self, viewer: &Viewer, branch: Branch) -> bool {
        let has_line = match viewer.focus().filter(|_| viewer.exercise.is_none()) {
            Some(focus) => branch == Branch::Better || focus.line(branch).len() > 1,
            None => branch == Branch::Better && viewer.exercise.is_some(),
        };
        has_line && !self.analysis.is_on
    }

    /// Whether `command`, which [works](Self::bindings) in this game, would do anything just now.
    pub(crate) fn is_ready(&self, command: Command) -> bool {
        let (session, viewer) = (&self.session, self.viewer());
        let game = viewer.map(|viewer| viewer.study.game()).or(session.record());
        let has_moves = game.is_some_and(|record| !record.moves().is_empty());
        match command {
            Command::Move(steps, _)
                if let Some(attempt) = self.attempt().filter(|_| self.cursor().is_none()) =>
            {
                (1..=attempt.preview().len())
                    .contains(&self.previewed().saturating_add_signed(steps))
            }
            _ if self.attempt().is_some() => true,
            Command::Numbers => has_moves && self.has_room_for_numbers(),
            Command::Do(Action::Hint) | Command::Values => self.open_position().is_some(),
            Command::Watch(_) | Command::Autoplay => has_moves,
            Command::Study(StudyAction::Undo) if viewer.is_some_and(|it| it.is_pasted) => true,
            Command::Follow(..) => self.analysis.is_on,
            Command::Move(steps, 0) if steps != 0 => viewer.is_none_or(|it| it.study.plies().1 > 0),
            Command::Study(action) => viewer.is_some_and(|it| it.study.is_possible(action)),
            Command::Do(Action::Review) => {
                viewer.map_or(has_moves, |it| it.review.plies() < it.study.game().moves().len())
            }
            Command::NextLesson => viewer.is_some_and(|it| match it.topic() {
                Some(topic) => it.next_lesson().is_some_and(|ply| ply != topic.ply),
                None => it.next_lesson().is_some() && !it.study.place().is_in_variation(),
            }),
            Command::Accept if viewer.is_some() => self.open_position().is_some(),
            // A variation's own keys need the room.
            Command::NextMark(_) if viewer.is_some_and(|it| it.study.place().is_in_variation()) => {
                false
            }
            Command::NextMark(is_forward) => viewer.and_then(|r| r.next_mark(is_forward)).is_some(),
            Command::PlayOn | Command::Opponent => viewer.and_then(Viewer::playable).is_some(),
            Command::Accept => !session.link().is_some_and(LinkStatus::is_closed),
            Command::Do(action) => session.is_possible(action),
            _ => true,
        }
    }

    /// The rows of the dialog of progress, each with whether it is a heading.
    pub(crate) fn progress_rows(&self) -> Vec<(String, bool)> {
        let width = usize::from(dialog_room(self.viewport.area).width.min(PROGRESS_WIDTH));
        let problem = match &self.training.progress {
            Some(Ok(progress)) => return progress_lines(progress, width, [' ', '▄', '█']),
            Some(Err(cause)) => text::sentence(cause),
            None => "Reading the log...".into(),
        };
        textwrap::wrap(&problem, width).into_iter().map(|row| (row.into(), false)).collect()
    }
}
