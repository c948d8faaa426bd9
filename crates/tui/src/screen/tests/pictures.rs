//! Expected screens, as text in `snapshots/`.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};
use tictactoe_domain::Series;

use super::*;
use crate::Theme;
use crate::fake::reviewed_game;

#[test]
fn three_by_three() {
    let mut driver = Driver::playing(Record::default(), 80, 24);
    assert_snapshot!("first_screen", driver.text());
    assert_snapshot!("won", driver.keys("54783").text());
    assert_snapshot!("won_40x12", driver.resize(40, 12).text());
    assert_snapshot!("least_size", driver.keys("u").resize(20, 8).text());
    assert_snapshot!("too_small", driver.resize(19, 8).text());
}

#[test]
fn large_boards() {
    let mut driver = Driver::playing(game("19", "j10 k11 a1 s19"), 80, 24);
    assert_snapshot!("19x19_whole", driver.keys("t").think().text());
    assert_snapshot!("19x19_scrolled", driver.resize(30, 12).keys("↓↓↓↓↓→").text());
}

#[test]
fn dialogs() {
    let mut driver = Driver::playing(game("3", "b2"), 80, 24);
    assert_snapshot!("new_game", driver.keys("n↓→").text());
    assert_snapshot!("new_game_more", driver.keys("↓↓").text());
    assert_snapshot!("help", driver.keys("\x1b?").text());
    assert_snapshot!("games", driver.keys("g").think().keys("↓").resize(50, 10).text());
}

#[test]
fn replay_with_values_in_ascii() {
    let (look, record) = (Look { theme: Theme::Mono, ascii: true }, game("3", "b2 a2 a1 b1 c3"));
    let mut driver = Driver::open(SCRIPT, look, Opening::Replay(record), 80, 24);
    assert_snapshot!("replay", driver.keys("→→v").think().text());
}

#[test]
fn a_review_of_five_in_a_row() {
    let script = Script { won_at: usize::MAX, ..SCRIPT };
    let mut driver =
        Driver::open(script, Look::default(), Opening::Replay(reviewed_game()), 80, 24);
    assert_snapshot!("review", driver.think().keys("]]]]").text());
    assert_snapshot!("review_120x40", driver.keys("]").resize(120, 40).text());
}

/// The cell and its surroundings, without their colors.
fn colorless(driver: &Driver, cell: &str) -> Vec<ratatui::buffer::Cell> {
    let inside = driver.model.areas().unwrap().board.inside(cell.parse().unwrap()).unwrap();
    let (buffer, around) =
        (driver.buffer(), Rect { x: inside.x - 1, width: inside.width + 2, ..inside });
    around
        .positions()
        .map(|p| buffer[p].clone().set_fg(Color::Reset).set_bg(Color::Reset).clone())
        .collect()
}

#[test]
fn every_sign_differs_by_more_than_color() {
    for theme in [Theme::Color, Theme::Mono, Theme::Contrast] {
        for (width, height, ascii) in
            [(80, 24, false), (80, 24, true), (40, 16, false), (20, 10, false)]
        {
            let open = |moves| {
                let look = Look { theme, ascii };
                Driver::open(
                    Script { won_at: 9, ..SCRIPT },
                    look,
                    Opening::Play(game("5", moves)),
                    width,
                    height,
                )
            };
            let mut hovering = open("");
            let a5 = hovering.model.areas().unwrap().board.inside("a5".parse().unwrap()).unwrap();
            let signs = [
                colorless(&open(""), "a5"),
                colorless(open("").keys("↑↑←←"), "a5"),
                colorless(open("").keys("t").think(), "a5"),
                colorless(hovering.send(Message::Hover(a5.as_position())), "a5"),
                colorless(&open("a5"), "a5"),
                colorless(&open("a5 e1"), "a5"),
                colorless(&open("e1 a5 e2"), "a5"),
                colorless(open("a5 a1 b5 b1 c5 c1 d5 d1").keys(":e5\n"), "a5"),
            ];
            for (index, sign) in signs.iter().enumerate() {
                assert!(
                    !signs[..index].contains(sign),
                    "sign {index} in {theme:?} at {width}x{height}"
                );
            }
        }
    }
}

#[test]
fn a_series_between_players_with_long_and_wide_names() {
    let names = PerPlayer::new(
        "Анастасия Александровна Иванова".parse().ok(),
        "李小龍李小龍李小龍".parse().ok(),
    );
    let record = game("20", "k10 k11 j9").with_names(names).with_series(Series::new(Some(3)));
    let mut driver = Driver::playing(record, 80, 24);
    assert_snapshot!("20x20_series", driver.text());
    driver
        .keys("xy")
        .shows("leads 1-0")
        .keys("a")
        .resize(120, 40)
        .shows("Иванова can win the series");
    assert_snapshot!("series_won", driver.keys("xy").resize(60, 12).text());
    assert_eq!(driver.keys("a").record().series().games(), 0);
}

#[test]
fn a_name_is_whole_in_any_script() {
    for name in ["بلال", "ﾀﾞｲｽｹ", "李小龍", "Zoe\u{308}"] {
        let record = Record::default().with_names(PerPlayer::new(name.parse().ok(), None));
        let screen = Driver::playing(record, 80, 24).text().replace(' ', "");
        assert!(screen.contains(&format!("▶X{name}")), "{screen}");
    }
}

#[test]
fn no_label_of_a_review_is_cut_or_runs_into_the_next() {
    let script = Script { won_at: usize::MAX, ..SCRIPT };
    for (width, height) in (60..=130).map(|width| (width, 24)).chain([(120, 40)]) {
        let opening = Opening::Replay(reviewed_game());
        let mut driver = Driver::open(script, Look::default(), opening, width, height);
        for keys in ["", "]", "]]", "]]"] {
            let screen = driver.think().keys(keys).text();
            assert!(!screen.contains('…') && !screen.contains("?O"), "{screen}");
        }
    }
}

#[test]
fn on_a_crowded_board_only_the_winning_line_has_a_background_of_its_own() {
    for (theme, ascii) in [Theme::Color, Theme::Mono, Theme::Contrast]
        .into_iter()
        .flat_map(|theme| [(theme, false), (theme, true)])
    {
        let opening = Opening::Play(game("15", "a1 b1 a2 b2"));
        let mut driver = Driver::open(SCRIPT, Look { theme, ascii }, opening, 80, 24);
        let standing_out = |driver: &Driver| {
            let (buffer, grid) = (driver.buffer(), driver.model.areas().unwrap().board.grid);
            let ground =
                |place| (buffer[place].bg, buffer[place].modifier.contains(Modifier::REVERSED));
            grid.positions().filter(|&place| ground(place) != ground(grid.as_position())).count()
        };
        assert_eq!(standing_out(&driver), 0, "{theme:?}");
        assert_eq!(standing_out(driver.keys(":a3\n")), 3, "{theme:?}");
    }
}
