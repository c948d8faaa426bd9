//! What follows from a command, an answer or the session's news, whichever it was.

use tictactoe_domain::{Cell, Engine, LinkState, Player, Record};

use crate::screen::model::{Dialog, Mode, Model};
use crate::session::News;
use crate::{Error, text};

impl<E: Engine> Model<E> {
    /// Makes the model ready to be drawn. Call it after every change, and every wake.
    pub(crate) fn settle(&mut self) -> Result<(), Error> {
        self.settle_training();
        let mut note = None;
        while let Some(news) = self.session.next_news().map_err(Error::of)? {
            // News that comes together is seen together, so the last that needs words keeps them.
            note = text::news::note(&news, &self.session).or(note);
            self.note.clone_from(&note);
            self.take_in(&news);
        }
        if let Mode::Lobby(_) = self.mode {
            // A link that the program was started for, and that cannot be made, is its failure.
            if let Some(cause) = self.session.failure().filter(|_| self.is_first_game) {
                return Err(Error::Link(cause.into()));
            }
            self.dialog.get_or_insert(Dialog::Link);
        }
        if let Some(Dialog::Games(games)) = &mut self.dialog {
            games.narrow(&self.session.settings.engine);
        }
        self.last_visit.take_if(|_| self.session.game().is_some_and(|game| !game.is_fresh()));
        if let Mode::Study(viewer) = &mut self.mode {
            viewer.review.follow(viewer.study.game());
        }
        self.settle_lesson();
        self.settle_preview();
        self.training.follow(&self.session);
        let Some(view) = self.shown().map(|(_, view)| view.clone()) else { return Ok(()) };
        if let Some(areas) = self.areas() {
            self.viewport.follow(&areas.board, &view, self.last_move());
        }
        let is_aided =
            !self.is_computers_turn() && !self.session.is_unaided() && self.attempt().is_none();
        let position = self.open_position().filter(|_| is_aided).cloned();
        self.coach.follow(position.as_ref());
        self.analysis.follow(position.as_ref().filter(|_| matches!(self.mode, Mode::Study(_))));
        self.note_help();
        Ok(())
    }

    fn note_help(&mut self) {
        let Some(game) = self.session.game() else { return };
        let new_advice = self.coach.new_advice(game.view());
        let better = self.viewer().and_then(|viewer| Some(viewer.focus()?.mark.better));
        if self.viewer().is_none() {
            new_advice.into_iter().for_each(|cell| self.help_taken.advised(cell));
        } else if let Some(cell) =
            self.coach.advice().or(self.analysis.result.as_ref().map(|it| it.best)).or(better)
        {
            self.count_as_hint(cell);
        }
        self.help_taken.put_on_record(&mut self.session);
    }

    /// `cell` has been tried or advised in the study in sight, which may have to do with the game in play.
    pub(super) fn count_as_hint(&mut self, cell: Cell) {
        if let Some((game, viewer)) = self.session.game().zip(self.viewer())
            && viewer.bears_on(game.record(), game.view())
        {
            self.help_taken.studied(cell, game.view());
        }
    }

    /// The cell that the board follows where it has no cursor.
    fn last_move(&self) -> Option<Cell> {
        let (_, view) = self.shown().filter(|_| self.cursor().is_none())?;
        Some(view.last_move().unwrap_or(view.rules().size().center()))
    }

    pub(super) fn center(&mut self) {
        if let Some((areas, (record, _))) = self.areas().zip(self.shown()) {
            let focus = self.last_move().unwrap_or(self.viewport.cursor);
            self.viewport.center(&areas.board, record.rules().size(), focus);
        }
    }

    fn take_in(&mut self, news: &News) {
        let Some(game) = self.session.game() else { return };
        let is_unaided = self.session.is_unaided();
        self.dialog.take_if(|dialog| match dialog {
            Dialog::Link => *news == News::Link(LinkState::Connected),
            Dialog::ConfirmResign => game.is_over(),
            Dialog::Games(_) => is_unaided,
            _ => false,
        });
        if *news == News::Started {
            (self.viewport.cursor, self.is_first_game) = (first_cursor(game.record()), false);
            self.help_taken = Default::default();
            self.show_new_game();
        }
        // A game with a friend may be in play again, and then all that gives hints is put away.
        if is_unaided && !matches!(self.mode, Mode::Play) {
            self.set_mode(Mode::Play);
        }
        self.coach.values &= !is_unaided;
    }
}

/// The middle of the board, or in a puzzle that of its stones.
fn first_cursor(record: &Record) -> Cell {
    let board = record.starting_board();
    let stones = || Player::BOTH.iter().flat_map(|&player| board.marks(player).iter());
    let mean =
        |place: fn(Cell) -> usize| stones().map(place).sum::<usize>().checked_div(stones().count());
    let middle = || Cell::new(mean(Cell::column)?, mean(Cell::row)?);
    record.puzzle().and_then(|_| middle()).unwrap_or(board.rules().size().center())
}
