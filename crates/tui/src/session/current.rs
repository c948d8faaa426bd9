use std::time::Duration;

use tictactoe_domain::{
    Cell, Game, Level, Note, Player, Question, Record, Seat, Series, Thought, Turn, View,
};

use super::error::SessionError;
use super::news::News;
use super::search::Search;

/// Who acts now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    Person(Player),
    Computer(Player, Level),
    /// A person in another terminal.
    Friend(Player),
}

/// Whether a person at this keyboard plays that side.
fn is_person(record: &Record, player: Player) -> bool {
    record.seats()[player] == Seat::Human && record.remote() != Some(player)
}

/// The only person at this keyboard.
pub(crate) fn only_person(record: &Record) -> Option<Player> {
    Player::BOTH.into_iter().find(|&it| is_person(record, it) && !is_person(record, it.opponent()))
}

enum Source<G> {
    Engine(G),
    /// A link has only shown it, so no observer knows of it.
    Shown(Box<(Record, View)>),
}

/// The game in play. Front ends read it, and only the session changes it.
pub(crate) struct CurrentGame<G> {
    /// Reach it through [`change`](Self::change) for anything but reading.
    game: Source<G>,
    /// For the computer's next move.
    search: Option<Search>,
    /// Moves that were taken back, the earliest last.
    redo: Vec<Cell>,
}

impl<G: Game> CurrentGame<G> {
    pub(super) fn new(game: G) -> Self {
        Self { game: Source::Engine(game), search: None, redo: Vec::new() }
    }

    pub(super) fn shown(record: Record, view: View) -> Self {
        Self { game: Source::Shown(Box::new((record, view))), search: None, redo: Vec::new() }
    }

    /// For a game that is only shown: where to start it once its ending is taken back.
    pub(super) fn reopened(&self) -> Option<Record> {
        let Source::Shown(game) = &self.game else { return None };
        Some(game.0.clone().truncated(game.0.moves_after_take_back(&game.1, None)?))
    }

    /// Any change cancels the search, so that its answer is never played in another position.
    fn change(&mut self) -> Result<&mut G, SessionError> {
        self.search = None;
        let Source::Engine(game) = &mut self.game else { return Err(SessionError::GameOver) };
        Ok(game)
    }

    pub(crate) fn view(&self) -> &View {
        match &self.game {
            Source::Engine(game) => game.view(),
            Source::Shown(game) => &game.1,
        }
    }

    pub(crate) fn record(&self) -> &Record {
        match &self.game {
            Source::Engine(game) => game.record(),
            Source::Shown(game) => &game.0,
        }
    }

    /// The record has the score without this game, so that taking back a win takes back its point.
    pub(crate) fn score(&self) -> Series {
        self.record().series().clone().counting(self.view().status())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.view().status().outcome().is_some()
    }

    /// Whether nothing has been played, in this game or in its series.
    pub(crate) fn is_fresh(&self) -> bool {
        self.record().moves().is_empty() && self.score().games() == 0
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        matches!(self.actor(), Some(Actor::Person(_)))
    }

    pub(crate) fn is_person(&self, player: Player) -> bool {
        is_person(self.record(), player)
    }

    pub(crate) fn has_person(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.is_person(player))
    }

    /// `None` once the game is over.
    pub(crate) fn actor(&self) -> Option<Actor> {
        let player = self.view().status().to_move()?;
        Some(match self.record().seats()[player] {
            Seat::Computer(level) => Actor::Computer(player, level),
            _ if self.record().remote() == Some(player) => Actor::Friend(player),
            _ => Actor::Person(player),
        })
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        matches!(self.actor(), Some(Actor::Computer(..)))
    }

    /// The position as a question for the computer. `None` once the game is over.
    pub(crate) fn question(&self, time: Duration) -> Option<Question> {
        let mut question = Question::about(self.view(), time)?;
        question.seed = self.record().seed().unwrap_or_default();
        Some(question)
    }

    /// What to ask for the computer's move, unless that is already being asked.
    pub(super) fn begin_search(&mut self, time: Duration) -> Option<(Question, Level)> {
        let Actor::Computer(_, level) = self.actor()? else { return None };
        let question = self.question(time).filter(|_| self.search.is_none())?;
        self.search = Some(Search::of(&question));
        Some((question, level))
    }

    /// Plays a person's move.
    pub(super) fn play(&mut self, cell: Cell) -> Result<News, SessionError> {
        if let Some(Actor::Computer(player, _)) = self.actor() {
            return Err(SessionError::ComputersTurn(player));
        }
        self.place(cell, None).inspect(|_| self.redo.clear())
    }

    /// Plays the computer's answer. After a bad one, it is not asked again until the game changes.
    pub(super) fn play_answer(
        &mut self,
        answer: Option<(Cell, Thought)>,
    ) -> Result<News, SessionError> {
        let (cell, thought) = answer.ok_or(SessionError::NoComputerMove)?;
        let played = self.place(cell, Some(thought)).inspect(|_| self.redo.clear());
        self.search = played.is_err().then(Search::default);
        played.map_err(|cause| SessionError::BadComputerMove(Box::new(cause)))
    }

    /// Puts on record that the person to move has been shown `cell`.
    pub(super) fn note_hint(&mut self, cell: Cell) {
        if self.is_persons_turn()
            && let Some(turn) = self.change().ok().and_then(G::turn)
        {
            turn.note_hint(cell);
        }
    }

    /// Puts `note` on record, unless the game is only shown.
    pub(super) fn note(&mut self, note: Note) {
        if let Source::Engine(game) = &mut self.game {
            game.note(note);
        }
    }

    pub(super) fn place(
        &mut self,
        cell: Cell,
        thought: Option<Thought>,
    ) -> Result<News, SessionError> {
        let size = self.record().rules().size();
        let forbidden = self.view().forbidden().iter().find(|it| it.cell == cell).cloned();
        let turn = self.change()?.turn().ok_or(SessionError::GameOver)?;
        let news = News::Played(turn.player(), cell);
        let played = match thought {
            Some(thought) => turn.play_with_thought(cell, thought),
            None => turn.play(cell),
        };
        played.map(|_| news).map_err(|refusal| {
            forbidden.map_or(SessionError::Refused(cell, refusal, size), SessionError::Forbidden)
        })
    }

    /// Against the computer, a person's move is taken back together with its reply.
    pub(super) fn undo(&mut self) -> Result<News, SessionError> {
        self.go_back(self.moves_after_undo().ok_or(SessionError::NothingToUndo)?)
    }

    pub(super) fn moves_after_undo(&self) -> Option<usize> {
        let is_alone =
            |&player: &Player| self.is_person(player) && !self.is_person(player.opponent());
        self.record().moves_after_take_back(self.view(), Player::BOTH.into_iter().find(is_alone))
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Goes back to the position after the first `keep` moves.
    pub(super) fn go_back(&mut self, keep: usize) -> Result<News, SessionError> {
        let undone = self.record().moves().get(keep..).unwrap_or_default().to_vec();
        while self.is_over() || self.record().moves().len() > keep {
            self.change()?.undo().map_err(SessionError::Undo)?;
        }
        self.redo.extend(undone.iter().rev());
        Ok(News::TakenBack)
    }

    /// Plays again what one undo took back: a move, and the computer's reply to it.
    pub(super) fn redo(&mut self) -> Result<News, SessionError> {
        let cell = self.redo.pop().ok_or(SessionError::NothingToRedo)?;
        self.place(cell, None)?;
        if self.has_person()
            && self.is_computers_turn()
            && let Some(reply) = self.redo.pop()
        {
            self.place(reply, None)?;
        }
        Ok(News::Redone)
    }

    /// The person who would resign: the one to move, or the one who waits for the other side.
    pub(crate) fn resigning_player(&self) -> Result<Player, SessionError> {
        let to_move = self.view().status().to_move().ok_or(SessionError::GameOver)?;
        let person = [to_move, to_move.opponent()].into_iter().find(|&p| self.is_person(p));
        person.ok_or(SessionError::NoPersonToResign)
    }

    pub(super) fn give_up(&mut self, player: Player) -> Result<News, SessionError> {
        self.change()?.resign(player).map_err(|_| SessionError::GameOver)?;
        self.redo.clear();
        News::latest(self.view()).ok_or(SessionError::GameOver)
    }

    /// The same rules, set-up and players, without any move. The score goes on.
    pub(super) fn restart(&self) -> Record {
        let record = self.record();
        // In a best-of, the marks are swapped after every game.
        if self.is_over() && record.series().best_of.is_some() {
            return self.rematch();
        }
        record
            .clone()
            .truncated(0)
            .with_seed(None)
            .with_continues(None)
            .with_remote(None)
            .with_series(self.score())
    }

    pub(super) fn rematch(&self) -> Record {
        self.record().rematch(self.view().status())
    }
}
