//! What the engine's tests share.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_domain::{Cell, Engine, Game, Record, Rules, Size, Turn, View};
use tictactoe_engine::StandardEngine;

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn rules(columns: usize, rows: usize, in_a_row: usize) -> Rules {
    Rules::new(Size::new(columns, rows).unwrap(), in_a_row).unwrap()
}

pub(crate) fn record(rules: Rules, moves: &str) -> Record {
    Record::new(rules).with_moves(Cell::parse_list(moves).unwrap())
}

pub(crate) fn view(record: &Record) -> View {
    StandardEngine.review(record).unwrap()
}

pub(crate) fn random_cell(view: &View, rng: &mut Rng) -> Option<Cell> {
    rng.choice(view.legal_cells().iter().collect::<Vec<_>>())
}

/// Random moves until the game ends or has `most` of them.
pub(crate) fn random_game(rules: Rules, most: usize, seed: u64) -> Record {
    let (mut game, mut rng) =
        (StandardEngine.start(&Record::new(rules)).unwrap(), Rng::with_seed(seed));
    while let Some(cell) =
        random_cell(game.view(), &mut rng).filter(|_| game.record().moves().len() < most)
    {
        game.turn().unwrap().play(cell).unwrap();
    }
    game.record().clone()
}
