use std::collections::VecDeque;
use std::time::Duration;

use tictactoe_domain::{
    Attempted, Cell, Engine, Level, LinkEvent, LinkState, LinkStatus, Name, Question, Record,
    Request, Role, Series, Streak, Thought,
};

use super::action::Action;
use super::attempt::Attempt;
use super::current::{Actor, CurrentGame};
use super::error::SessionError;
use super::friend::{Friend, note_of};
use super::news::News;
use super::settings::Settings;
use super::suggestion::Suggestion;

pub(crate) struct Session<E: Engine> {
    pub(crate) settings: Settings<E>,
    /// It is dropped before the link, so that it is on record when the friend is told.
    pub(super) game: Option<CurrentGame<E::Game>>,
    friend: Option<Friend>,
    /// What the game is, if it is an attempt at a puzzle.
    pub(super) attempt: Option<Attempt>,
    /// The puzzles before that one, and whose they were.
    pub(super) given: Vec<Attempted>,
    pub(super) solver: Option<Name>,
    /// Over the games before the one in play.
    streak: Streak,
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
        let (is_unaided, suggestion) = (self.is_unaided(), self.suggestion());
        let game = self.game.as_mut().ok_or(SessionError::NoGame)?;
        let news = match (action, &mut self.friend) {
            (Action::Hint | Action::Review, _) if is_unaided => Err(SessionError::Unaided),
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
            (Action::Suggested, _) | (Action::Restart | Action::Rematch, None) => {
                let next = match action {
                    Action::Restart => Some(game.restart()),
                    Action::Rematch => Some(game.rematch()),
                    _ => suggestion.map(|suggestion| suggestion.applied_to(game.rematch())),
                };
                next.into_iter().for_each(|next| self.start(next));
                return Ok(());
            }
            (_, Some(friend)) => return friend.propose(game, action),
            (Action::Hint, None) => Err(SessionError::GameOver),
            (Action::Play(cell), None) => game.play(cell),
            (Action::Undo, None) => game.undo(),
            (Action::Redo, None) => game.redo(),
            (Action::Rewind(keep), None) => game.go_back(keep),
            (Action::Resign, None) => game.give_up(game.resigning_player()?),
        };
        news.map(|news| self.news.push_back(Ok(news)))
    }

    /// What to ask for the computer's move, unless that is already being asked.
    pub(crate) fn begin_search(&mut self) -> Option<(Question, Level)> {
        self.game.as_mut()?.begin_search(self.settings.think_time)
    }

    pub(crate) fn play_answer(
        &mut self,
        answer: Option<(Cell, Thought)>,
    ) -> Result<(), SessionError> {
        let news = self.game.as_mut().ok_or(SessionError::NoGame)?.play_answer(answer);
        news.map(|news| self.news.push_back(Ok(news)))
    }

    /// Puts on record that the person to move has been shown `cell`.
    pub(crate) fn note_hint(&mut self, cell: Cell) {
        self.game.iter_mut().for_each(|game| game.note_hint(cell));
    }

    /// Call it after each wake, too. After an error the session cannot go on: the engine would not
    /// start a game, or disagrees with the link.
    pub(crate) fn next_news(&mut self) -> Result<Option<News>, SessionError> {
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
                *game = Some(CurrentGame::shown(record, view));
                news
            }
            (LinkEvent::Started(record), _) => self.begin(&record)?,
            (LinkEvent::Changed(state), _) => News::Link(state),
            (LinkEvent::Played(cell), Some(game)) => game.place(cell, None)?,
            (LinkEvent::Resigned(player), Some(game)) => game.give_up(player)?,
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
        self.game = Some(CurrentGame::new(game));
        Ok(News::Started)
    }
}

/// How it stands.
impl<E: Engine> Session<E> {
    /// `None` until a game has started, and while a new link waits for its first.
    pub(crate) fn game(&self) -> Option<&CurrentGame<E::Game>> {
        self.game.as_ref()
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.game().map(CurrentGame::record)
    }

    pub(crate) fn link(&self) -> Option<&LinkStatus> {
        self.friend.as_ref().map(|friend| &friend.status)
    }

    pub(crate) fn invitation(&self) -> Option<&str> {
        self.link()?.invitation.as_deref()
    }

    /// False where `action` is sure to be refused, whoever's turn it is.
    pub(crate) fn is_possible(&self, action: Action) -> bool {
        match action {
            Action::Undo | Action::Resign | Action::Rematch
                if self.link().is_some_and(LinkStatus::is_closed) =>
            {
                false
            }
            Action::Undo => self.game().and_then(CurrentGame::moves_after_undo).is_some(),
            Action::Redo => self.game().is_some_and(CurrentGame::can_redo),
            _ => true,
        }
    }

    /// Whether moves can be taken back and played again without anybody's consent.
    pub(crate) fn can_rewind(&self) -> bool {
        self.friend.is_none()
    }

    /// Whether hints, and all that leads to them, are off. They are while a game with a friend can
    /// go on, even through another connection.
    pub(crate) fn is_unaided(&self) -> bool {
        self.link().is_some_and(|link| !link.is_closed() || link.state == LinkState::Replaced)
            && !self.game().is_some_and(CurrentGame::is_over)
    }

    /// Whether the friend is away, and nothing is trying to bring them back.
    pub(crate) fn is_friend_gone(&self) -> bool {
        let state = self.link().map(|link| &link.state);
        matches!(state, Some(LinkState::Left | LinkState::Replaced | LinkState::Failed(_)))
    }

    /// Whether another game or link would leave a friend who is there, or who may yet finish this game.
    pub(crate) fn has_friend(&self) -> bool {
        self.link().zip(self.game()).is_some_and(|(link, game)| {
            !(link.is_closed() || (game.is_over() && self.is_friend_gone()))
        })
    }

    /// Why the link has ended for good, if that was over a fault.
    pub(crate) fn failure(&self) -> Option<&str> {
        let link = self.link().filter(|link| link.is_closed())?;
        if let LinkState::Failed(cause) = &link.state { Some(cause) } else { None }
    }

    /// What the friend has asked for, and has had no answer to.
    pub(crate) fn asked(&self) -> Option<Request> {
        let (asker, request) = self.link()?.request?;
        (self.record()?.remote() == Some(asker)).then_some(request)
    }

    /// Whether it is for a person here to move, to answer, or to say if there is a next game.
    pub(crate) fn awaits_person(&self) -> bool {
        let (Some(game), link) = (self.game(), self.link().cloned().unwrap_or_default()) else {
            return false;
        };
        let is_asking = link.request.is_some() && self.asked().is_none();
        match game.actor() {
            _ if link.is_pending => false,
            // A friend who has gone will not answer, so the player may give up waiting.
            None => !is_asking || (self.is_friend_gone() && !link.is_closed()),
            _ if is_asking || link.is_closed() => false,
            Some(actor) => matches!(actor, Actor::Person(_)) || self.asked().is_some(),
        }
    }

    /// The level to try next, once the game is over and so is any best-of.
    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        let game = self.game().filter(|game| game.is_over() && !game.score().is_undecided())?;
        let (level, is_up) = self.streak.after(game.record(), game.view().status()).suggestion()?;
        Some(Suggestion { level, is_up })
    }
}
