//! The swap2 opening.

use insta::assert_snapshot;
use tictactoe_domain::{Player, Swap2};

use super::*;

fn opening(record: Record) -> Driver {
    let (script, record) =
        (Script { won_at: 7, ..SCRIPT }, record.with_swap2(Some(Swap2::default())));
    Driver::open(script, Look::default(), Opening::Play(record.unwrap()), 80, 24)
}

fn ann_and_bo() -> Driver {
    opening(game("15", "").with_names(PerPlayer::new("Ann".parse().ok(), "Bo".parse().ok())))
}

#[test]
fn expected_screens() {
    assert_snapshot!("placing", ann_and_bo().keys("\n").text());
    assert_snapshot!("choosing", ann_and_bo().keys("\n→\n↑\n").text());
}

#[test]
fn the_players_are_led_through_it_and_take_turns_to_open() {
    let mut driver = ann_and_bo();
    driver.keys("t").shows("until the sides are chosen").keys("\n→\n↑\nu").shows("(stone 3 of 3)");
    driver.keys("\n").click_cell("a1").shows("A side has to be chosen first");
    driver.keys("a").shows("Bo to place an O (stone 4 of 5)").keys("u").shows("A choice is final");
    driver
        .click_cell("a1")
        .click_cell("a2")
        .shows("Ann to choose a side")
        .keys("a")
        .shows("not open now");
    driver.wait(0).keys("o").shows("Ann takes O. Bo plays X").shows("Ann (O) to move");
    driver.click_cell("b1").click_cell("b2").shows("Bo (X) wins");
    driver.keys("a").shows("Bo to place an X (stone 1 of 3)");
    assert_eq!(driver.record().series().wins, PerPlayer::new(1, 0));
}

#[test]
fn the_computer_opens_and_chooses() {
    // By the script, X wins once O has a stone.
    let mut driver = opening(against_computer(game("15", "")));
    driver
        .keys("\n→\n↑\n")
        .shows("CPU hard to choose a side")
        .think()
        .shows("CPU hard takes X. You play O");
    driver.keys("↑\n").think().keys("u").has_moves("h8 i8 i9").keys("u").shows("A choice is final");

    driver.keys(":resign\nya").think().has_moves("a15 b15 c15").click("take X").think();
    assert_eq!(driver.has_moves("a15 b15 c15 d15").record().seats()[Player::X], Seat::Human);
}

#[test]
fn playing_on_from_within_the_opening_starts_a_game_without_it() {
    let mut driver = ann_and_bo();
    driver.keys("\n→\n↑\nx↑\nw").press_after(QUICKLY, KeyCode::Home).keys("→p").has_moves("h8");
    assert_eq!(
        (driver.record().swap2(), &driver.record().names()[Player::X]),
        (None, &"Bo".parse().ok())
    );
}

#[test]
fn the_dialog_offers_it_for_five_in_a_row() {
    let mut driver = classic();
    driver.keys("n↓↓↓↓↓↓→").shows("Swap2 needs five in a row").click("15x15").click("yes");
    assert_eq!(driver.keys("\n").record().terms().to_string(), "15x15, 5 in a row, swap2");
}
