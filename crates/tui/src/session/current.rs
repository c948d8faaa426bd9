//! The game on the table and the series that it belongs to, for both the full screen and line mode.

use std::time::Duration;

use tictactoe_domain::{
    Cell, Engine, Game, Level, Player, Question, Record, Seat, StartError, Turn, View,
};

use crate::session::score::Score;
use crate::session::search::{Search, SearchedGame};
use crate::text;

/// Starts games.
pub(crate) struct Starter<E> {
    pub(crate) engine: E,
    pub(crate) think_time: Duration,
    /// Goes up by one for each game against the computer, so that a series does not repeat itself.
    pub(crate) seed: u64,
}

impl<E: Engine> Starter<E> {
    pub(crate) fn start(&mut self, next: NextGame) -> Result<Session<E::Game>, StartError> {
        let NextGame { mut record, score } = next;
        if Player::BOTH.iter().any(|&player| record.seats()[player] != Seat::Human) {
            let seed = record.seed().unwrap_or(self.seed);
            record = record.with_seed(Some(seed));
            self.seed = seed.wrapping_add(1);
        }
        let game = SearchedGame::new(self.engine.start(&record)?);
        Ok(Session { game, redo: Vec::new(), earlier: score, think_time: self.think_time })
    }
}

/// A game to start, and the score that it starts with.
pub(crate) struct NextGame {
    pub(crate) record: Record,
    pub(crate) score: Score,
}

impl NextGame {
    pub(crate) fn first(record: Record) -> Self {
        Self { record, score: Score::default() }
    }
}

/// Its errors are messages for the player.
pub(crate) struct Session<G> {
    game: SearchedGame<G>,
    /// Moves that were taken back, the earliest last.
    redo: Vec<Cell>,
    /// The score without this game, so that taking back a win takes back its point.
    earlier: Score,
    think_time: Duration,
}

impl<G: Game> Session<G> {
    pub(crate) fn view(&self) -> &View {
        self.game.get().view()
    }

    pub(crate) fn record(&self) -> &Record {
        self.game.get().record()
    }

    pub(crate) fn score(&self) -> Score {
        self.earlier.counting(self.view().status())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.view().status().outcome().is_some()
    }

    fn is_person(&self, player: Player) -> bool {
        self.record().seats()[player] == Seat::Human
    }

    pub(crate) fn has_person(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.is_person(player))
    }

    /// The computer's level, if it is the computer's turn.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.record().seats()[self.view().status().to_move()?] {
            Seat::Computer(level) => Some(level),
            _ => None,
        }
    }

    /// The position as a question for the computer. `None` once the game is over.
    pub(crate) fn question(&self) -> Option<Question> {
        let mut question = Question::about(self.view(), self.think_time)?;
        question.seed = self.record().seed().unwrap_or_default();
        Some(question)
    }

    /// What to ask for the computer's move, unless that is already being asked. Any change to the
    /// game cancels the question.
    pub(crate) fn begin_search(&mut self) -> Option<(Question, Level)> {
        if self.game.search().is_some() {
            return None;
        }
        let (level, question) = (self.computer_to_move()?, self.question()?);
        *self.game.search() = Some(Search::of(&question));
        Some((question, level))
    }

    /// Plays for whoever is to move.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), String> {
        self.place(cell)?;
        self.redo.clear();
        Ok(())
    }

    /// Plays the computer's answer. After a bad one, it is not asked again until the game changes.
    pub(crate) fn play_answer(&mut self, answer: Option<Cell>) -> Result<(), String> {
        let cell = answer.ok_or("The computer found no move")?;
        self.play(cell).map_err(|cause| {
            *self.game.search() = Some(Search::default());
            format!("The computer's move was refused: {cause}")
        })
    }

    fn place(&mut self, cell: Cell) -> Result<(), String> {
        let size = self.record().rules().size();
        let Some(turn) = self.game.change().turn() else { return Err("The game is over".into()) };
        turn.play(cell).map(drop).map_err(|refusal| text::refused(cell, refusal, size))
    }

    /// Takes back a resignation; else goes back to before a person's last move, or by one move
    /// where no person is seated.
    pub(crate) fn undo(&mut self) -> Result<(), String> {
        let moves = self.record().moves();
        let is_own = |&cell: &Cell| {
            !self.has_person() || self.view().board().mark(cell).is_some_and(|p| self.is_person(p))
        };
        let keep = match self.record().resigned() {
            Some(_) => moves.len(),
            None => moves.iter().rposition(is_own).ok_or("There is no move to take back")?,
        };
        self.rewind(keep)
    }

    /// Goes back to the position after the first `keep` moves.
    pub(crate) fn rewind(&mut self, keep: usize) -> Result<(), String> {
        while self.record().resigned().is_some() || self.record().moves().len() > keep {
            let last = self
                .record()
                .moves()
                .last()
                .copied()
                .filter(|_| self.record().resigned().is_none());
            self.game.change().undo().map_err(|error| error.to_string())?;
            self.redo.extend(last);
        }
        Ok(())
    }

    /// Plays again what one undo took back: a move, and the computer's reply to it.
    pub(crate) fn redo(&mut self) -> Result<(), String> {
        let cell = self.redo.pop().ok_or("There is no move to redo")?;
        self.place(cell)?;
        if self.has_person()
            && self.computer_to_move().is_some()
            && let Some(reply) = self.redo.pop()
        {
            self.place(reply)?;
        }
        Ok(())
    }

    /// The person who would resign: the one to move, or the one who waits for the computer.
    pub(crate) fn resigning_player(&self) -> Result<Player, String> {
        let to_move = self.view().status().to_move().ok_or("The game is over")?;
        let person = [to_move, to_move.opponent()].into_iter().find(|&p| self.is_person(p));
        person.ok_or_else(|| "Only a person can resign".into())
    }

    pub(crate) fn resign(&mut self) -> Result<(), String> {
        let player = self.resigning_player()?;
        self.game.change().resign(player).map_err(|refusal| refusal.to_string())?;
        self.redo.clear();
        Ok(())
    }

    /// An empty board with the same rules and seats.
    pub(crate) fn restart(&self) -> NextGame {
        let record = Record::new(self.record().rules()).with_seats(self.record().seats());
        NextGame { record, score: self.score() }
    }

    /// An empty board on which the players swap marks, so that the other one starts.
    pub(crate) fn rematch(&self) -> NextGame {
        let NextGame { record, score } = self.restart();
        let seats = record.seats().swapped();
        NextGame { record: record.with_seats(seats), score: score.swapped() }
    }
}
