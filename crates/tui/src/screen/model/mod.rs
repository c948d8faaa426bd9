//! All that the screen shows.

mod coach;
mod dialog;
mod exercise;
mod games;
mod help;
mod help_taken;
mod job;
mod lesson;
mod live;
mod new_game;
mod offered;
mod preview;
mod review;
mod start;
mod text_field;
mod training;
mod viewer;
mod viewport;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use tictactoe_domain::{
    Cell, Engine, Forbidden, LinkStatus, PastGame, Progress, Record, Request, Size, StudyFiles,
    View,
};

use self::coach::Coach;
pub(crate) use self::dialog::{Dialog, Next, Saving, StudyDialog};
pub(crate) use self::exercise::{Exercise, Stage};
pub(crate) use self::games::{Games, MOST_SEARCHED};
pub(crate) use self::help::Help;
use self::help_taken::HelpTaken;
pub(crate) use self::job::{Answer, Job, Workers};
pub(crate) use self::lesson::Focus;
pub(crate) use self::live::LiveAnalysis;
pub(crate) use self::new_game::{NewGame, Place, level_in};
pub(crate) use self::preview::Preview;
pub(crate) use self::review::GameReview;
pub(crate) use self::text_field::TextField;
pub(crate) use self::training::Training;
pub(crate) use self::viewer::{Tie, Tool, Viewer};
use self::viewport::Viewport;
use crate::look::Look;
use crate::screen::input::keys::Context;
use crate::screen::input::{Command, Repeats};
use crate::screen::layout::Areas;
use crate::session::{Attempt, CurrentGame, PuzzleStage, Session, Suggestion};
use crate::text::clock;

/// What the board shows, and so what the keys do.
pub(crate) enum Mode {
    /// A link waits for its first game. This one stands behind the invitation.
    Lobby(Box<(Record, View)>),
    /// The session's game.
    Play,
    /// The session's attempt at a puzzle, with any moves that are only shown.
    Puzzle(Option<Box<Preview>>),
    /// A game to step through and to try moves in. The session's game, if there is one, waits behind it.
    Study(Box<Viewer>),
}

pub(crate) struct Model<E: Engine> {
    pub(crate) session: Session<E>,
    pub(crate) mode: Mode,
    /// Studies that are out of sight. The player comes back to the last.
    pub(crate) waiting: VecDeque<Box<Viewer>>,
    pub(crate) files: Option<Rc<dyn StudyFiles>>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) coach: Coach,
    pub(crate) analysis: LiveAnalysis,
    pub(crate) help_taken: HelpTaken,
    pub(crate) training: Training,
    pub(crate) look: Look,
    pub(crate) viewport: Viewport,
    pub(crate) shows_numbers: bool,
    pub(crate) repeats: Repeats,
    /// The game that was played last before this run, until another is played.
    pub(crate) last_visit: Option<PastGame>,
    /// Whether the game or the link is still the one that the program opened on.
    pub(crate) is_first_game: bool,
    /// Whether the player has been told of work that an earlier run rescued.
    pub(crate) knows_of_rescue: bool,
    /// The reply to the last command.
    pub(crate) note: Option<String>,
    pub(crate) warning: Option<String>,
    pub(crate) ticks: usize,
    /// The ticks for which the computer waits before its move, so that people can follow its games.
    pub(crate) pause: usize,
}

impl<E: Engine> Model<E> {
    /// It shows nothing until it is [opened](Self::open).
    pub(crate) fn new(session: Session<E>, training: Training, look: Look) -> Self {
        Self {
            session,
            mode: Mode::Play,
            waiting: VecDeque::new(),
            files: None,
            dialog: None,
            coach: Coach::default(),
            analysis: LiveAnalysis::default(),
            help_taken: HelpTaken::default(),
            training,
            look,
            viewport: Viewport::new(),
            shows_numbers: false,
            repeats: Repeats::default(),
            last_visit: None,
            is_first_game: true,
            knows_of_rescue: false,
            note: None,
            warning: None,
            ticks: 0,
            pause: 0,
        }
    }

    /// The session's game, if it is in sight.
    pub(crate) fn live(&self) -> Option<&CurrentGame<E::Game>> {
        self.session.game().filter(|_| matches!(self.mode, Mode::Play))
    }

    /// The session's attempt, if it is in sight.
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        self.session.attempt().filter(|_| matches!(self.mode, Mode::Puzzle(_)))
    }

    /// How many moves of that attempt's preview are on the board.
    pub(crate) fn previewed(&self) -> usize {
        if let Mode::Puzzle(Some(preview)) = &self.mode { preview.shown } else { 0 }
    }

    /// The mode that shows the session's game.
    pub(crate) fn game_mode(&self) -> Mode {
        if self.session.attempt().is_some() { Mode::Puzzle(None) } else { Mode::Play }
    }

    pub(crate) fn viewer(&self) -> Option<&Viewer> {
        if let Mode::Study(viewer) = &self.mode { Some(viewer) } else { None }
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.viewer()?.exercise.as_ref()
    }

    /// How many studies have work that is not saved.
    pub(crate) fn unsaved(&self) -> usize {
        let all = self.viewer().into_iter().chain(self.waiting.iter().map(|viewer| &**viewer));
        all.filter(|viewer| viewer.study.is_unsaved()).count()
    }

    /// The game in sight.
    pub(crate) fn shown(&self) -> Option<(&Record, &View)> {
        match &self.mode {
            Mode::Lobby(game) => Some((&game.0, &game.1)),
            Mode::Puzzle(Some(preview)) => Some((&preview.record, &preview.view)),
            Mode::Play | Mode::Puzzle(None) => {
                self.session.game().map(|game| (game.record(), game.view()))
            }
            Mode::Study(viewer) => Some((&viewer.study.place().record, &viewer.study.place().view)),
        }
    }

    /// The position in sight, if somebody is to move in it.
    pub(crate) fn open_position(&self) -> Option<&View> {
        match self.viewer() {
            Some(viewer) => viewer.study.place().open_position(),
            None => self.shown().map(|(_, view)| view).filter(|it| it.status().to_move().is_some()),
        }
    }

    /// Whether a study is in sight, with its analysis on.
    pub(crate) fn is_analyzing(&self) -> bool {
        self.analysis.is_on && self.viewer().is_some()
    }

    pub(crate) fn cursor(&self) -> Option<Cell> {
        let contexts =
            [Context::Playing, Context::Cursor, Context::SetUp, Context::Exercise, Context::Puzzle];
        contexts.contains(&self.board_context()).then_some(self.viewport.cursor)
    }

    /// `None` while the terminal is too small.
    pub(crate) fn areas(&self) -> Option<Areas> {
        let Viewport { area, scroll, .. } = self.viewport;
        let has_lessons = matches!(self.mode, Mode::Study(_) | Mode::Puzzle(_));
        let of = if has_lessons { Areas::of_study } else { Areas::of };
        of(area, self.shown()?.0.rules().size(), scroll)
    }

    /// What the other player has asked for, while an answer can still reach them.
    pub(crate) fn asked(&self) -> Option<Request> {
        self.session.asked().filter(|_| !self.session.link().is_some_and(LinkStatus::is_closed))
    }

    /// The cell under the pointer, unless a dialog is in the way.
    pub(crate) fn hovered(&self) -> Option<Cell> {
        self.areas()?.board.cell_at(self.viewport.pointer.filter(|_| self.dialog.is_none())?)
    }

    /// The forbidden cell to explain: the one under the pointer, or under the cursor of whoever it is
    /// forbidden to.
    pub(crate) fn explained(&self) -> Option<&Forbidden> {
        let is_in_turn = self.live().is_none_or(CurrentGame::is_persons_turn);
        let mut cells = self.hovered().into_iter().chain(self.cursor().filter(|_| is_in_turn));
        let forbidden = self.shown()?.1.forbidden();
        cells.find_map(|cell| forbidden.iter().find(|it| it.cell == cell))
    }

    pub(crate) fn has_room_for_numbers(&self) -> bool {
        let cell = self.areas().and_then(|areas| areas.board.cells().next());
        cell.is_some_and(|(_, inside)| inside.width >= 3)
    }

    /// The game that `command` would start. There is none once anything has been played, nor where
    /// it would leave a friend.
    pub(crate) fn quick_start(&self, command: Command) -> Option<Record> {
        let game = self.live().filter(|game| game.is_fresh() && self.session.link().is_none())?;
        let progress = if command == Command::NextGame {
            self.offer()
        } else {
            self.training.known_progress()
        };
        start::quick_start(command, game.record(), self.last_visit.as_ref(), progress)
    }

    /// What is next for a returning player, until they begin anything.
    pub(crate) fn offer(&self) -> Option<&Progress> {
        self.training.known_progress().filter(|_| self.is_first_game)
    }

    /// Whether going to the puzzles would leave no game halfway.
    pub(crate) fn offers_puzzles(&self) -> bool {
        self.training.trainer.is_some()
            && self.live().is_some_and(|game| game.is_over() || game.record().moves().is_empty())
    }

    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        self.live().and(self.session.suggestion())
    }

    /// Whether the keys 1 to 9 place a mark.
    pub(crate) fn has_digit_keys(&self) -> bool {
        matches!(self.board_context(), Context::Playing | Context::Exercise | Context::Puzzle)
            && self.shown().is_some_and(|(record, _)| record.rules().size() == Size::default())
    }

    /// The keys of the board, which an open dialog overrides.
    pub(crate) fn board_context(&self) -> Context {
        match self.live() {
            Some(game) if game.is_over() => Context::Over,
            Some(game) if game.is_persons_turn() && !game.record().due_choices().is_empty() => {
                Context::Choosing
            }
            Some(_) => Context::Playing,
            None if let Some(attempt) = self.attempt() => match attempt.stage {
                PuzzleStage::Asking | PuzzleStage::Judging(_) => Context::Puzzle,
                PuzzleStage::Wrong(_) => Context::WrongMove,
                PuzzleStage::Solved | PuzzleStage::Shown => Context::PuzzleOver,
            },
            None => match self.viewer().map(|viewer| viewer.tool) {
                _ if self.exercise().is_some_and(|it| it.tried().is_none()) => Context::Exercise,
                Some(Tool::Cursor) => Context::Cursor,
                Some(Tool::SetUp(_)) => Context::SetUp,
                _ => Context::Study,
            },
        }
    }

    pub(crate) fn context(&self) -> Context {
        match self.dialog {
            Some(Dialog::NewGame(ref form)) if form.is_proposal() => Context::Proposal,
            Some(Dialog::NewGame(_)) => Context::NewGame,
            Some(Dialog::Games(_)) => Context::Games,
            Some(Dialog::ConfirmResign) => Context::Resign,
            Some(Dialog::ConfirmLeave(_)) => Context::Leave,
            Some(Dialog::Help(_)) => Context::Help,
            Some(Dialog::Progress(_)) => Context::Progress,
            Some(Dialog::Link) => Context::Link,
            Some(Dialog::Join(..)) => Context::Join,
            Some(Dialog::Study(StudyDialog::Comment(_))) => Context::Comment,
            Some(Dialog::Study(StudyDialog::Save(_))) => Context::Save,
            Some(Dialog::Study(StudyDialog::ConfirmReplace(..))) => Context::Replace,
            Some(Dialog::Study(StudyDialog::ConfirmQuit)) => Context::Unsaved,
            Some(Dialog::Study(StudyDialog::Opponent(..))) => Context::Opponent,
            Some(Dialog::Prompt(_)) | None => self.board_context(),
        }
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.live().is_some_and(CurrentGame::is_computers_turn)
    }

    /// Whether a best-of that no person plays in is between two games.
    pub(crate) fn awaits_next_game(&self) -> bool {
        let is_between = |game: &CurrentGame<_>| {
            game.is_over() && !game.has_person() && game.score().is_undecided()
        };
        self.dialog.is_none() && self.live().is_some_and(is_between)
    }

    /// Whether the picture changes by itself, and so needs ticks.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_computers_turn()
            || self.awaits_next_game()
            || self.coach.is_thinking()
            || self.viewer().is_some_and(Viewer::is_playing)
    }

    /// How long until a clock in sight shows another time.
    pub(crate) fn until_clock_changes(&self) -> Option<Duration> {
        self.live()?.running_time().map(clock::until_change)
    }

    /// The jobs that should be under way and are not yet.
    pub(crate) fn jobs(&mut self) -> Vec<Job> {
        let for_game = match &mut self.mode {
            Mode::Study(viewer) => {
                let settings = &self.session.settings;
                let exercise = viewer.exercise.as_mut();
                let judging =
                    exercise.and_then(|it| it.job(viewer.study.game(), settings.think_time));
                judging.or_else(|| viewer.review.job(&settings.engine, settings.review_time()))
            }
            Mode::Puzzle(_) => self.session.begin_judging().map(Job::Verdict),
            Mode::Play if self.pause == 0 => self.session.begin_search().map(Job::Task),
            _ => None,
        };
        let page =
            if let Some(Dialog::Games(games)) = &mut self.dialog { games.job() } else { None };
        let advice = self.coach.job(self.session.settings.think_time);
        let training = self.training.jobs(&self.session);
        [self.analysis.job(), for_game, advice, page]
            .into_iter()
            .flatten()
            .chain(training)
            .collect()
    }
}
