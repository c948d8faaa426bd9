//! There is no way around the log.

use std::cell::RefCell;
use std::mem;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_app::{MoveLog, Observed, Observer};
use tictactoe_domain::{Cell, Engine, Event, Game, Outcome, Player, Record, Turn, View};
use tictactoe_engine::{StandardEngine, contract};

use crate::sandbox::Sandbox;

/// A copy of the game that is kept from the events alone. `None` before the start, and once left.
struct Mirror<'a>(&'a RefCell<Option<Record>>);

impl Observer for Mirror<'_> {
    fn observe(&mut self, event: Event, record: &Record, _: &View) {
        let known = self.0.take();
        self.0.replace(match event {
            Event::Started => Some(record.clone()),
            Event::Played { cell, .. } => Some(known.unwrap().then(cell)),
            Event::Undone { ply, .. } => Some(known.unwrap().truncated(ply - 1)),
            Event::Ended(Outcome::Resignation { winner }) => {
                Some(known.unwrap().with_resigned(Some(winner.opponent())))
            }
            Event::Left => None,
            _ => known,
        });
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
        let mirror = RefCell::new(None);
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
            prop_assert_eq!(mirror.borrow().clone(), Some(game.record().clone()));
        }
        let over = game.view().status().outcome().is_some();
        drop(game);
        prop_assert_eq!(mirror.borrow().is_some(), over);
    }
}
