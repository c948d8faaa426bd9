//! The new-game dialog.

use tictactoe_domain::{Player, Series};

use super::*;

#[test]
fn a_new_game_is_set_up_by_mouse_or_by_keys() {
    let mut driver = classic();
    driver.click("n new").click("19x19").click("computer").click(" 10 ");
    driver.click("More").keys("↓↓↓→").click("enter start");
    assert_eq!(driver.record().rules().to_string(), "19x19, exactly 5 in a row");
    assert_eq!(driver.record().seats()[Player::O], Seat::Computer(Level::Best));
    driver.keys("n↓↓↓12↓7↓←↓←\n");
    assert_eq!(driver.record().rules().to_string(), "12x7, 4 in a row");
}

#[test]
fn a_number_out_of_range_is_refused_in_the_dialog() {
    let mut driver = classic();
    driver.keys("n↓↓27").shows("27 is not from 1 to 26").keys("9↓↓0").shows("0 is not from 1 to 9");
    assert_eq!(driver.keys("\n").record().rules().to_string(), "9x3, 3 in a row");
}

#[test]
fn names_and_a_best_of_are_set_in_the_dialog() {
    let mut driver = classic();
    driver.keys("n↑↑↑↑qj 李").click("X name").keys(&"Я".repeat(33)).keys("\n").shows("at most 32");
    driver.press_after(QUICKLY, KeyCode::Backspace).keys("↑5\n");
    let record = driver.record();
    assert_eq!(record.names(), &PerPlayer::new("Я".repeat(32).parse().ok(), "qj 李".parse().ok()));
    assert_eq!(record.series().best_of, Some(5));
    assert_eq!(driver.keys("n↓→←\n").record().names(), record.names());
    assert_eq!(driver.keys("n↓→\n").record().names()[Player::O], None);
}

#[test]
fn the_dialog_says_how_each_level_plays() {
    let mut driver = classic();
    driver.keys("n↓→").shows(" 1  2  3 [4] 5  6  7  8  9  10").shows("4 of 10: sound moves");
    driver.keys("↓10").shows("10 of 10: as well as its time allows");
    driver.keys("←").shows("9 of 10: looks far ahead").keys("↑←→").shows("[9]");
}

#[test]
fn the_dialog_opens_on_the_game_and_the_opponent_and_names_what_is_set_behind_them() {
    let record = game("7x6", "").reseated(Player::X, Seat::Computer(Level::Easy));
    let mut driver = Driver::playing(record.with_series(Series::new(Some(3))), 100, 24);
    driver.keys("n").shows("5 on 7x6, computer starts, best of 3");
    assert!(!driver.text().contains("Columns"));
    driver.keys("↓↓→↓").shows("▶ Columns").keys("\n");
    assert_eq!(driver.record().seats(), PerPlayer::new(Seat::Computer(Level::Two), Seat::Human));
}

#[test]
fn renju_and_caro_are_offered_by_name_and_last_while_five_win() {
    let mut driver = classic();
    driver.keys("n").click("renju").shows("Renju: no double three, double four or six for X");
    driver.keys("→").shows("Caro: five or more win, unless blocked at both ends");
    for (keys, rules) in [
        ("\n", "15x15, caro"),
        ("n↓↓↓↓↓→\n", "15x15, caro, exactly 5"),
        ("n←↓↓→\n", "16x15, renju"),
        ("n↓↓↓↓←\n", "16x15, 4 in a row"),
        ("n←←↓↓↓↓↓→\n", "15x15, exactly 5 in a row"),
    ] {
        assert_eq!(driver.keys(keys).record().rules().to_string(), rules);
    }
}
