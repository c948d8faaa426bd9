//! Clocks, on the driver's time. Each key takes a second.

use insta::assert_snapshot;
use tictactoe_domain::{Outcome, Player};

use super::*;

fn timed(record: Record, clock: &str) -> Driver {
    Driver::playing(record.with_time_control(clock.parse().ok()), 80, 24)
}

impl Driver {
    #[track_caller]
    fn has_times(&mut self, milliseconds: [u128; 2]) -> &mut Self {
        let left = self.model.session.game().unwrap().time_left().unwrap();
        assert_eq!(Player::BOTH.map(|player| left[player].as_millis()), milliseconds);
        self
    }
}

#[test]
fn expected_screens() {
    assert_snapshot!("clocks", timed(game("15", ""), "1+2").keys("\n").wait(50_550).text());
    timed(game("26", ""), "90").keys("\n").wait(1000).shows("X 1:30:00  O 1:29:59");
}

#[test]
fn they_start_after_the_first_move_and_a_take_back_restores_them() {
    let mut driver = timed(Record::default(), "1+2");
    driver.wait(99_000).keys("5").has_times([62_000, 60_000]);
    driver.wait(9000).keys("1").has_times([62_000, 52_000]);
    // A refused move costs its time, and earns nothing.
    driver.keys("1").wait(3000).keys("2").wait(500).has_times([59_000, 51_500]);
    driver.keys("u").has_times([62_000, 52_000]).keys("uu").wait(5000).has_times([60_000; 2]);
}

#[test]
fn a_flag_falls_by_itself_and_no_later_move_counts() {
    let mut driver = timed(Record::default(), "0.1");
    driver.keys("5").wait(5999).shows("0:00.1!").shows("O to move");
    driver.wait(1).shows("X wins on time").shows("0:00.0!").shows("1 win");
    driver.keys("u").has_times([6000; 2]).press_after(Duration::from_secs(6), KeyCode::Char('1'));
    assert_eq!(driver.has_moves("b2").record().ending(), Some(Outcome::Time { winner: Player::X }));
}

#[test]
fn the_screen_wakes_only_for_a_digit() {
    let wake = |driver: &Driver| (driver.model.is_moving(), driver.model.until_clock_changes());
    assert_eq!(wake(classic().keys("5")), (false, None));
    let mut driver = timed(Record::default(), "0.2");
    assert_eq!(wake(&driver), (false, None));
    assert_eq!(wake(driver.keys("5").wait(300)), (false, Some(Duration::from_millis(700))));
    assert_eq!(wake(driver.wait(1730)), (false, Some(Duration::from_millis(70))));
    assert_eq!(wake(driver.wait(60_000)), (false, None));
}

#[test]
fn a_suspension_is_charged_to_nobody() {
    let mut driver = timed(Record::default(), "1");
    let due = driver.keys("5").wait(2000).clock.get();
    driver.clock.set(due + Duration::from_secs(600));
    driver.model.session.note_wake(due);
    driver.wait(0).has_times([60_000, 58_000]).shows("O to move");
}

#[test]
fn hints_and_the_review_wait_until_the_game_is_over() {
    let mut driver = timed(Record::default(), "1");
    for key in ["5t", "v", "w", "g"] {
        driver.keys(key).shows("off until the game is over");
    }
    assert!(driver.jobs.is_empty() && driver.wait(60_000).keys("w").model.viewer().is_some());
    driver.keys("p").has_times([60_000; 2]).shows("O to move");
}

#[test]
fn the_computer_thinks_for_a_part_of_its_time_and_within_its_limit() {
    let asked = |clock| match timed(against_computer(game("15", "")), clock).keys("\n").jobs.pop() {
        Some(Job::Task(task)) => task.question.time.as_millis(),
        _ => panic!("it is not asked"),
    };
    assert_eq!(["0.05", "0.01", "0.05+1", "0.01+9", "1000"].map(asked), [155, 0, 945, 300, 60_000]);

    let mut driver = timed(against_computer(Record::default()), "0.05");
    let asked = driver.keys("5").clock.get();
    driver.clock.set(asked + Duration::from_secs(4));
    driver.think().has_moves("b2").shows("You win (X) on time");
}

#[test]
fn the_dialog_sets_a_clock_and_keeps_one_that_it_does_not_offer() {
    let mut driver = timed(Record::default(), "0.5+7");
    assert_eq!(
        driver.keys("n").shows("clock 0.5+7").keys("→\n").record().terms().to_string(),
        "4x4, 4 in a row, clock 0.5+7"
    );
    driver.keys("n").click("More").click("5+3").shows("5 minutes each, and 3 seconds more a move");
    driver.keys("\n").has_times([300_000; 2]);
}
