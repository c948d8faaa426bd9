//! A study in line mode.

use std::io::{self, Write};

use tictactoe_domain::{Engine, Question, Scope, Step};

use super::conversation::Conversation;
use super::output::Output;
use crate::Error;
use crate::config::{Config, StudyStart};
use crate::countdown::Countdown;
use crate::session::Settings;
use crate::study::{Study, StudyAction, StudyError};
use crate::text::shape::Voice;
use crate::text::study::{self as words, StudyEntry, UNSAVED};
use crate::text::{self, review};

/// The most alternatives that are named after a position.
const MOST_CHOICES: usize = 20;

pub(super) struct StudyDialogue<'a, E, W> {
    settings: &'a Settings<E>,
    config: &'a Config,
    study: Study,
    countdown: Countdown,
    talk: Conversation<W>,
}

impl<'a, E: Engine, W: Write> StudyDialogue<'a, E, W> {
    pub(super) fn new(
        settings: &'a Settings<E>,
        config: &'a Config,
        start: StudyStart,
        talk: Conversation<W>,
    ) -> Result<Self, Error> {
        let study = start.open(&settings.engine, config.files.clone())?;
        Ok(Self { settings, config, study, countdown: Countdown::default(), talk })
    }

    pub(super) fn run(mut self) -> Result<(), Error> {
        let outcome = self.converse();
        self.talk.ended(outcome.map_err(Error::Io))
    }

    fn converse(&mut self) -> io::Result<()> {
        self.talk.output.say(&format!(
            "Study: {}. Type help for its words.",
            self.study.place().view.rules()
        ))?;
        if let Some(rescued) = self.config.files.as_ref().and_then(|files| files.rescued()) {
            self.talk.output.say(&rescued)?;
        }
        self.print_position()?;
        while let Some(entry) = self.talk.ask(&format!("{}> ", self.study.to_move()))? {
            match words::parse(&entry, self.study.game().rules().size()) {
                Ok(StudyEntry::Quit) if self.may_quit()? => break,
                Ok(entry) => self.answer(entry)?,
                Err(message) => self.talk.output.say(&format!("{}.", text::escaped(&message)))?,
            }
        }
        self.talk.output.end_question()
    }

    /// An entry that is no answer says no, and is then carried out.
    fn confirm(&mut self, question: &str) -> io::Result<bool> {
        let answer = self.talk.ask(&format!("{question} (y/n) "))?;
        match answer.as_ref().map(|answer| answer.trim().to_lowercase()).as_deref() {
            Some("y" | "yes") => return Ok(true),
            Some("n" | "no" | "") | None => {}
            Some(_) => answer.into_iter().for_each(|entry| self.talk.entries.put_back(Ok(entry))),
        }
        Ok(false)
    }

    fn may_quit(&mut self) -> io::Result<bool> {
        if self.study.is_unsaved() && self.confirm(&format!("{UNSAVED}. Quit all the same?"))? {
            self.study.discard();
        }
        Ok(!self.study.is_unsaved() || self.talk.stop.is_cancelled())
    }

    fn answer(&mut self, entry: StudyEntry) -> io::Result<()> {
        let (engine, before) = (&self.settings.engine, self.study.place().node());
        let steps = if let StudyEntry::Do(StudyAction::Step(steps)) = entry { steps } else { 0 };
        let outcome = match entry {
            StudyEntry::Do(action) => self.study.act(engine, action),
            StudyEntry::Moves(cells) => self.study.play(engine, &cells),
            StudyEntry::Comment(text) => {
                self.study.set_comment(&text);
                return self.talk.output.say(if text.is_empty() {
                    "No comment."
                } else {
                    "Noted."
                });
            }
            StudyEntry::Save(name) => return self.save(name),
            StudyEntry::Hint => return self.hint(),
            StudyEntry::Help => return self.help(),
            StudyEntry::Quit => return Ok(()),
        };
        match outcome {
            Err(error) => self.refuse(&error),
            Ok(_) if steps != 0 && self.study.place().node() == before => self
                .talk
                .output
                .say(if steps < 0 { "This is the start." } else { "This line ends here." }),
            Ok(done) => {
                words::done(done).map_or(Ok(()), |it| self.talk.output.say(&format!("{it}.")))?;
                self.print_position()
            }
        }
    }

    fn refuse(&mut self, error: &StudyError) -> io::Result<()> {
        self.talk.output.say(&format!("{error}."))
    }

    fn print_position(&mut self) -> io::Result<()> {
        let (study, Output { out, printer, .. }) = (&self.study, &mut self.talk.output);
        let (place, node, (ply, last)) = (study.place(), study.node(), study.plies());
        let line = if place.is_in_variation() { "Variation" } else { "Main line" };
        let played = match node.step {
            Step::Move(player, cell) => {
                format!(": {player} {cell}{}", review::sign_of(node.severity))
            }
            _ => String::new(),
        };
        writeln!(
            out,
            "\n{line}, move {ply} of {last}{played}\n\n{}",
            printer.numbered_board(&place.view)
        )?;
        match &place.fault {
            Some(fault) => writeln!(out, "{}.", words::fault(fault))?,
            None if node.step == Step::Unplayable => writeln!(out, "{}.", words::UNPLAYABLE)?,
            None => writeln!(out, "{}", printer.status(&place.record, &place.view))?,
        }
        if !node.comment.is_empty() {
            write!(out, "{}", printer.comment(&node.comment))?;
        }
        let choices: Vec<String> = study.choices().take(MOST_CHOICES).map(words::step).collect();
        if !choices.is_empty() {
            writeln!(out, "The line forks: {}.", choices.join(", "))?;
        }
        Ok(())
    }

    fn save(&mut self, name: String) -> io::Result<()> {
        let Some(name) = Some(name).filter(|name| !name.is_empty()).or(self.study.file.clone())
        else {
            return self.talk.output.say("Name the file, as in: save study.sgf");
        };
        if let Some(objection) = self.study.objection(&name)
            && !self.confirm(&format!("{objection}. Replace it?"))?
        {
            return self.talk.output.say("Not saved.");
        }
        match self.study.save(&name) {
            Ok(()) => self.talk.output.say(&format!("Saved {name}.")),
            Err(error) => self.refuse(&error),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let position = self.study.place().open_position();
        let Some(mut question) =
            position.and_then(|it| Question::about(it, self.settings.think_time))
        else {
            return self.refuse(&StudyError::GameOver);
        };
        (question.cancel, question.seed) = (self.talk.stop.clone(), self.settings.seed);
        self.countdown.remind(&mut question);
        let Some(analysis) = self.config.computer.analyze(&question, Scope::BestMove) else {
            return self.talk.output.say("There is no hint.");
        };
        let analysis = self.countdown.take(&question, analysis);
        self.talk
            .output
            .say(&format!("{}.", Voice::new(question.board.rules(), None).hint(&analysis).text))?;
        write!(self.talk.output.out, "{}", self.talk.output.printer.candidates(&analysis))
    }

    fn help(&mut self) -> io::Result<()> {
        let cell = self.study.game().rules().size().center();
        let out = &mut self.talk.output.out;
        writeln!(
            out,
            "Type a cell such as {cell}, or several, to try a move for whoever is to move. Or:"
        )?;
        words::words().try_for_each(|(word, meaning)| writeln!(out, "  {word:<14}{meaning}"))
    }
}
