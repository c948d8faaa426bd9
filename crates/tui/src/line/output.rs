//! What line mode prints.

use std::io::{self, Write};

use tictactoe_domain::{Cell, Engine, Game, LinkStatus, Player, Size, Swap2, View};

use crate::report::{Printer, is_small};
use crate::session::{Action, CurrentGame, Session};
use crate::text::link::{self, LOCAL_ONLY};
use crate::text::{self, clock, level, players, rules, swap2};

pub(super) struct Output<W> {
    pub(super) out: W,
    pub(super) printer: Printer,
    /// The question that stands at the end of the output.
    pub(super) asked: Option<String>,
    /// The board that was printed last, and how far any opening had come.
    shown: Option<(View, Option<Swap2>)>,
    /// Whether the times have yet to be printed for that board.
    owes_clocks: bool,
    warned: Option<String>,
}

impl<W: Write> Output<W> {
    pub(super) fn new(out: W, printer: Printer) -> Self {
        Self { out, printer, asked: None, shown: None, owes_clocks: false, warned: None }
    }

    /// Prints a line that may hold names, or a friend's text.
    pub(super) fn say(&mut self, line: &str) -> io::Result<()> {
        self.end_question()?;
        writeln!(self.out, "{}", self.printer.user_text(line))
    }

    /// Prints a warning once, when it first appears.
    pub(super) fn warn(&mut self, warning: Option<String>) {
        if let Some(text) = warning.as_ref().filter(|_| warning != self.warned) {
            let _ = writeln!(io::stderr(), "warning: {}", text::printable(text));
        }
        self.warned = warning;
    }

    /// Prints `question`, unless it already stands.
    pub(super) fn ask(&mut self, question: &str) -> io::Result<()> {
        if self.asked.as_deref() != Some(question) {
            self.end_question()?;
            write!(self.out, "{}", self.asked.insert(question.into()))?;
        }
        self.out.flush()
    }

    pub(super) fn end_question(&mut self) -> io::Result<()> {
        self.asked.take().map_or(Ok(()), |_| writeln!(self.out))
    }

    pub(super) fn invite(&mut self, link: &LinkStatus) -> io::Result<()> {
        let Some(invitation) = &link.invitation else { return Ok(()) };
        let reach = match link.is_local_only {
            true => format!("{LOCAL_ONLY}; for a friend elsewhere, host with --lan. "),
            false => String::new(),
        };
        self.say(&format!("{reach}Your friend types: {}", link::join_command(invitation)))?;
        link::address_advice(link).map_or(Ok(()), |advice| self.say(&advice))?;
        self.out.flush()
    }

    pub(super) fn introduce(&mut self, game: &CurrentGame<impl Game>) -> io::Result<()> {
        let (record, is_first) = (game.record(), self.shown.take().is_none());
        let [x, o] = Player::BOTH.map(|player| players::name(record, player));
        self.say(&format!("{}. X: {x}. O: {o}.", rules::title(record)))?;
        if is_first && game.is_in_opening() && game.has_person() {
            self.say(swap2::RULE)?;
        }
        if let Some((number, stake)) =
            players::game_number(record.series()).zip(players::stake(record))
        {
            self.say(&format!("{number}: {stake}."))?;
        }
        // A resumed series has a score that has not been printed yet.
        if is_first && record.series().games() > 0 {
            self.score(game)?;
        }
        record
            .remote()
            .map_or(Ok(()), |friend| self.say(&format!("You are {}.", friend.opponent())))
    }

    /// Prints the board and how the game stands, if that has changed.
    pub(super) fn board<E: Engine>(
        &mut self,
        game: &CurrentGame<E::Game>,
        session: &Session<E>,
    ) -> io::Result<()> {
        let (record, view) = (game.record(), game.view());
        let position = (view.clone(), record.swap2());
        if self.shown.replace(position.clone()) == Some(position) {
            return Ok(());
        }
        self.end_question()?;
        write!(self.out, "\n{}\n", Printer::PLAIN.numbered_board(view))?;
        writeln!(self.out, "{}", self.printer.status(record, view))?;
        self.owes_clocks = !game.is_over();
        if !game.is_over() && !view.winnable() && session.is_possible(Action::OfferDraw) {
            self.say("Type draw to offer a draw.")?;
        }
        if game.is_over() {
            self.score(game)?;
            if game.score().best_of.is_some() {
                self.say(&format!("{}.", players::standing(record, &game.score())))?;
            }
            if let Some(suggestion) = session.suggestion() {
                self.say(&format!("{}. Type switch to play it.", level::suggestion(suggestion)))?;
            }
        } else if is_small(view.rules().size()) && record.due_choices().is_empty() {
            writeln!(self.out, "Available: {}", Cell::spell_list(view.legal_cells().iter()))?;
        }
        Ok(())
    }

    /// Prints the times once for each board. It waits for all the news, as a host tells them after a take-back.
    pub(super) fn clocks(&mut self, game: &CurrentGame<impl Game>) -> io::Result<()> {
        let left = game.time_left().filter(|_| std::mem::take(&mut self.owes_clocks));
        left.map_or(Ok(()), |left| self.say(&clock::both(left)))
    }

    fn score(&mut self, game: &CurrentGame<impl Game>) -> io::Result<()> {
        let (record, score) = (game.record(), game.score());
        let side = |side| format!("{side} ({}) {}", players::name(record, side), score.wins[side]);
        let [x, o] = Player::BOTH.map(side);
        self.say(&format!("Score: {x}, {o}, draws {}.", score.draws))
    }

    pub(super) fn help(
        &mut self,
        goal: &str,
        size: Size,
        words: &[(&str, Action, &str)],
    ) -> io::Result<()> {
        let cell = size.center();
        let number = size.cells().take_while(|&other| other != cell).count() + 1;
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        writeln!(self.out, "{goal}")?;
        writeln!(
            self.out,
            "Name a cell as {cell}, by its number in reading order ({number}), or as row,column \
             ({row},{column}). Or type:"
        )?;
        words.iter().try_for_each(|(word, _, meaning)| writeln!(self.out, "  {word:<10}{meaning}"))
    }
}
