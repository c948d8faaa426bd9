//! A wrapper that reports all that happens to an engine's games.

// A trait method with a default would otherwise be inherited in silence, and go unreported.
#![deny(clippy::missing_trait_methods)]

use std::time::Duration;

use tictactoe_domain::{
    Cell, Choice, Engine, Event, Game, Note, Outcome, PerPlayer, Player, Record, Refusal,
    StartError, Thought, Turn, UndoError, View,
};

/// Hears of all that happens to one game, before the front end does.
///
/// It hears [`Event::Started`] first, and [`Event::Ended`] or [`Event::Left`] last. If an ending
/// is taken back, it hears `Started` again.
pub trait Observer {
    /// `record` and `view` are the game as it stands after `event`.
    fn observe(&mut self, event: Event, record: &Record, view: &View);

    /// Called in place of [`observe`](Self::observe) for a move that comes with the computer's
    /// thought. By default it passes the move on to `observe`.
    fn observe_with_thought(
        &mut self,
        event: Event,
        thought: Thought,
        record: &Record,
        view: &View,
    ) {
        let _ = thought;
        self.observe(event, record, view);
    }
}

/// An observer that may be switched off.
impl<O: Observer> Observer for Option<O> {
    fn observe(&mut self, event: Event, record: &Record, view: &View) {
        if let Some(observer) = self {
            observer.observe(event, record, view);
        }
    }

    fn observe_with_thought(
        &mut self,
        event: Event,
        thought: Thought,
        record: &Record,
        view: &View,
    ) {
        if let Some(observer) = self {
            observer.observe_with_thought(event, thought, record, view);
        }
    }
}

/// An [`Engine`] that plays as the one inside it does, and gives each game an [`Observer`]. There
/// is no way to the inner engine or its games. To have several observers, wrap it again.
pub struct Observed<E, F> {
    engine: E,
    observer: F,
}

impl<E: Engine, O: Observer, F: Fn() -> O> Observed<E, F> {
    /// `observer` is called once for each game that starts.
    pub fn new(engine: E, observer: F) -> Self {
        Self { engine, observer }
    }
}

impl<E: Engine, O: Observer, F: Fn() -> O> Engine for Observed<E, F> {
    type Game = ObservedGame<E::Game, O>;

    fn start(&self, record: &Record) -> Result<Self::Game, StartError> {
        let mut game =
            ObservedGame { game: self.engine.start(record)?, observer: (self.observer)() };
        game.report(Event::Started);
        Ok(game)
    }

    fn review(&self, record: &Record) -> Result<View, StartError> {
        self.engine.review(record)
    }
}

/// `pub` only because an associated type must be. It is not exported.
pub struct ObservedGame<G: Game, O: Observer> {
    game: G,
    observer: O,
}

impl<G: Game, O: Observer> ObservedGame<G, O> {
    fn report(&mut self, event: Event) {
        self.observer.observe(event, self.game.record(), self.game.view());
    }

    fn report_any_ending(&mut self) {
        if let Some(outcome) = self.game.view().status().outcome() {
            self.report(Event::Ended(outcome));
        }
    }
}

impl<G: Game, O: Observer> Game for ObservedGame<G, O> {
    fn view(&self) -> &View {
        self.game.view()
    }

    fn record(&self) -> &Record {
        self.game.record()
    }

    fn turn(&mut self) -> Option<impl Turn<'_>> {
        let player = self.game.turn()?.player();
        Some(ObservedTurn { game: self, player })
    }

    fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.game.resign(player)?;
        self.report_any_ending();
        Ok(())
    }

    fn end(&mut self, ending: Outcome) -> Result<(), Refusal> {
        self.game.end(ending)?;
        self.report_any_ending();
        Ok(())
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let player = self.record().to_act();
        self.game.choose(choice)?;
        self.report(Event::Chose { player, choice });
        Ok(())
    }

    /// That is no event: the next one's record has the times.
    fn set_clocks(&mut self, left: PerPlayer<Duration>) -> Result<(), Refusal> {
        self.game.set_clocks(left)
    }

    fn undo(&mut self) -> Result<(), UndoError> {
        let (view, ply) = (self.view(), self.record().moves().len());
        let last =
            self.record().moves().last().copied().filter(|_| view.status().to_move().is_some());
        let undone = last
            .and_then(|cell| Some(Event::Undone { ply, player: view.board().mark(cell)?, cell }));
        self.game.undo()?;
        self.report(undone.unwrap_or(Event::Started));
        Ok(())
    }

    fn note(&mut self, note: Note) {
        if self.view().status().to_move().is_some() {
            self.game.note(note);
            self.report(Event::Noted(note));
        }
    }
}

impl<G: Game, O: Observer> Drop for ObservedGame<G, O> {
    fn drop(&mut self) {
        if self.view().status().to_move().is_some() {
            self.report(Event::Left);
        }
    }
}

/// It takes the inner turn only when it is played, so that it can read the game afterwards.
struct ObservedTurn<'game, G: Game, O: Observer> {
    game: &'game mut ObservedGame<G, O>,
    player: Player,
}

impl<'game, G: Game, O: Observer> ObservedTurn<'game, G, O> {
    fn play_and_report(self, cell: Cell, thought: Option<Thought>) -> Result<&'game View, Refusal> {
        let Self { game, player } = self;
        let turn = game.game.turn().ok_or(Refusal::GameOver)?;
        let played = match thought {
            Some(thought) => turn.play_with_thought(cell, thought).map(drop),
            None => turn.play(cell).map(drop),
        };
        if let Err(refusal) = played {
            game.report(Event::Refused { player, cell, refusal });
            return Err(refusal);
        }
        let (record, view) = (game.game.record(), game.game.view());
        let event = Event::Played { ply: record.moves().len(), player, cell };
        match thought {
            Some(thought) => game.observer.observe_with_thought(event, thought, record, view),
            None => game.observer.observe(event, record, view),
        }
        game.report_any_ending();
        Ok(game.game.view())
    }
}

impl<'game, G: Game, O: Observer> Turn<'game> for ObservedTurn<'game, G, O> {
    fn player(&self) -> Player {
        self.player
    }

    fn play(self, cell: Cell) -> Result<&'game View, Refusal> {
        self.play_and_report(cell, None)
    }

    fn play_with_thought(self, cell: Cell, thought: Thought) -> Result<&'game View, Refusal> {
        self.play_and_report(cell, Some(thought))
    }

    fn note_hint(self, cell: Cell) {
        let Self { game, player } = self;
        // Advice that cannot be followed is no help, and would fail the audit.
        if game.view().legal_cells().contains(cell) {
            game.game.turn().into_iter().for_each(|turn| turn.note_hint(cell));
            game.report(Event::Hinted { player, cell });
        }
    }
}
