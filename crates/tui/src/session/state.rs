use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tictactoe_domain::{
    Attempted, Cell, Engine, LinkEvent, Name, Record, Role, Series, StartError, Streak,
};

use super::action::Action;
use super::attempt::Attempt;
use super::current::{Actor, CurrentGame};
use super::error::SessionError;
use super::friend::{Friend, note_of};
use super::news::News;
use super::settings::Settings;
use super::task::{Decision, Task};

/// A front end that wakes so much later than it meant to has been suspended.
const LATE: Duration = Duration::from_millis(250);

pub(crate) struct Session<E: Engine> {
    pub(crate) settings: Settings<E>,
    /// It is dropped before the link, so that it is on record when the friend is told.
    pub(super) game: Option<CurrentGame<E::Game>>,
    pub(super) friend: Option<Friend>,
    /// What the game is, if it is an attempt at a puzzle.
    pub(super) attempt: Option<Attempt>,
    /// The puzzles before that one, and whose they were.
    pub(super) given: Vec<Attempted>,
    pub(super) solver: Option<Name>,
    /// Over the games before the one in play.
    pub(super) streak: Streak,
    /// What has been done here, and has not been taken yet.
    pub(super) news: VecDeque<Result<News, SessionError>>,
}

/// What changes it. After each call, take the news until there is none.
impl<E: Engine> Session<E> {
    pub(crate) fn new(settings: Settings<E>) -> Self {
        let (game, friend, attempt, given, solver, streak, news) = Default::default();
        Self { settings, game, friend, attempt, given, solver, streak, news }
    }

    /// Leaves any game and any friend, and starts a game that is all played here.
    pub(crate) fn start(&mut self, record: Record) {
        self.leave_game();
        let linked = record.remote().and(record.continues()).cloned();
        let record = self.settings.complete(record);
        let started = self.begin(&record);
        self.news.push_back(started);
        self.news.extend(linked.map(News::AtOneKeyboard).map(Ok));
    }

    pub(super) fn leave_game(&mut self) {
        self.leave_puzzle();
        if let Some(game) = self.game.take() {
            self.streak = self.streak.after(game.record(), game.view().status());
        }
        self.friend = None;
    }

    /// Starts `record`. Outside a best-of, the score goes on if the rules and players stay the same.
    pub(crate) fn start_keeping_score(&mut self, record: Record) {
        let same = self.game().filter(|_| self.friend.is_none()).map(CurrentGame::restart);
        let is_same = |same: &Record| {
            same.series().best_of.is_none() && same.clone().with_series(Series::default()) == record
        };
        self.start(same.filter(is_same).unwrap_or(record));
    }

    /// Leaves any game and any friend for a new link, unless that cannot be opened.
    pub(crate) fn open(&mut self, role: Role) -> Result<(), SessionError> {
        let network = self.settings.network.as_ref().ok_or(SessionError::NoNetwork)?;
        let wake = self.settings.wake.clone();
        let link = network.open(role, Box::new(move || wake()));
        let link = link.map_err(|cause| SessionError::Link(cause.to_string()))?;
        self.leave_game();
        self.friend = Some(Friend::new(link));
        Ok(())
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), SessionError> {
        if self.attempt.is_some() {
            return self.act_in_puzzle(action);
        }
        self.watch_flag();
        let (unaided, suggestion) = (self.why_unaided(), self.suggestion());
        let game = self.game.as_mut().ok_or(SessionError::NoGame)?;
        let news = match (action, &mut self.friend) {
            (Action::Hint | Action::Review, _) if let Some(error) = unaided => Err(error),
            (Action::OfferDraw, _) if game.is_in_opening() => Err(SessionError::InOpening),
            (Action::Choose(_) | Action::OfferDraw | Action::Answer(_), _)
                if let Some(Actor::Computer(player, _)) = game.actor() =>
            {
                Err(SessionError::ComputersTurn(player))
            }
            (Action::Answer(accepts), None) if let Some(offerer) = game.offer => {
                game.answer_offer(offerer, accepts)
            }
            (Action::Hint, _) if !game.is_over() => return Ok(()),
            (
                Action::Review
                | Action::Solution
                | Action::NextPuzzle
                | Action::Help
                | Action::Quit,
                _,
            )
            | (Action::Answer(_), None) => {
                return Ok(());
            }
            (Action::Suggested, _)
            | (Action::Restart | Action::Rematch | Action::Propose(_), None) => {
                let next = match action {
                    Action::Restart => Some(game.restart()),
                    Action::Rematch => Some(game.rematch()),
                    Action::Propose(terms) => {
                        Some(game.rematch().with_terms(terms).map_err(SessionError::Terms)?)
                    }
                    _ => suggestion.map(|suggestion| suggestion.applied_to(game.rematch())),
                };
                next.into_iter().for_each(|next| self.start(next));
                return Ok(());
            }
            (_, Some(friend)) => return friend.propose(game, action),
            (Action::Hint, None) => Err(SessionError::GameOver),
            (Action::Play(cell), None) => game.play(cell),
            (Action::Choose(choice), None) => game.choose(choice),
            (Action::OfferDraw, None) => game.offer_draw(),
            (Action::Undo, None) => game.undo(),
            (Action::Redo, None) => game.redo(),
            (Action::Rewind(keep), None) => game.go_back(keep),
            (Action::Resign, None) => game.give_up(game.acting_person()?),
        };
        news.map(|news| self.news.push_back(Ok(news)))
    }

    /// What to ask the computer, unless that is already being asked.
    pub(crate) fn begin_search(&mut self) -> Option<Task> {
        self.game.as_mut()?.begin_search(self.settings.think_time)
    }

    pub(crate) fn carry_out(&mut self, answer: Option<Decision>) -> Result<(), SessionError> {
        if self.watch_flag() {
            return Ok(());
        }
        let news = self.game.as_mut().ok_or(SessionError::NoGame)?.carry_out(answer);
        news.map(|news| self.news.push_back(Ok(news)))
    }

    /// Puts on record that the person to move has been shown `cell`.
    pub(crate) fn note_hint(&mut self, cell: Cell) {
        self.game.iter_mut().for_each(|game| game.note_hint(cell));
    }

    /// Ends a game at one keyboard if a flag has fallen. Over a link that is the host's to say.
    fn watch_flag(&mut self) -> bool {
        let game = self.game.as_mut().filter(|_| self.friend.is_none());
        let ended = game.and_then(|game| game.fallen_flag().map(|ending| game.end(ending)));
        ended.map(|news| self.news.push_back(news)).is_some()
    }

    /// A front end calls it after each wait that was to end by `due`. The time for which it was suspended
    /// is charged to nobody at this keyboard, unless they play over a link.
    pub(crate) fn note_wake(&mut self, due: Instant) {
        let late = (self.settings.now)().saturating_duration_since(due);
        match (&mut self.friend, &mut self.game) {
            _ if late < LATE => {}
            (Some(friend), _) => friend.link.note_suspension(late),
            (None, game) => game.iter_mut().for_each(|game| game.stopwatch.skip(late)),
        }
    }

    /// Call it after each wake, too, and when a clock has run out. After an error the session cannot
    /// go on: the engine would not start a game, or disagrees with the link.
    pub(crate) fn next_news(&mut self) -> Result<Option<News>, SessionError> {
        self.watch_flag();
        while self.news.is_empty()
            && let Some(friend) = &mut self.friend
        {
            let event = friend.link.next_event();
            friend.status = friend.link.status();
            let Some(event) = event else { break };
            let Some(news) = self.follow(event)? else { continue };
            if let (Some(friend), Some(game)) = (&mut self.friend, &self.game) {
                friend.consider_bell(&news, game);
            }
            return Ok(Some(news));
        }
        self.news.pop_front().transpose()
    }

    /// Whether the news since the last call is worth the bell, after `idle` without input.
    pub(crate) fn take_bell(&mut self, idle: Duration) -> bool {
        let wait = self.friend.as_mut().and_then(|friend| friend.rings_after.take());
        wait.is_some_and(|wait| idle >= wait)
    }

    fn follow(&mut self, event: LinkEvent) -> Result<Option<News>, SessionError> {
        if let (LinkEvent::TakenBack(_), Some(record)) =
            (&event, self.game().and_then(CurrentGame::reopened))
        {
            self.begin(&record)?;
        }
        if let Some((game, note)) = self.game.as_mut().zip(note_of(&event)) {
            game.note(note);
        }
        Ok(Some(match (event, &mut self.game) {
            (LinkEvent::Shown(record), game) => {
                let view = self.settings.engine.review(&record).map_err(SessionError::Start)?;
                let news = game.as_ref().and(News::latest(&view)).unwrap_or(News::Started);
                *game = Some(CurrentGame::shown(record, view, self.settings.now.clone()));
                news
            }
            (LinkEvent::Started(record), _) => self.begin(&record)?,
            (LinkEvent::Changed(state), _) => News::Link(state),
            (LinkEvent::Played(cell), Some(game)) => game.place(cell, None)?,
            (LinkEvent::Resigned(player), Some(game)) => game.give_up(player)?,
            (LinkEvent::Ended(ending), Some(game)) => game.end(ending)?,
            (LinkEvent::Chose(choice), Some(game)) => game.choose(choice)?,
            (LinkEvent::Clocks(left), Some(game)) => {
                game.set_clocks(left);
                return Ok(None);
            }
            (LinkEvent::TakenBack(keep), Some(game)) => game.go_back(keep)?,
            (LinkEvent::Asked(asker, request), Some(_)) => News::Asked(asker, request),
            (LinkEvent::Declined(asker, request), Some(_)) => {
                News::Declined(asker.opponent(), request)
            }
            (LinkEvent::Lapsed(act), _) => News::Lapsed(act),
            _ => return Ok(None),
        }))
    }

    pub(super) fn begin(&mut self, record: &Record) -> Result<News, SessionError> {
        // The old game is left before the new one starts, so that observers hear of them in order.
        self.game = None;
        let game = self.settings.engine.start(record).map_err(SessionError::Start)?;
        let mut game = CurrentGame::new(game, self.settings.now.clone());
        // An engine that is older than clocks would let the game go on without them.
        if record.time_left().is_some_and(|left| !game.set_clocks(left)) {
            return Err(SessionError::Start(StartError::UnknownRules));
        }
        self.game = Some(game);
        Ok(News::Started)
    }
}
