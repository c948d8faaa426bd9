//! Replays, and the list of past games.

use super::*;

#[test]
fn a_replay_steps_jumps_plays_by_itself_and_starts_no_game() {
    let record = game("3", "b2 a2 a1 b1 c3");
    let mut driver = Driver::open(SCRIPT, Look::default(), Opening::Replay(record), 80, 24);
    driver
        .keys("←→→")
        .shows("2/5")
        .press_after(QUICKLY, KeyCode::End)
        .shows("X wins")
        .keys("p")
        .shows("step back");
    driver.keys(" ").shows("0/5");
    while driver.model.is_moving() {
        driver.send(Message::Tick);
    }
    driver.shows("5/5").click("a1").shows("3/5");
    assert_eq!(driver.model.session.record().cloned(), None);
    driver.keys("p").has_moves("b2 a2 a1");
}

#[test]
fn playing_on_from_a_replay_of_the_live_game_takes_moves_back() {
    classic().keys("1234w←←←p").has_moves("a3").keys("rrr").has_moves("a3 b3 c3 a2");
}

#[test]
fn past_games_are_browsed_watched_and_resumed() {
    let mut driver = classic();
    driver
        .keys("5g")
        .shows("Reading")
        .think()
        .keys("↓\t")
        .shows("Watch this one")
        .keys("\n")
        .shows("0/5")
        .keys("\x1b")
        .has_moves("b2");
    driver.keys("g").think().keys("↓↓\t").has_moves("b2");
    for _ in 0..30 {
        driver.keys("→").think();
    }
    driver.keys("\t").has_moves("c1 c2");
    assert_eq!(driver.record().continues().unwrap().as_str(), "g249");
}

#[test]
fn typing_narrows_the_past_games_and_the_chosen_board_is_in_sight() {
    let mut driver = classic();
    driver.keys("g").think().shows("unfinished, 2 moves").shows("· · O");
    driver.keys("WINS 3x").shows("X wins, 5 moves").shows("O X ·").shows("g1,");
    assert!(!driver.text().contains("damaged"));
    // Only the last page has this one.
    driver.keys(" g247").shows("Reading").think().think().shows("g247,");
    driver
        .keys("q")
        .shows("No game matches")
        .keys("\n")
        .press_after(Duration::ZERO, KeyCode::Backspace);
    driver.keys("\n").shows("0/5");
}
