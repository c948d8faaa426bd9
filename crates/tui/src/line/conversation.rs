//! The input and output that every dialogue has.

use std::io::{self, ErrorKind, Write};

use tictactoe_domain::Cancel;

use super::input::Entries;
use super::output::Output;
use crate::config::Config;
use crate::{Error, Printer};

pub(super) struct Conversation<W> {
    pub(super) entries: Entries,
    pub(super) output: Output<W>,
    /// Whether the terminal shows what is typed, and so ends the question's line.
    pub(super) echoed: bool,
    /// Raised by a signal.
    pub(super) stop: Cancel,
}

impl<W: Write> Conversation<W> {
    pub(super) fn new(config: &Config, entries: Entries, out: W) -> Self {
        let output = Output::new(out, Printer::PLAIN.with_ascii(config.look.ascii));
        Self { entries, output, echoed: false, stop: Cancel::default() }
    }

    /// Waits for the answer, so nothing else can happen meanwhile. `None` at the end of input, and after a signal.
    pub(super) fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        loop {
            self.output.ask(&self.output.printer.user_text(question))?;
            while !self.stop.is_cancelled() && self.entries.peek().is_none() {}
            let Some(entry) = self.entries.take().filter(|_| !self.stop.is_cancelled()) else {
                // Whoever asks next must find the end too.
                self.stop.cancel();
                return Ok(None);
            };
            self.output.asked.take_if(|_| self.echoed);
            self.output.end_question()?;
            match entry {
                Ok(entry) => return Ok(Some(entry)),
                Err(message) => self.output.say(&format!("{message}."))?,
            }
        }
    }

    /// A closed pipe or terminal is no error.
    pub(super) fn ended(&self, outcome: Result<(), Error>) -> Result<(), Error> {
        match outcome {
            Err(Error::Io(error))
                if error.kind() == ErrorKind::BrokenPipe || self.stop.is_cancelled() =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }
}
