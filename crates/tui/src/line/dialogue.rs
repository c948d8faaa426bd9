//! What line mode says, and how it answers.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;

use tictactoe_domain::{Cancel, Cell, Engine, Event, Game, Level, Player, Record, Scope};

use super::input::Entry;
use crate::config::Config;
use crate::report::is_small;
use crate::session::{Action, Actor, CurrentGame};
use crate::text::entry::{self, WORDS};
use crate::text::{self, level, players};
use crate::{Error, Printer};

pub(super) struct Dialogue<E, I, W> {
    pub(super) config: Config<E>,
    pub(super) entries: I,
    pub(super) out: W,
    /// Whether the terminal shows what is typed, and so ends the prompt's line.
    pub(super) echoed: bool,
    /// Raised by a signal.
    pub(super) stop: Cancel,
    pub(super) warned: Option<String>,
}

/// What follows one game.
enum After {
    Finished,
    Next(Record),
    Quit,
}

impl<E: Engine, I: Iterator<Item = Entry>, W: Write> Dialogue<E, I, W> {
    pub(super) fn run(
        mut self,
        first: Record,
        games: Option<NonZeroUsize>,
    ) -> Result<Record, Error> {
        let mut next = first.clone();
        let (mut finished, mut is_first) = (0, true);
        loop {
            let mut session = self.config.settings.start(next)?;
            let asks_again = games.is_none() && session.has_person();
            next = match self.play_game(&mut session, asks_again, std::mem::take(&mut is_first)) {
                Ok(After::Next(next)) => next,
                Ok(After::Finished) if games.is_none() && session.score().is_undecided() => {
                    session.rematch()
                }
                Ok(After::Finished) if finished + 1 < games.map_or(1, NonZeroUsize::get) => {
                    finished += 1;
                    first.clone().with_seed(None).with_series(session.score())
                }
                Err(error)
                    if error.kind() != ErrorKind::BrokenPipe && !self.stop.is_cancelled() =>
                {
                    return Err(error.into());
                }
                _ => return Ok(session.record().clone()),
            };
            self.config.settings.leave(session);
        }
    }

    fn play_game(
        &mut self,
        session: &mut CurrentGame<E::Game>,
        asks_again: bool,
        is_first: bool,
    ) -> io::Result<After> {
        self.introduce(session, is_first)?;
        let mut shown = None;
        loop {
            self.warn();
            if self.stop.is_cancelled() {
                return Ok(After::Quit);
            }
            if let Some(Actor::Computer(_, level)) = session.actor() {
                self.computer_moves(session, level)?;
                continue;
            }
            if shown.as_ref() != Some(session.view()) {
                self.show(session)?;
                shown = Some(session.view().clone());
            }
            // A script that plays a best-of ends with it. A person may still want its review.
            if session.is_over() && (!asks_again || (session.score().is_over() && !self.echoed)) {
                return Ok(After::Finished);
            }
            if let Some(after) = self.ask(session)? {
                return Ok(after);
            }
        }
    }

    pub(super) fn introduce(
        &mut self,
        session: &CurrentGame<E::Game>,
        is_first: bool,
    ) -> io::Result<()> {
        let record = session.record();
        let [x, o] = Player::BOTH.map(|player| self.user_text(&players::name(record, player)));
        writeln!(self.out, "{}. X: {x}. O: {o}.", record.rules())?;
        if let Some((number, stake)) =
            players::game_number(record.series()).zip(players::stake(record))
        {
            writeln!(self.out, "{number}: {}.", self.user_text(&stake))?;
        }
        // A resumed series has a score that has not been printed yet.
        if is_first && record.series().games() > 0 {
            self.show_score(session)?;
        }
        Ok(())
    }

    /// Asks for one entry, and acts on it.
    fn ask(&mut self, session: &mut CurrentGame<E::Game>) -> io::Result<Option<After>> {
        let to_move = session.view().status().to_move();
        write!(self.out, "{}", prompt(session))?;
        self.out.flush()?;
        let entry = self.entries.next().filter(|_| !self.stop.is_cancelled());
        if !self.echoed || entry.is_none() {
            writeln!(self.out)?;
        }
        let Some(entry) = entry else { return Ok(Some(After::Quit)) };

        let entry = entry.map(|entry| entry.trim().to_owned()).map_err(String::from);
        let size = session.record().rules().size();
        let action =
            match (entry.as_ref().map(|entry| entry.to_ascii_lowercase()).as_deref(), to_move) {
                (Ok("y" | "yes"), None) => return Ok(Some(After::Next(session.rematch()))),
                (Ok("switch"), None)
                    if let Some(suggestion) = self.config.settings.suggestion(session) =>
                {
                    return Ok(Some(After::Next(suggestion.applied_to(session.rematch()))));
                }
                (Ok("n" | "no"), None) => Ok(Action::Quit),
                _ => entry.and_then(|entry| entry::parse(&entry, size)),
            };
        let outcome = match action {
            Ok(Action::Quit) => return Ok(Some(After::Quit)),
            Ok(Action::Rematch | Action::Suggested | Action::Answer(_)) => Ok(()),
            Ok(Action::Restart) => return Ok(Some(After::Next(session.restart()))),
            Ok(Action::Help) => Ok(self.help(session)?),
            Ok(Action::Review) => Ok(self.review(session)?),
            Ok(Action::Undo) => session.undo(),
            _ if to_move.is_none() => {
                Ok(writeln!(self.out, "The game is over: answer y or n, or review or undo.")?)
            }
            Ok(Action::Play(cell)) => session.play(cell),
            Ok(Action::Redo) => session.redo(),
            Ok(Action::Resign) => session.resign(),
            Ok(Action::Hint) => Ok(self.hint(session)?),
            Err(message) => Ok(writeln!(self.out, "{}.", text::escaped(&message))?),
        };
        if let Err(message) = outcome {
            writeln!(self.out, "{message}.")?;
        }
        Ok(None)
    }

    fn computer_moves(
        &mut self,
        session: &mut CurrentGame<E::Game>,
        level: Level,
    ) -> io::Result<()> {
        let Some(mut question) = session.question() else { return Ok(()) };
        question.cancel = self.stop.clone();
        let answer = self.config.computer.choose_with_thought(&question, level);
        if self.stop.is_cancelled() {
            return Ok(());
        }
        session.play_answer(answer).map_err(|error| io::Error::other(error.to_string()))?;
        let (ply, player) = (session.record().moves().len(), question.to_move);
        answer.map_or(Ok(()), |(cell, _)| {
            writeln!(self.out, "{}.", Event::Played { ply, player, cell })
        })
    }

    pub(super) fn show(&mut self, session: &CurrentGame<E::Game>) -> io::Result<()> {
        let view = session.view();
        write!(self.out, "\n{}\n", Printer::PLAIN.numbered_board(view))?;
        writeln!(self.out, "{}", self.printer().status(session.record(), view))?;
        if session.is_over() {
            self.show_score(session)?;
            if session.score().best_of.is_some() {
                writeln!(
                    self.out,
                    "{}.",
                    self.user_text(&players::standing(session.record(), &session.score()))
                )?;
            }
            if let Some(suggestion) = self.config.settings.suggestion(session) {
                writeln!(self.out, "{}. Type switch to play it.", level::suggestion(suggestion))?;
            }
        } else if is_small(view.rules().size()) {
            writeln!(self.out, "Available: {}", Cell::spell_list(view.legal_cells().iter()))?;
        }
        Ok(())
    }

    fn show_score(&mut self, session: &CurrentGame<E::Game>) -> io::Result<()> {
        let score = session.score();
        let side = |player| {
            format!("{player} ({}) {}", players::name(session.record(), player), score.wins[player])
        };
        let [x, o] = Player::BOTH.map(|player| self.user_text(&side(player)));
        writeln!(self.out, "Score: {x}, {o}, draws {}.", score.draws)
    }

    fn printer(&self) -> Printer {
        Printer::PLAIN.with_ascii(self.config.look.ascii)
    }

    pub(super) fn user_text(&self, text: &str) -> String {
        self.printer().user_text(text)
    }

    fn hint(&mut self, session: &mut CurrentGame<E::Game>) -> io::Result<()> {
        let analysis = session.question().and_then(|mut question| {
            question.cancel = self.stop.clone();
            self.config.computer.analyze(&question, Scope::BestMove)
        });
        analysis.iter().for_each(|analysis| session.note_hint(analysis.best));
        let hint = analysis.as_ref().map_or_else(|| "There is no hint".into(), text::hint);
        writeln!(self.out, "{hint}.")
    }

    pub(super) fn review(&mut self, session: &CurrentGame<E::Game>) -> io::Result<()> {
        let (record, time) = (session.record(), self.config.settings.review_time());
        match self.config.computer.review_game(record, time, &self.stop, &mut drop) {
            Some(review) => write!(
                self.out,
                "{}",
                self.printer().review(record, session.view().status(), &review)
            ),
            None => writeln!(self.out, "There is no review."),
        }
    }

    pub(super) fn help(&mut self, session: &CurrentGame<E::Game>) -> io::Result<()> {
        let rules = session.record().rules();
        let cell = rules.size().center();
        let number = rules.size().cells().take_while(|&other| other != cell).count() + 1;
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        writeln!(self.out, "{}", text::goal(rules))?;
        writeln!(
            self.out,
            "Name a cell as {cell}, by its number in reading order ({number}), or as row,column \
             ({row},{column}). Or type:"
        )?;
        WORDS.iter().try_for_each(|(word, _, meaning)| writeln!(self.out, "  {word:<8}{meaning}"))
    }

    /// Prints a warning once, when it first appears.
    pub(super) fn warn(&mut self) {
        let warning = self.config.notices.as_ref().and_then(|notices| notices.current());
        if let Some(text) = warning.as_ref().filter(|_| warning != self.warned) {
            let _ = writeln!(io::stderr(), "warning: {}", text::printable(text));
        }
        self.warned = warning;
    }
}

/// The question for the player to move, or after the game.
pub(super) fn prompt(session: &CurrentGame<impl Game>) -> String {
    match session.view().status().to_move() {
        Some(player) => format!("{player}> "),
        None if session.score().is_undecided() => "Next game? (y/n) ".into(),
        None => "Play again? (y/n) ".into(),
    }
}
