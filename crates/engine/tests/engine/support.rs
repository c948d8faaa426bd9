//! What the engine's tests share.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use tictactoe_domain::{
    Board, Cell, Engine, Game, Player, Record, Rules, Setup, Size, Turn, Variant, View,
};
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

/// Renju, caro, and caro with exactly five.
pub(crate) fn club_rules(columns: usize, rows: usize) -> [Rules; 3] {
    let [renju, caro] =
        [Variant::Renju, Variant::Caro].map(|it| rules(columns, rows, 5).with_variant(it).unwrap());
    [renju, caro, caro.with_exact(true)]
}

/// A game that starts with X's marks in the cells `x`, and O's in `o`.
pub(crate) fn set_up(rules: Rules, x: &str, o: &str, to_move: Player) -> Record {
    let mut board = Board::empty(rules);
    for (cells, player) in [(x, Player::X), (o, Player::O)] {
        for cell in Cell::parse_list(cells).unwrap() {
            board = board.with_mark(cell, player).unwrap();
        }
    }
    Record::new(rules).with_setup(Some(Setup::new(&board, to_move))).unwrap()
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
