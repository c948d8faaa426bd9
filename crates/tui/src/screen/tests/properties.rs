use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ratatui::style::Color;
use tictactoe_domain::{Player, Size};

use super::*;
use crate::Theme;
use crate::fake::{FakeTrainer, puzzles};

#[derive(Clone, Debug)]
enum Input {
    Key(char),
    Click(u16, u16),
    Hover(u16, u16),
    Paste(String),
    Resize(u16, u16),
    Think,
    Tick,
}

fn input() -> impl Strategy<Value = Input> {
    let keys: Vec<char> =
        "←→↑↓←→↑↓\n\n\n\x1b\x1b 123590aurtvwwwgpnxymfcbdeosq.,]\t:?é".chars().collect();
    prop_oneof![
        12 => select(keys).prop_map(Input::Key),
        5 => (0..60_u16, 0..20_u16).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (0..60_u16, 0..20_u16).prop_map(|(x, y)| Input::Hover(x, y)),
        1 => prop_oneof![".{0,30}", "([a-c][1-3] ){1,4}"].prop_map(Input::Paste),
        1 => (0..24_u16, 0..10_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        3 => (20..100_u16, 8..30_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        2 => Just(Input::Think),
        1 => Just(Input::Tick),
    ]
}

fn size() -> impl Strategy<Value = Size> {
    let sides = prop_oneof![(1..=5_usize, 1..=5_usize), (1..=26_usize, 1..=26_usize)];
    sides.prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_input_upsets_any_screen(
        size in size(),
        (ascii, computer, warning, studies, trains) in any::<(bool, bool, bool, bool, bool)>(),
        (is_timed, has_swap2) in (prop::bool::weighted(0.3), prop::bool::weighted(0.3)),
        theme in select(&[Theme::Color, Theme::Mono, Theme::Contrast][..]),
        inputs in proptest::collection::vec(input(), 40..80),
    ) {
        let record = Record::new(Rules::for_size(size));
        let record = if computer { against_computer(record) } else { record };
        let record = record.with_names(PerPlayer::new("表".repeat(32).parse().ok(), "e\u{301}\u{202e}x".parse().ok()));
        let record = record.with_series(tictactoe_domain::Series::new(warning.then_some(2)));
        let record = record.with_time_control("0.3+1".parse().ok().filter(|_| is_timed));
        let record = record.clone().with_swap2(has_swap2.then(Default::default)).unwrap_or(record);
        let opening = match (studies, trains) {
            (true, true) => Opening::Puzzle(Box::new(puzzles().unwrap()[0].clone())),
            (true, false) => Opening::Replay(record),
            _ => Opening::Play(record),
        };
        let mut driver = Driver::open(SCRIPT, Look { theme, ascii }, opening, 60, 20);
        driver.model.training.trainer = trains.then(|| Arc::new(FakeTrainer) as _);
        driver.model.warning = warning.then(|| "/tmp/表\u{7}: full".into());
        for input in inputs {
            match input {
                Input::Key(key) => driver.keys(&key.to_string()),
                Input::Click(x, y) => driver.click_after(Duration::from_millis(300), Position::new(x, y)),
                Input::Hover(x, y) => driver.send(Message::Hover(Position::new(x, y))),
                Input::Paste(text) => driver.send(Message::Paste(text)),
                Input::Resize(width, height) => driver.resize(width, height),
                Input::Think => driver.think(),
                Input::Tick => driver.send(Message::Tick),
            };
            for cell in &driver.buffer().content {
                prop_assert!(!ascii || cell.symbol().is_ascii());
                prop_assert!(theme != Theme::Mono || (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
            }
            if let Some(board) = driver.model.areas().map(|areas| areas.board).filter(|_| driver.model.live().is_some() && driver.model.cursor().is_some()) {
                prop_assert!(board.inside(driver.model.viewport.cursor).is_some());
            }
        }
    }

    /// It goes by the picture alone: the mark must appear where the click was, and the labels that
    /// are drawn beside it must name the cell that was played.
    #[test]
    fn a_click_on_any_drawn_cell_means_that_cell(
        size in size(),
        (width, height) in (20..140_u16, 8..50_u16),
        scrolling in "[←→↑↓]{0,40}",
        points in proptest::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 4),
    ) {
        for (which, where_in_it) in points {
            let (script, look) = (Script { won_at: 1, dead_at: 9 }, Look { theme: Theme::Contrast, ascii: true });
            let mut driver = Driver::open(script, look, Opening::Play(Record::new(Rules::for_size(size))), width, height);
            let board = driver.keys(&scrolling).model.areas().unwrap().board;
            let (cell, inside) = *which.get(&board.cells().collect::<Vec<_>>());
            let point = *where_in_it.get(&inside.positions().collect::<Vec<_>>());
            driver.click_after(Duration::ZERO, point).has_moves(&cell.to_string());

            let buffer = driver.buffer();
            prop_assert!(inside.positions().any(|p| buffer[p].symbol().contains(['X', '/'])));
            let text = |area: Rect| area.positions().map(|p| buffer[p].symbol()).collect::<String>().replace(' ', "");
            let letter = text(Rect { y: board.grid.bottom(), height: 1, ..inside });
            let number = text(Rect { x: board.left(), width: board.grid.x - board.left(), ..inside });
            prop_assert_eq!(letter + &number, cell.to_string());
            prop_assert_eq!(driver.model.shown().unwrap().1.board().mark(cell), Some(Player::X));
        }
    }
}
