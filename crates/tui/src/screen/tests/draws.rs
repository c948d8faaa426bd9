//! Offers of a draw, at one keyboard and to the computer.

use super::*;

#[test]
fn an_offer_is_accepted_or_declined_by_a_key_or_a_move() {
    let mut driver = classic();
    driver
        .keys("5d")
        .shows("O offers X a draw  y yes  n no")
        .keys("n")
        .shows("X says no to a draw");
    driver.keys("d1").has_moves("b2 a3").keys("y").shows("X to move");
    driver
        .keys("dy")
        .shows("Draw by agreement")
        .shows("1 draw")
        .keys("u")
        .has_moves("b2 a3")
        .shows("0 draws");
}

#[test]
fn a_dead_board_names_the_key_and_asks_nothing() {
    let script = Script { won_at: usize::MAX, dead_at: 1 };
    let opening = Opening::Play(against_computer(game("3", "")));
    let mut driver = Driver::open(script, Look::default(), opening, 80, 24);
    driver.keys("5").think().shows("Nobody can complete a line any more. Press d to offer a draw");
    assert_eq!(driver.model.session.request(), None);
    driver.click("Press d").think().shows("Draw by agreement");
}

#[test]
fn the_computer_accepts_only_where_it_is_proved_not_to_win() {
    // By the script the game is drawn until O has moved, and then X wins.
    for (computer, moves, answer) in [
        ("o", "", "Draw by agreement"),
        ("o", "a1 a2", "Draw by agreement"),
        ("x", "a1 a2 a3", "as it may still win"),
    ] {
        let record =
            game("3", moves).reseated(computer.parse().unwrap(), Seat::Computer(Level::Easy));
        let mut driver = Driver::playing(record, 80, 24);
        driver.keys("d").shows("is thinking").keys("9").think().has_moves(moves).shows(answer);
    }
}
