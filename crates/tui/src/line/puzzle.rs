//! Puzzles in line mode.

use std::io::{self, Write};

use tictactoe_domain::{Cell, Engine, Puzzle};

use super::conversation::Conversation;
use crate::Error;
use crate::config::Config;
use crate::session::{Action, Attempt, PuzzleStage, Session, Settings, cells};
use crate::text::puzzle::{self as words, WHAT_COUNTS, WORDS};
use crate::text::shape::Voice;
use crate::text::{self, rules};

pub(super) struct PuzzleDialogue<'a, E: Engine, W> {
    session: Session<E>,
    config: &'a Config,
    talk: Conversation<W>,
}

impl<'a, E: Engine, W: Write> PuzzleDialogue<'a, E, W> {
    pub(super) fn new(settings: Settings<E>, config: &'a Config, talk: Conversation<W>) -> Self {
        Self { session: Session::new(settings), config, talk }
    }

    pub(super) fn run(mut self, first: Puzzle) -> Result<(), Error> {
        let outcome = self.converse(first);
        self.talk.ended(outcome)
    }

    fn converse(&mut self, first: Puzzle) -> Result<(), Error> {
        self.start(first)?;
        while let Some(attempt) = self.session.attempt() {
            self.talk.output.warn(self.config.warning());
            let (start, is_over) = (&attempt.puzzle.start, attempt.is_over());
            let question = if is_over {
                "Type next or quit: ".into()
            } else {
                format!("{}> ", start.first_player())
            };
            let Some(entry) = self.talk.ask(&question)? else { break };
            // At a terminal, Enter alone goes on.
            let entry = if is_over && self.talk.echoed && entry.trim().is_empty() {
                "next"
            } else {
                &entry
            };
            match words::parse(entry, start.rules().size()) {
                Ok(Action::Quit) => break,
                Ok(Action::Help) => {
                    let goal = format!("{} {WHAT_COUNTS}", rules::goal(start));
                    self.talk.output.help(&goal, start.rules().size(), &WORDS)?;
                }
                Ok(Action::NextPuzzle) => match self.next()? {
                    Some(puzzle) => self.start(puzzle)?,
                    None => break,
                },
                Ok(action) => self.act(action)?,
                Err(message) => self.talk.output.say(&format!("{}.", text::escaped(&message)))?,
            }
        }
        Ok(self.talk.output.end_question()?)
    }

    fn next(&mut self) -> Result<Option<Puzzle>, Error> {
        self.session.act(Action::NextPuzzle).map_err(Error::of)?;
        let Some(trainer) = &self.config.trainer else { return Ok(None) };
        let (player, Conversation { output, stop, .. }) = (self.session.player(), &mut self.talk);
        // A failure to print shows again in the line after.
        let mut remark = |remark| drop(output.say(&format!("{remark}.")));
        let puzzle = trainer.next_puzzle(player.as_ref(), &self.session.given(), stop, &mut remark);
        output.say("")?;
        Ok(puzzle.filter(|_| !self.talk.stop.is_cancelled()))
    }

    fn start(&mut self, puzzle: Puzzle) -> Result<(), Error> {
        let rules = puzzle.start.starting_board().rules();
        self.talk
            .output
            .say(&format!("Puzzle {}, rated {}: {rules}.", puzzle.id, puzzle.rating))?;
        words::origin(&puzzle)
            .map_or(Ok(()), |origin| self.talk.output.say(&format!("{origin}.")))?;
        self.session.start_puzzle(puzzle, self.config.computer.clone());
        self.session.next_news().map_err(Error::of)?;
        self.print_board(&[])?;
        Ok(self.say(|voice, attempt| Some(voice.puzzle_task(attempt)))?)
    }

    fn act(&mut self, action: Action) -> io::Result<()> {
        let mut done = self.session.act(action);
        if let Some(mut tried) = self.session.begin_judging() {
            tried.cancel = self.talk.stop.clone();
            let verdict = tried.judge(&*self.config.computer);
            if tried.cancel.is_cancelled() {
                return Ok(());
            }
            done = self.session.take_verdict(verdict);
        }
        if let Err(error) = done {
            return self.talk.output.say(&format!("{error}."));
        }
        let Some(attempt) = self.session.attempt() else { return Ok(()) };
        let (preview, is_wrong) =
            (cells(attempt.preview()), matches!(attempt.stage, PuzzleStage::Wrong(_)));
        let news =
            |shown| move |voice: Voice, it: &Attempt| Some(voice.puzzle_news(it, shown)?.text);
        match action {
            Action::Solution => {
                self.print_board(&preview)?;
                self.talk.output.say(&format!("Solution: {}.", Cell::spell_list(&preview)))?;
                let step = |index: usize| {
                    move |voice: Voice, it: &Attempt| {
                        let me = it.puzzle.start.first_player();
                        Some(format!(
                            "  {}",
                            voice.step([me, me.opponent()][index % 2], &it.preview()[index]).text
                        ))
                    }
                };
                (0..preview.len()).step_by(2).try_for_each(|index| self.say(step(index)))
            }
            Action::Play(_) if is_wrong => {
                self.print_board(&preview[..preview.len().min(1)])?;
                self.say(news(1))?;
                self.session
                    .act(Action::Undo)
                    .map_err(|error| io::Error::other(error.to_string()))?;
                self.talk
                    .output
                    .say("That is taken back. Try again, or type hint, solution or next.")
            }
            Action::Play(_) => self.print_board(&[]).and_then(|()| self.say(news(0))),
            _ => self.say(news(0)),
        }
    }

    /// The board after `more` moves, which are only shown.
    fn print_board(&mut self, more: &[Cell]) -> io::Result<()> {
        let Some(record) = self.session.record() else { return Ok(()) };
        let record = more.iter().copied().fold(record.clone(), |record, cell| record.then(cell));
        let view = self.session.settings.engine.review(&record).map_err(io::Error::other)?;
        let board = self.talk.output.printer.numbered_board(&view);
        write!(self.talk.output.out, "\n{board}\n")
    }

    fn say(&mut self, sentence: impl Fn(Voice, &Attempt) -> Option<String>) -> io::Result<()> {
        let both = self.session.record().zip(self.session.attempt());
        let sentence = both.and_then(|(record, attempt)| sentence(Voice::of(record), attempt));
        sentence.map_or(Ok(()), |sentence| self.talk.output.say(&format!("{sentence}.")))
    }
}
