use std::time::Duration;

use tictactoe_domain::{
    Cell, Choice, Game, Level, Note, Outcome, Player, Question, Record, Refusal, Request, Seat,
    Series, Swap2, Thought, Turn, View,
};

use super::error::SessionError;
use super::news::News;
use super::search::Search;
use super::stopwatch::{Now, Stopwatch};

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
pub(crate) struct CurrentGame<G: Game> {
    /// Reach it through [`change`](Self::change) for anything but reading.
    game: Source<G>,
    /// For the computer's next move.
    pub(super) search: Option<Search>,
    /// Moves that were taken back, the earliest last.
    pub(super) redo: Vec<Cell>,
    /// Who has offered a draw, and has had no answer.
    pub(super) offer: Option<Player>,
    pub(super) stopwatch: Stopwatch,
}

impl<G: Game> CurrentGame<G> {
    pub(super) fn new(game: G, now: Now) -> Self {
        Self::of(Source::Engine(game), now)
    }

    pub(super) fn shown(record: Record, view: View, now: Now) -> Self {
        Self::of(Source::Shown(Box::new((record, view))), now)
    }

    fn of(game: Source<G>, now: Now) -> Self {
        Self { game, search: None, redo: Vec::new(), offer: None, stopwatch: Stopwatch::start(now) }
    }

    /// For what changes no position.
    pub(super) fn live(&mut self) -> Option<&mut G> {
        if let Source::Engine(game) = &mut self.game { Some(game) } else { None }
    }

    /// For a game that is only shown: where to start it once its ending is taken back.
    pub(super) fn reopened(&self) -> Option<Record> {
        let Source::Shown(game) = &self.game else { return None };
        Some(game.0.clone().truncated(game.0.moves_after_take_back(&game.1, None)?))
    }

    /// Any change cancels the search, so that its answer is never played in another position. It goes on
    /// record with its time, which over a link is the host's to tell.
    fn change(&mut self) -> Result<&mut G, SessionError> {
        self.search = None;
        if self.record().remote().is_none() {
            self.charge();
        }
        self.live().ok_or(SessionError::GameOver)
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

    /// The same by the marks that the players began this game with.
    pub(crate) fn score_by_starting_marks(&self) -> Series {
        self.record().clone().with_series(self.score()).truncated(0).series().clone()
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

    /// Whether swap2 has yet to settle who plays which side.
    pub(crate) fn is_in_opening(&self) -> bool {
        self.record().swap2_in_progress().is_some() && !self.is_over()
    }

    /// `None` once the game is over. The computer answers an offer before anything else happens.
    pub(crate) fn actor(&self) -> Option<Actor> {
        self.view().status().to_move()?;
        let answerer =
            self.offer.map(Player::opponent).filter(|&it| self.record().seats()[it] != Seat::Human);
        let player = answerer.unwrap_or(self.record().to_act());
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

    /// Plays a person's move.
    pub(super) fn play(&mut self, cell: Cell) -> Result<News, SessionError> {
        if let Some(Actor::Computer(player, _)) = self.actor() {
            return Err(SessionError::ComputersTurn(player));
        }
        self.place(cell, None).inspect(|_| self.redo.clear())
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
        self.live().into_iter().for_each(|game| game.note(note));
        match note {
            Note::Asked(asker, Request::Draw) => self.offer = Some(asker),
            Note::Declined(..) => self.offer = None,
            _ => {}
        }
    }

    pub(super) fn place(
        &mut self,
        cell: Cell,
        thought: Option<Thought>,
    ) -> Result<News, SessionError> {
        let size = self.record().rules().size();
        let forbidden = self.view().forbidden().iter().find(|it| it.cell == cell).cloned();
        if !self.record().due_choices().is_empty() && !self.is_over() {
            return Err(SessionError::ChoiceDue);
        }
        if let Some(offerer) = self.offer.filter(|_| self.view().legal_cells().contains(cell)) {
            self.note(Note::Declined(offerer, Request::Draw));
        }
        let placed = self.is_in_opening().then(|| News::Placed(self.record().to_act(), vec![cell]));
        let was_running = self.running_clock().is_some();
        let turn = self.change()?.turn().ok_or(SessionError::GameOver)?;
        let news = placed.unwrap_or(News::Played(turn.player(), cell));
        let played = match thought {
            Some(thought) => turn.play_with_thought(cell, thought).map(drop),
            None => turn.play(cell).map(drop),
        };
        if !was_running {
            self.stopwatch.restart();
        }
        played.map(|()| news).map_err(|refusal| {
            forbidden.map_or(SessionError::Refused(cell, refusal, size), SessionError::Forbidden)
        })
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<News, SessionError> {
        let chooser = if let Choice::Take(side) = choice { side } else { self.record().to_act() };
        self.change()?.choose(choice).map_err(|refusal| match refusal {
            Refusal::GameOver => SessionError::GameOver,
            _ => SessionError::NoSuchChoice,
        })?;
        self.redo.clear();
        Ok(News::Chose(chooser, choice))
    }

    /// For the person whose turn it is.
    pub(super) fn offer_draw(&mut self) -> Result<News, SessionError> {
        if self.offer.is_some() {
            return Err(SessionError::OfferIsOpen);
        }
        let offerer = self.acting_person()?;
        self.note(Note::Asked(offerer, Request::Draw));
        Ok(News::Asked(offerer, Request::Draw))
    }

    pub(super) fn answer_offer(
        &mut self,
        offerer: Player,
        accepts: bool,
    ) -> Result<News, SessionError> {
        if accepts {
            return self.end(Outcome::Agreement);
        }
        self.search = None;
        self.note(Note::Declined(offerer, Request::Draw));
        Ok(News::Declined(offerer.opponent(), Request::Draw))
    }

    /// Against the computer, a person's move is taken back together with its reply.
    pub(super) fn undo(&mut self) -> Result<News, SessionError> {
        self.go_back(self.moves_after_undo().ok_or(self.nothing_to_undo())?)
    }

    pub(super) fn nothing_to_undo(&self) -> SessionError {
        let has_chosen = self.record().swap2().is_some_and(|it| it != Swap2::default());
        if has_chosen { SessionError::ChoiceIsFinal } else { SessionError::NothingToUndo }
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
        self.offer = None;
        self.stopwatch.restart();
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

    /// The person who would resign or offer a draw: the one to act, or the one who waits for the other side.
    pub(crate) fn acting_person(&self) -> Result<Player, SessionError> {
        self.view().status().to_move().ok_or(SessionError::GameOver)?;
        let first = self.record().to_act();
        [first, first.opponent()]
            .into_iter()
            .find(|&it| self.is_person(it))
            .ok_or(SessionError::NoPerson)
    }

    pub(super) fn give_up(&mut self, player: Player) -> Result<News, SessionError> {
        self.end(Outcome::Resignation { winner: player.opponent() })
    }

    pub(super) fn end(&mut self, ending: Outcome) -> Result<News, SessionError> {
        // A clock that has run out stays at zero.
        let game =
            if matches!(ending, Outcome::Time { .. }) { self.live() } else { self.change().ok() };
        game.ok_or(SessionError::GameOver)?.end(ending).map_err(|refusal| match refusal {
            Refusal::GameOver => SessionError::GameOver,
            _ => SessionError::Unavailable,
        })?;
        (self.search, self.offer) = (None, None);
        self.redo.clear();
        Ok(News::Ended(ending))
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
            .with_series(self.score())
            .truncated(0)
            .with_seed(None)
            .with_continues(None)
            .with_remote(None)
    }

    pub(super) fn rematch(&self) -> Record {
        self.record().rematch(self.view().status())
    }
}
