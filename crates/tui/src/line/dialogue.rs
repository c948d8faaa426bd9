//! Line mode's loop. Entries from a pipe are read only in answer to a question, so that a script can
//! play. A person may type at any time.

use std::io::{self, Write};
use std::iter;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tictactoe_domain::{Engine, LinkStatus, Record, Request, Role, Scope};

use super::conversation::Conversation;
use super::input::Entry;
use super::output::Output;
use crate::config::Config;
use crate::countdown::Countdown;
use crate::session::{Action, Actor, CurrentGame, News, Session, SessionError, Settings};
use crate::text::shape::Voice;
use crate::{Error, text};

/// While a clock runs it looks at the time so often, which is how it learns that it has been suspended.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub(crate) struct Dialogue<E: Engine, W> {
    session: Session<E>,
    config: Config,
    countdown: Countdown,
    pub(super) talk: Conversation<W>,
    last_entry: Instant,
    /// The games that are still to come, if their number was given.
    planned: Option<iter::RepeatN<Record>>,
}

impl<E: Engine, W: Write> Dialogue<E, W> {
    pub(super) fn new(mut settings: Settings<E>, config: Config, talk: Conversation<W>) -> Self {
        settings.wake = Arc::new(talk.entries.waker());
        Self {
            session: Session::new(settings),
            countdown: Countdown::default(),
            talk,
            last_entry: Instant::now(),
            config,
            planned: None,
        }
    }

    pub(crate) fn play(
        mut self,
        first: Record,
        games: Option<NonZeroUsize>,
    ) -> Result<Record, Error> {
        let again = first.clone().with_seed(None);
        self.planned = games.map(|games| iter::repeat_n(again, games.get() - 1));
        self.session.start(first.clone());
        Ok(self.run()?.unwrap_or(first))
    }

    pub(crate) fn link(mut self, role: Role) -> Result<Option<Record>, Error> {
        self.session.open(role).map_err(Error::of)?;
        self.run()
    }

    /// Gives the last game.
    fn run(mut self) -> Result<Option<Record>, Error> {
        let outcome = self.converse();
        self.talk.ended(outcome)?;
        Ok(self.session.record().cloned())
    }

    fn converse(&mut self) -> Result<(), Error> {
        self.session.link().map_or(Ok(()), |link| self.talk.output.invite(link))?;
        while self.step()? && !self.talk.stop.is_cancelled() {}
        Ok(self.talk.output.end_question()?)
    }

    /// Does the next thing that there is to do. False if it is time to leave.
    fn step(&mut self) -> Result<bool, Error> {
        let news = self.session.next_news().map_err(Error::of)?;
        news.iter().try_for_each(|news| self.tell(news))?;
        self.talk.output.warn(self.config.warning());
        let game = self.session.game();
        if let Some(game) = game.filter(|game| !game.is_computers_turn()) {
            self.talk.output.board(game, &self.session)?;
        }
        match game {
            _ if news.is_some() => {}
            Some(game) if game.is_computers_turn() => self.computer_moves()?,
            Some(game) if !game.is_over() => {
                self.talk.output.clocks(game)?;
                return Ok(self.listen()?);
            }
            Some(game) if let Some(planned) = &mut self.planned => {
                let Some(next) = planned.next() else { return Ok(false) };
                self.session.start(next.with_series(game.score_by_starting_marks()));
            }
            Some(game) if !game.has_person() && game.score().is_undecided() => {
                self.session.act(Action::Rematch).map_err(Error::of)?;
            }
            // A script that plays a best-of ends with it. A person may still want its review.
            Some(game) if !game.has_person() || (game.score().is_over() && !self.talk.echoed) => {
                return Ok(false);
            }
            _ => return Ok(self.listen()?),
        }
        Ok(true)
    }

    fn tell(&mut self, news: &News) -> Result<(), Error> {
        if let (News::Link(_), Some(cause)) = (news, self.session.failure()) {
            self.talk.output.end_question()?;
            return Err(Error::Link(cause.into()));
        }
        let rings = self.session.take_bell(self.last_entry.elapsed());
        if let Some(sentence) = text::news::sentence(news, &self.session) {
            if rings && self.config.has_bell && self.talk.echoed {
                write!(self.talk.output.out, "\x07")?;
            }
            self.talk.output.say(&format!("{sentence}."))?;
        }
        let started = self.session.game().filter(|_| *news == News::Started);
        Ok(started.map_or(Ok(()), |game| self.talk.output.introduce(game))?)
    }

    fn computer_moves(&mut self) -> io::Result<()> {
        let Some(mut task) = self.session.begin_search() else { return Ok(()) };
        task.question.cancel = self.talk.stop.clone();
        let due = Instant::now().checked_add(task.question.time);
        let answer = task.run(&*self.config.computer);
        due.into_iter().for_each(|due| self.session.note_wake(due));
        if self.talk.stop.is_cancelled() {
            return Ok(());
        }
        self.session.carry_out(answer).map_err(|error| io::Error::other(error.to_string()))
    }

    /// Asks what there is to ask, and waits for an entry or for news. False if it is time to leave.
    fn listen(&mut self) -> io::Result<bool> {
        let question = text::entry::question(&self.session, self.talk.echoed);
        match &question {
            Some(question) => self.talk.output.ask(question)?,
            None if self.session.link().is_some_and(LinkStatus::is_closed) => return Ok(false),
            None => {}
        }
        let is_listening = question.is_some() || self.talk.echoed;
        let running = self.session.game().and_then(CurrentGame::running_time);
        self.talk.entries.deadline = running.map(|left| Instant::now() + left.min(HEARTBEAT));
        // A host whose input has ended could never answer a friend who came back.
        let has_entry = (is_listening || self.session.is_friend_gone())
            .then(|| self.talk.entries.peek().map(Option::is_some));
        if has_entry.is_none() || (has_entry == Some(Some(true)) && !is_listening) {
            self.talk.entries.wait();
        }
        self.talk.entries.deadline.into_iter().for_each(|due| self.session.note_wake(due));
        match has_entry {
            Some(Some(false)) => return Ok(false),
            Some(Some(true)) if is_listening => {
                let entry = self.talk.entries.take().filter(|_| !self.talk.stop.is_cancelled());
                return entry.map_or(Ok(false), |entry| self.answer(entry));
            }
            _ => {}
        }
        Ok(true)
    }

    /// False if it is time to leave.
    fn answer(&mut self, entry: Entry) -> io::Result<bool> {
        self.last_entry = Instant::now();
        // A terminal has ended the line itself.
        self.talk.output.asked.take_if(|_| self.talk.echoed);
        self.talk.output.end_question()?;
        let is_proposal = entry.as_deref().is_ok_and(text::entry::is_proposal);
        let mut action =
            entry.clone().map_err(String::from).and_then(|entry| self.read(entry.trim()));
        if matches!(action, Ok(Action::Play(_) | Action::Choose(_))) && self.keeps_moves() {
            self.talk.entries.put_back(entry);
            action = Ok(Action::Answer(false));
        }
        if action == Ok(Action::Quit) {
            return Ok(false);
        }
        let Some(game) = self.session.game() else {
            return self.talk.output.say(&format!("{}.", SessionError::NoGame)).map(|()| true);
        };
        let (record, is_over) = (game.record().clone(), game.is_over());
        // With a friend there may be no question to remind of, as when a request is open.
        let is_reminded =
            is_over && self.session.link().is_none() && action != Ok(Action::Undo) && !is_proposal;
        let done = action.and_then(|action| {
            self.session.act(action).map(|()| action).map_err(|error| error.to_string())
        });
        match done {
            Ok(Action::Help) => self.talk.output.help(
                &text::rules::goal(&record),
                record.rules().size(),
                &text::entry::words(&record),
            )?,
            Ok(Action::Hint) => self.hint()?,
            Ok(Action::Review) => self.review()?,
            Ok(_) => {}
            Err(_) if is_reminded => {
                self.talk.output.say("The game is over: answer y or n, or review or undo.")?;
            }
            Err(message) => self.talk.output.say(&format!("{message}."))?,
        }
        Ok(true)
    }

    /// Whether a script is asked for something in the friend's turn. Its next move then says no, and
    /// waits for its own turn.
    fn keeps_moves(&self) -> bool {
        let actor = self.session.game().and_then(CurrentGame::actor);
        !self.talk.echoed
            && self.session.asked().is_some()
            && matches!(actor, Some(Actor::Friend(_)))
    }

    /// What `entry` means now. The error is a message for whoever typed it.
    fn read(&self, entry: &str) -> Result<Action, String> {
        let (session, word) = (&self.session, entry.to_ascii_lowercase());
        let is_asked = session.asked().is_some_and(|request| request != Request::Rematch);
        let is_over = session.game().is_some_and(|game| game.is_over());
        let record = session.record().cloned().unwrap_or_default();
        match &*word {
            "y" | "yes" | "n" | "no" if is_asked => Ok(Action::Answer(word.starts_with('y'))),
            "y" | "yes" if is_over && !session.is_friend_gone() => Ok(Action::Rematch),
            "y" | "yes" | "n" | "no" if is_over => Ok(Action::Quit),
            "switch" if session.suggestion().is_some() => Ok(Action::Suggested),
            _ => text::entry::parse(entry, &record).map_err(|message| text::escaped(&message)),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let hint = self.session.game().and_then(|game| {
            let mut question = game.question(self.session.settings.think_time)?;
            question.cancel = self.talk.stop.clone();
            self.countdown.remind(&mut question);
            let analysis = self.config.computer.analyze(&question, Scope::BestMove)?;
            let analysis = self.countdown.take(&question, analysis);
            Some((analysis.best, Voice::of(game.record()).hint(&analysis).text))
        });
        let Some((cell, hint)) = hint else { return self.talk.output.say("There is no hint.") };
        self.session.note_hint(cell);
        self.talk.output.say(&format!("{hint}."))
    }

    fn review(&mut self) -> io::Result<()> {
        let (time, Output { out, printer, .. }) =
            (self.session.settings.review_time(), &mut self.talk.output);
        let review = self.session.game().and_then(|game| {
            let review = self.config.computer.review_game(
                game.record(),
                time,
                &self.talk.stop,
                &mut drop,
            )?;
            Some(printer.review(game.record(), game.view().status(), &review))
        });
        write!(out, "{}", review.as_deref().unwrap_or("There is no review.\n"))
    }
}
