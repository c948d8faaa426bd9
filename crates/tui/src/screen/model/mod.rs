//! All that the screen shows.

mod coach;
mod dialog;
mod friend;
mod games;
mod job;
mod replay;
mod setup;
mod start;
mod text_field;
mod viewport;

use ratatui::layout::Rect;
use tictactoe_domain::{
    Cell, Engine, LinkState, PastGame, Record, Request, Role, Size, StartError, View,
};

use self::coach::Coach;
pub(crate) use self::dialog::Dialog;
pub(crate) use self::friend::{Alert, Friend};
pub(crate) use self::games::{Games, MOST_SEARCHED};
pub(crate) use self::job::{Answer, Job, Workers};
use self::replay::Replay;
pub(crate) use self::setup::{Place, Setup};
pub(crate) use self::text_field::TextField;
use self::viewport::Viewport;
use crate::config::Opening;
use crate::look::Look;
use crate::screen::input::keys::{self, Binding, Context};
use crate::screen::input::{Command, Repeats};
use crate::screen::layout::{Areas, dialog_room};
use crate::session::{Action, CurrentGame, SessionError, Settings, Suggestion};
use crate::{Error, text};

/// The ticks between the moves of a game that no person plays in.
pub(crate) const WATCHING_PACE: usize = 4;
const HELP_WIDTH: u16 = 44;

pub(crate) struct Model<E: Engine> {
    pub(crate) settings: Settings<E>,
    pub(crate) look: Look,
    /// The live game. There is none while a replay that the program opened on is watched.
    pub(crate) session: Option<CurrentGame<E::Game>>,
    /// It is dropped after the game, which is then on record when the friend is told.
    pub(crate) friend: Option<Friend>,
    /// Shown in place of the live game.
    pub(crate) replay: Option<Replay>,
    pub(crate) dialog: Option<Dialog>,
    /// The game that was played last before this run, until another is played.
    pub(crate) last_visit: Option<PastGame>,
    /// Whether the game is still the one that the program opened on.
    pub(crate) is_first_game: bool,
    pub(crate) coach: Coach,
    pub(crate) viewport: Viewport,
    pub(crate) shows_numbers: bool,
    pub(crate) repeats: Repeats,
    /// The reply to the last command.
    pub(crate) note: Option<String>,
    pub(crate) warning: Option<String>,
    pub(crate) ticks: usize,
    /// The ticks for which the computer waits before its move, so that people can follow its games.
    pub(crate) pause: usize,
}

impl<E: Engine> Model<E> {
    pub(crate) fn new(settings: Settings<E>, look: Look, opening: Opening) -> Result<Self, Error> {
        let mut model = Self {
            settings,
            look,
            session: None,
            friend: None,
            replay: None,
            dialog: None,
            last_visit: None,
            is_first_game: true,
            coach: Coach::default(),
            viewport: Viewport::new(),
            shows_numbers: false,
            repeats: Repeats::default(),
            note: None,
            warning: None,
            ticks: 0,
            pause: 0,
        };
        match opening {
            Opening::Play(record) => model.start(record)?,
            Opening::Replay(record) => model.watch(record, false)?,
            Opening::Link(role) => model.open_link(role)?,
        }
        model.is_first_game = true;
        model.refresh();
        Ok(model)
    }

    pub(crate) fn start(&mut self, next: Record) -> Result<(), StartError> {
        // The old game is left before the new one starts, so that observers hear of them in order.
        self.session.take().into_iter().for_each(|session| self.settings.leave(session));
        (self.friend, self.replay, self.dialog) = (None, None, None);
        if let Some(id) = next.continues().filter(|_| next.remote().is_some()) {
            self.note = Some(format!("At one keyboard now; to host it: tictactoe host {id}"));
        }
        self.is_first_game = false;
        self.viewport.cursor = next.rules().size().center();
        self.session = Some(self.settings.start(next)?);
        self.center();
        Ok(())
    }

    /// Leaves the game in play, unless the link cannot be opened.
    pub(crate) fn open_link(&mut self, role: Role) -> Result<(), Error> {
        let record =
            if let Role::Host { record, .. } = &role { record.clone() } else { Record::default() };
        let (view, link) = (self.settings.engine.review(&record)?, self.settings.open_link(role)?);
        (self.session, self.replay, self.dialog, self.last_visit) = (None, None, None, None);
        self.is_first_game = false;
        self.friend =
            Some(Friend { status: link.status(), link, lobby: Some((record, view)), alert: None });
        self.center();
        Ok(())
    }

    /// What the friend has asked for, and waits to hear about.
    pub(crate) fn asked(&self) -> Option<Request> {
        let status = &self.friend.as_ref()?.status;
        let (asker, request) = status.request.filter(|_| !status.is_closed())?;
        (self.session.as_ref()?.record().remote() == Some(asker)).then_some(request)
    }

    /// Whether hints, and all that leads to them, are off.
    pub(crate) fn is_unaided(&self) -> bool {
        let is_linked = self.friend.as_ref().is_some_and(|friend| {
            !friend.status.is_closed() || friend.status.state == LinkState::Replaced
        });
        is_linked && self.session.as_ref().is_none_or(CurrentGame::is_unaided)
    }

    fn lobby(&self) -> Option<(&Record, &View)> {
        self.friend.as_ref()?.lobby.as_ref().map(|(record, view)| (record, view))
    }

    pub(crate) fn watch(&mut self, record: Record, is_live: bool) -> Result<(), StartError> {
        self.replay = Some(Replay::new(&self.settings.engine, record, is_live)?);
        self.dialog = None;
        self.center();
        Ok(())
    }

    /// The game in sight.
    pub(crate) fn shown(&self) -> Option<(&Record, &View)> {
        let replayed = self.replay.as_ref().map(|replay| (&replay.record, replay.view()));
        replayed
            .or(self.session.as_ref().map(|session| (session.record(), session.view())))
            .or(self.lobby())
    }

    /// `None` while the terminal is too small.
    pub(crate) fn areas(&self) -> Option<Areas> {
        let areas =
            Areas::of(self.viewport.area, self.shown()?.0.rules().size(), self.viewport.scroll)?;
        Some(if self.replay.is_some() { areas.with_chart() } else { areas })
    }

    /// The keys of `context` that can do something in this game.
    pub(crate) fn bindings(&self, context: Context) -> Vec<&'static Binding> {
        let has_person = self.live().is_none_or(CurrentGame::has_person);
        let works = |binding: &&Binding| match (binding.command, context) {
            (command, _) if command.is_aid() && self.is_unaided() => false,
            (Command::Do(Action::Suggested), _) => self.suggestion().is_some(),
            (Command::Do(Action::Redo), _) => self.friend.is_none(),
            (Command::Invitation | Command::Copy, _) => {
                self.friend.as_ref().is_some_and(|friend| friend.status.invitation.is_some())
            }
            (Command::NewGame, Context::Link) => self.lobby().is_some(),
            (Command::Close, Context::Link) => self.lobby().is_none(),
            // Its key is the answer no.
            (Command::NewGame, _) => self.asked().is_none(),
            (Command::GoOn | Command::FiveInARow | Command::PlayComputer, _) => {
                self.quick_start(binding.command).is_some()
            }
            (Command::TryAgain, _) => {
                self.replay.as_ref().is_some_and(|replay| replay.mark().is_some())
            }
            // A replay that the program opened on has no game to go back to.
            (Command::Close, Context::Replay) => self.session.is_some(),
            (
                Command::Accept | Command::Values | Command::Do(Action::Resign | Action::Hint),
                Context::Playing,
            ) => has_person,
            _ => true,
        };
        keys::bindings(context).filter(works).collect()
    }

    /// The game that `command` would start. There is none once anything has been played.
    pub(crate) fn quick_start(&self, command: Command) -> Option<Record> {
        let session = self.live().filter(|session| {
            session.record().moves().is_empty()
                && session.score().games() == 0
                && self.friend.is_none()
        })?;
        start::quick_start(command, session.record(), self.last_visit.as_ref())
    }

    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        self.settings.suggestion(self.live()?)
    }

    /// Whether the keys 1 to 9 place a mark.
    pub(crate) fn has_digit_keys(&self) -> bool {
        self.live().is_some_and(|session| {
            !session.is_over() && session.record().rules().size() == Size::default()
        })
    }

    pub(crate) fn help_width(&self) -> u16 {
        dialog_room(self.viewport.area).width.min(HELP_WIDTH)
    }

    /// The lines at the top of help.
    pub(crate) fn help_goal(&self) -> Vec<String> {
        let goal = self.shown().map(|(record, _)| text::goal(record.rules())).unwrap_or_default();
        textwrap::wrap(&goal, usize::from(self.help_width()))
            .into_iter()
            .map(String::from)
            .collect()
    }

    /// How many rows of help do not fit. An empty one parts the goal from the keys.
    pub(crate) fn help_overflow(&self) -> usize {
        let rows = self.help_goal().len() + 1 + self.bindings(self.board_context()).len();
        rows.saturating_sub(dialog_room(self.viewport.area).height.into())
    }

    /// The live game, unless a replay hides it.
    pub(crate) fn live(&self) -> Option<&CurrentGame<E::Game>> {
        self.session.as_ref().filter(|_| self.replay.is_none())
    }

    /// Shows why an action changed nothing, if it did not.
    pub(crate) fn report(&mut self, outcome: Result<(), SessionError>) {
        self.note = outcome.err().map(|error| error.to_string());
    }

    pub(crate) fn last_game(&self) -> Option<Record> {
        self.session.as_ref().map(|session| session.record().clone())
    }

    /// The keys of the board, which an open dialog overrides.
    pub(crate) fn board_context(&self) -> Context {
        match self.live() {
            Some(session) if session.is_over() => Context::Over,
            Some(_) => Context::Playing,
            None => Context::Replay,
        }
    }

    pub(crate) fn context(&self) -> Context {
        match self.dialog {
            Some(Dialog::Setup(_)) => Context::Setup,
            Some(Dialog::Games(_)) => Context::Games,
            Some(Dialog::ConfirmResign) => Context::Confirm,
            Some(Dialog::Help(_)) => Context::Help,
            Some(Dialog::Link) => Context::Link,
            Some(Dialog::Join(..)) => Context::Join,
            Some(Dialog::Prompt(_)) | None => self.board_context(),
        }
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.live().is_some_and(CurrentGame::is_computers_turn)
    }

    /// Whether a best-of that no person plays in is between two games.
    pub(crate) fn awaits_next_game(&self) -> bool {
        let is_between = |session: &CurrentGame<_>| {
            session.is_over() && !session.has_person() && session.score().is_undecided()
        };
        self.dialog.is_none() && self.live().is_some_and(is_between)
    }

    /// Whether the picture changes by itself, and so needs ticks.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_computers_turn()
            || self.awaits_next_game()
            || self.coach.is_thinking()
            || self.replay.as_ref().is_some_and(Replay::is_playing)
    }

    /// The jobs that should be under way and are not yet.
    pub(crate) fn jobs(&mut self) -> Vec<Job> {
        let time = self.settings.think_time;
        let for_game = match (&mut self.replay, &mut self.session) {
            (Some(replay), _) => replay.job(self.settings.review_time()),
            (None, Some(session)) if self.pause == 0 => {
                session.begin_search().map(|(question, level)| Job::Move(question, level))
            }
            _ => None,
        };
        let page =
            if let Some(Dialog::Games(games)) = &mut self.dialog { games.job() } else { None };
        [for_game, self.coach.job(time), page].into_iter().flatten().collect()
    }

    pub(crate) fn resize(&mut self, area: Rect) {
        if self.viewport.area != area {
            (self.viewport.area, self.viewport.pointer) = (area, None);
            self.center();
            self.refresh();
        }
    }

    /// The cell that the board follows where it has no cursor.
    fn last_move(&self) -> Option<Cell> {
        let (_, view) = self.shown().filter(|_| self.board_context() != Context::Playing)?;
        Some(view.last_move().unwrap_or(view.rules().size().center()))
    }

    pub(crate) fn center(&mut self) {
        if let Some((areas, (record, _))) = self.areas().zip(self.shown()) {
            let focus = self.last_move().unwrap_or(self.viewport.cursor);
            self.viewport.center(&areas.board, record.rules().size(), focus);
        }
    }

    /// Brings what follows from the game and the cursor up to date.
    pub(crate) fn refresh(&mut self) {
        if let Some((areas, view)) = self.areas().zip(self.shown().map(|(_, view)| view.clone())) {
            self.viewport.follow(&areas.board, &view, self.last_move());
        }
        if self.session.as_ref().is_some_and(|session| {
            !session.record().moves().is_empty() || session.score().games() > 0
        }) {
            self.last_visit = None;
        }
        if self.lobby().is_some() {
            self.dialog.get_or_insert(Dialog::Link);
        }
        if let Some(Dialog::Games(games)) = &mut self.dialog {
            games.narrow();
            games.board = games
                .chosen_game()
                .and_then(|game| self.settings.engine.review(&game.record).ok().map(Box::new));
        }
        let view = self.shown().map(|(_, view)| view.clone());
        let open = view.filter(|view| {
            view.status().to_move().is_some() && !self.is_computers_turn() && !self.is_unaided()
        });
        self.coach.follow(open.as_ref());
        // A replay that shows the live position gives the same help.
        if let Some(session) = &mut self.session
            && self.replay.as_ref().is_none_or(|replay| replay.is_live)
            && let Some(cell) = self.coach.new_advice(session.view())
        {
            session.note_hint(cell);
        }
    }
}
