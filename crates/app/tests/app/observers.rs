//! There is no way around the log.

use std::cell::RefCell;
use std::mem;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_app::{MoveLog, Observed, Observer};
use tictactoe_domain::{Cell, Engine, Event, Game, Outcome, Player, Record, Thought, Turn, View};
use tictactoe_engine::{StandardEngine, contract};

use crate::sandbox::Sandbox;

/// A game as it is known from its events alone.
#[derive(Debug, Default, PartialEq)]
struct Known {
    moves: Vec<Cell>,
    outcome: Option<Outcome>,
    left: bool,
}

struct Mirror<'a>(&'a RefCell<Known>);

impl Observer for Mirror<'_> {
    fn observe(&mut self, event: Event, record: &Record, _: &View) {
        let mut known = self.0.borrow_mut();
        match event {
            Event::Started => *known = Known { moves: record.moves().into(), ..Known::default() },
            Event::Played { cell, .. } => known.moves.push(cell),
            Event::Undone { cell, .. } => assert_eq!(known.moves.pop(), Some(cell)),
            Event::Ended(outcome) => known.outcome = Some(outcome),
            Event::Left => known.left = true,
            _ => {}
        }
    }
}

#[test]
fn the_wrapped_engine_keeps_the_contract_and_all_that_it_did_passes_the_audit() {
    let sandbox = Sandbox::new();
    let log = MoveLog::new(sandbox.log());
    contract::check(&Observed::new(Observed::new(StandardEngine, || log.observer()), || {
        None::<Mirror<'_>>
    }))
    .unwrap();
    assert!(!sandbox.run("log verify", "").ok().starts_with("No games"));
}

/// The thoughts and the hints that it has heard of.
struct Listener<'a>(&'a RefCell<Vec<String>>);

impl Observer for Listener<'_> {
    fn observe(&mut self, event: Event, _: &Record, _: &View) {
        self.0
            .borrow_mut()
            .extend(matches!(event, Event::Hinted { .. }).then(|| event.to_string()));
    }

    fn observe_with_thought(&mut self, event: Event, thought: Thought, _: &Record, _: &View) {
        self.0.borrow_mut().push(format!("{event} at depth {:?}", thought.depth));
    }
}

#[test]
fn thoughts_and_hints_reach_every_observer_of_a_stack() {
    let (sandbox, heard, mirror) = (Sandbox::new(), RefCell::default(), RefCell::default());
    let log = MoveLog::new(sandbox.log());
    let inner = Observed::new(StandardEngine, || Some(Listener(&heard)));
    let engine = Observed::new(Observed::new(inner, || log.observer()), || Mirror(&mirror));
    let mut game = engine.start(&Record::default()).unwrap();
    let (mut thought, [a1, b2]) = (Thought::default(), ["a1", "b2"].map(|c| c.parse().unwrap()));
    thought.depth = Some(4);
    game.turn().unwrap().play_with_thought(b2, thought).unwrap();
    game.turn().unwrap().note_hint(b2);
    game.turn().unwrap().note_hint(a1);

    assert_eq!(*heard.borrow(), ["X played b2 at depth Some(4)", "O got a hint: a1"]);
    assert_eq!(mirror.borrow().moves, [b2], "an observer without the new method hears the move");
    let events = sandbox.events();
    assert_eq!((&events[1]["think_ms"], &events[1]["depth"]), (&0.into(), &4.into()));
    assert!(events[1].get("nodes").is_none());
    assert_eq!((&events[2]["event"], &events[2]["cell"]), (&"hint_given".into(), &"a1".into()));
    sandbox.run("log verify", "").ok();
}

#[test]
fn reviewing_logs_nothing() {
    let sandbox = Sandbox::new();
    let log = MoveLog::new(sandbox.log());
    Observed::new(StandardEngine, || log.observer()).review(&Record::default()).unwrap();
    assert!(!sandbox.log().exists());
}

#[test]
fn games_that_are_swapped_or_leaked_keep_their_own_record() {
    let sandbox = Sandbox::new();
    let log = MoveLog::new(sandbox.log());
    let engine = Observed::new(StandardEngine, || log.observer());
    let (mut first, mut second) =
        (engine.start(&Record::default()).unwrap(), engine.start(&Record::default()).unwrap());
    first.turn().unwrap().play("a1".parse().unwrap()).unwrap();
    mem::swap(&mut first, &mut second);
    second.turn().unwrap().play("b2".parse().unwrap()).unwrap();
    mem::forget(second);
    assert_eq!(sandbox.run("show --json", "").json()["moves"], serde_json::json!(["a1", "b2"]));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Every method that takes a game or a turn mutably, with its result thrown away.
    #[test]
    fn a_careless_front_end_cannot_change_a_game_unseen(calls in proptest::collection::vec(0..24_usize, 0..80)) {
        let mirror = RefCell::default();
        let engine = Observed::new(StandardEngine, || Mirror(&mirror));
        let mut game = engine.start(&Record::default()).unwrap();
        for call in calls {
            match call {
                0..16 => drop(game.turn().map(|turn| turn.play(Cell::new(call % 4, call / 4).unwrap()))),
                16..20 => drop(game.undo()),
                20 | 21 => drop(game.resign(Player::BOTH[call % 2])),
                22 => drop(game.turn()),
                _ => mem::forget(game.turn()),
            }
            let (moves, outcome) = (game.record().moves().into(), game.view().status().outcome());
            prop_assert_eq!(&*mirror.borrow(), &Known { moves, outcome, left: false });
        }
        let over = game.view().status().outcome().is_some();
        drop(game);
        prop_assert_eq!(mirror.borrow().left, !over);
    }
}
