//! Line mode with a friend in another terminal. Entries from a pipe are read only in answer to a
//! question, so that a script can play. A person may type at any time.

use std::io::{self, ErrorKind, Write};
use std::time::Instant;

use tictactoe_domain::{
    Act, Engine, Event, Link, LinkEvent, LinkState, LinkStatus, Record, Request, Role, View,
};

use super::dialogue::{Dialogue, prompt};
use super::input::Entries;
use crate::Error;
use crate::session::{Action, Actor, CurrentGame, SessionError, propose};
use crate::text::link::{self, FOR_ELSEWHERE, LOCAL_ONLY, LOOKED_AWAY};
use crate::text::{self, players};

struct Linked<E: Engine, W> {
    dialogue: Dialogue<E, Entries, W>,
    /// It goes before the link, so that the game is on record when the friend is told.
    session: Option<CurrentGame<E::Game>>,
    link: Box<dyn Link>,
    shown: Option<View>,
    /// The question that stands at the end of the output.
    asked: Option<String>,
    last_entry: Instant,
}

pub(super) fn run<E: Engine>(
    dialogue: Dialogue<E, Entries, impl Write>,
    role: Role,
) -> Result<Option<Record>, Error> {
    let link = dialogue.config.settings.open_link(role)?;
    let mut linked = Linked {
        dialogue,
        session: None,
        link,
        shown: None,
        asked: None,
        last_entry: Instant::now(),
    };
    match linked.play().and_then(|()| Ok(linked.end_prompt()?)) {
        Err(Error::Io(error))
            if error.kind() == ErrorKind::BrokenPipe || linked.dialogue.stop.is_cancelled() => {}
        outcome => outcome?,
    }
    Ok(linked.record().cloned())
}

impl<E: Engine, W: Write> Linked<E, W> {
    fn play(&mut self) -> Result<(), Error> {
        self.invite()?;
        while !self.dialogue.stop.is_cancelled() {
            if let Some(event) = self.link.next_event() {
                self.dialogue.config.settings.follow(&mut self.session, &event)?;
                self.tell(&event)?;
                continue;
            }
            self.dialogue.warn();
            let (status, is_person) = (self.link.status(), self.dialogue.echoed);
            let question = self.question(&status);
            // A script that plays a best-of ends with it. A person may still want its review.
            let is_decided = self.session.as_ref().is_some_and(|session| session.score().is_over());
            if (is_decided && !is_person) || (status.is_closed() && question.is_none()) {
                break;
            }
            if let Some(question) = question.as_ref().filter(|_| question != self.asked) {
                self.end_prompt()?;
                write!(self.dialogue.out, "{question}")?;
                self.dialogue.out.flush()?;
            }
            let is_listening = question.is_some() || is_person;
            self.asked = question.or(self.asked.take());
            // A host whose input has ended could never answer a friend who came back.
            let is_deserted = matches!(status.state, LinkState::Left | LinkState::Failed(_));
            let entries = &mut self.dialogue.entries;
            match (is_listening || is_deserted).then(|| entries.peek().map(Option::is_some)) {
                Some(None) => {}
                Some(Some(false)) => break,
                Some(Some(true)) if is_listening => {
                    if !self.answer(&status)? {
                        break;
                    }
                }
                _ => entries.wait(),
            }
        }
        Ok(())
    }

    fn record(&self) -> Option<&Record> {
        self.session.as_ref().map(CurrentGame::record)
    }

    fn invite(&mut self) -> io::Result<()> {
        let status = self.link.status();
        let Some(invitation) = &status.invitation else { return Ok(()) };
        let reach = match status.is_local_only {
            true => format!("{LOCAL_ONLY}; for a friend elsewhere, use `{FOR_ELSEWHERE}`. "),
            false => String::new(),
        };
        self.say(&format!("{reach}Your friend types: {}", link::join_command(invitation)))?;
        self.dialogue.out.flush()
    }

    /// What the player here has to answer now, if anything.
    fn question(&self, status: &LinkStatus) -> Option<String> {
        let session = self.session.as_ref().filter(|_| !status.is_pending)?;
        let is_theirs = |asker| session.record().remote() == Some(asker);
        let is_gone = !matches!(status.state, LinkState::Connected | LinkState::Lost);
        match (status.request, session.actor()) {
            (_, None) if is_gone && self.dialogue.echoed => Some("Type review or quit: ".into()),
            (Some((asker, _)), actor) if !is_theirs(asker) => {
                (is_gone && actor.is_none() && !status.is_closed()).then(|| prompt(session))
            }
            (_, Some(_)) if status.is_closed() => None,
            (Some((_, Request::TakeBack)), _) => Some("Allow it? (y/n) ".into()),
            (_, None | Some(Actor::Person(_))) => Some(prompt(session)),
            _ => None,
        }
    }

    /// Acts on the entry that has arrived. False if it is time to leave.
    fn answer(&mut self, status: &LinkStatus) -> io::Result<bool> {
        let Some(entry) = self.dialogue.entries.next() else { return Ok(false) };
        // A terminal has ended the line itself.
        self.asked.take_if(|_| self.dialogue.echoed);
        self.end_prompt()?;
        self.last_entry = Instant::now();
        let entry = entry.map(|entry| entry.trim().to_owned()).map_err(String::from);
        let size = self.record().map(|record| record.rules().size()).unwrap_or_default();
        let action = entry.clone().and_then(|entry| text::entry::parse(&entry, size));
        let Some(session) = self.session.as_mut().filter(|_| action != Ok(Action::Quit)) else {
            return Ok(action != Ok(Action::Quit));
        };
        let consent = match entry.unwrap_or_default().to_ascii_lowercase().as_str() {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        };
        let remote = session.record().remote();
        let is_asked = status
            .request
            .is_some_and(|(asker, request)| Some(asker) == remote && request == Request::TakeBack);
        let is_gone = !matches!(status.state, LinkState::Connected | LinkState::Lost);
        let link = &mut *self.link;
        let outcome = match (consent, action) {
            (Some(consent), _) if is_asked => propose(link, Act::Answer(consent)),
            (Some(true), _) if session.is_over() && !is_gone => {
                session.propose_action(link, Action::Restart)
            }
            (Some(_), _) if session.is_over() => return Ok(false),
            (_, Ok(Action::Help)) => Ok(self.dialogue.help(session)?),
            (_, Ok(Action::Review)) if session.is_over() => Ok(self.dialogue.review(session)?),
            (_, Ok(Action::Play(_))) if is_asked => {
                Err(SessionError::Link("answer y or n first".into()))
            }
            (_, Ok(action)) => session.propose_action(link, action),
            (_, Err(message)) => Err(SessionError::Link(text::escaped(&message))),
        };
        outcome.err().map_or(Ok(()), |error| self.say(&format!("{error}."))).map(|()| true)
    }

    fn tell(&mut self, event: &LinkEvent) -> Result<(), Error> {
        let status = self.link.status();
        if let LinkEvent::Changed(state) = event {
            if let (LinkState::Failed(cause), true) = (state, status.is_closed()) {
                self.end_prompt()?;
                return Err(Error::Link(cause.clone()));
            }
            self.ring(*state == LinkState::Connected)?;
            self.say(&format!("{}.", link::state(&status, self.record())))?;
        }
        let Some(session) = &self.session else { return Ok(()) };
        let (record, view) = (session.record(), session.view());
        let friend = link::friend(Some(record));
        let is_friend = |player| record.remote() == Some(player);
        let news = match *event {
            LinkEvent::Played(cell) => {
                view.board().mark(cell).filter(|&player| is_friend(player)).map(|player| {
                    Event::Played { ply: record.moves().len(), player, cell }.to_string()
                })
            }
            LinkEvent::Resigned(player) => {
                Some(format!("{} resigned", players::named_mark(record, player)))
            }
            LinkEvent::TakenBack(_) => Some("The take-back is agreed".into()),
            LinkEvent::Asked(asker, request) if is_friend(asker) => {
                Some(format!("{friend} asks for {}", link::request(request, record)))
            }
            LinkEvent::Asked(_, request) => {
                Some(format!("You have asked for {}", link::request(request, record)))
            }
            LinkEvent::Declined(asker, _) => {
                (!is_friend(asker)).then(|| format!("{friend} says no"))
            }
            _ => None,
        };
        if let Some(news) = news {
            self.ring(false)?;
            self.say(&format!("{news}."))?;
        }
        Ok(self.show(matches!(event, LinkEvent::Started(_)))?)
    }

    /// Prints the board, if it has changed.
    fn show(&mut self, is_new_game: bool) -> io::Result<()> {
        let view = self.session.as_ref().map(CurrentGame::view).cloned();
        if view == self.shown && !is_new_game {
            return Ok(());
        }
        self.end_prompt()?;
        let (Some(session), shown) = (&self.session, std::mem::replace(&mut self.shown, view))
        else {
            return Ok(());
        };
        if is_new_game {
            self.dialogue.introduce(session, shown.is_none())?;
            let own = session.record().remote().map(|remote| remote.opponent());
            own.map_or(Ok(()), |own| writeln!(self.dialogue.out, "You are {own}."))?;
        }
        self.dialogue.show(session)
    }

    fn ring(&mut self, is_arrival: bool) -> io::Result<()> {
        let is_wanted = self.dialogue.config.has_bell && self.dialogue.echoed;
        if is_wanted && (is_arrival || self.last_entry.elapsed() >= LOOKED_AWAY) {
            write!(self.dialogue.out, "\x07")?;
        }
        Ok(())
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        self.end_prompt()?;
        let line = self.dialogue.user_text(line);
        writeln!(self.dialogue.out, "{line}")
    }

    fn end_prompt(&mut self) -> io::Result<()> {
        self.asked.take().map_or(Ok(()), |_| writeln!(self.dialogue.out))
    }
}
