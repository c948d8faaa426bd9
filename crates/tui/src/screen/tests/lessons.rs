//! A review's lessons, their lines, and trying a move again.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ratatui::style::Modifier;
use tictactoe_domain::Player;

use super::*;
use crate::StudyStart;
use crate::fake::reviewed_game;
use crate::report::annotate;

const LONG: Script = Script { won_at: usize::MAX, ..SCRIPT };

/// The scripted game, just lost by a person who played O against the computer.
fn lost() -> Driver {
    let record = reviewed_game().reseated(Player::X, Seat::Computer(Level::Hard));
    let opening = Opening::Play(record.with_resigned(None));
    let mut driver = Driver::open(LONG, Look::default(), opening, 80, 24);
    driver.keys("xy");
    driver
}

fn at_first_lesson() -> Driver {
    let mut driver = lost();
    driver.keys("w").think();
    driver
}

impl Driver {
    /// The marks that are drawn solid.
    fn lit(&self) -> String {
        let (buffer, board) = (self.buffer(), self.model.areas().unwrap().board);
        let is_lit = |(_, inside): &(Cell, Rect)| {
            let drawn = &buffer[inside.as_position()];
            drawn.modifier.contains(Modifier::REVERSED) && ["X", "O"].contains(&drawn.symbol())
        };
        Cell::spell_list(board.cells().filter(is_lit).map(|(cell, _)| cell))
    }
}

#[test]
fn a_review_opens_on_the_turning_point_and_one_key_goes_through_the_persons_lessons() {
    let mut driver = lost();
    driver.keys("w").shows("20/20").shows("Looking for the turning point").think();
    driver
        .shows("Lesson 1 of 2: the turning point")
        .shows("j9?? makes an open three")
        .shows("Next time");
    assert_eq!(driver.lit(), "j9 e8 f8 i8 e7 g7 h7");
    driver.keys("\t").shows("Lesson 2 of 2").shows("h6? leaves X's open two");
    driver.keys("\t").shows("Lesson 1 of 2").keys("[").shows("e7? looks weaker");
    driver.keys("[").shows("makes one of X's own");
    assert!(!driver.text().contains("Lesson ") && !driver.text().contains("Next time"));
    driver.keys("w").shows("Lesson 1 of 2");
}

#[test]
fn a_tip_that_has_no_room_below_the_board_stands_beside_it() {
    let mut driver = at_first_lesson();
    for (width, height) in [(80, 24), (80, 23), (80, 20), (100, 21), (120, 40), (160, 50)] {
        driver.resize(width, height);
        driver.shows("j9?? makes").shows("Next time").shows("ready.");
    }
}

#[test]
fn a_player_who_has_moved_on_is_not_pulled_back() {
    lost().keys("w←").think().shows("19/20").shows("tab next lesson");
    studying(reviewed_game()).think().shows("0/20").keys("\t").shows("Lesson 1 of 3");
}

#[test]
fn both_lines_are_stepped_through_as_variations_and_leave_nothing_to_save() {
    let mut driver = at_first_lesson();
    driver.keys("1").shows("Variation 11/13").shows("X plays g6").shows("After j9??, 1 of 3");
    driver.keys("1→").shows("3 of 3: ").shows("O's chance: ~61% before j9??, ~27% after");
    driver.keys("2").shows("Variation 10/13").shows("O e9 blocks X's open two at e7-e8");
    assert_eq!(driver.lit(), "e9 e8 f8 e7 g7");
    driver.keys("2").shows("Instead of j9??, 2 of 4").keys("\x1b").shows("Replay 10/20");
    let lines = |driver: &Driver| lines_of(driver.model.viewer().unwrap().study.tree());
    assert!(lines(driver.keys("1"))[1].ends_with("e7 j9 g6 e9 h6"));
    assert!(lines(driver.keys("2"))[1].ends_with("e7 e9 d10 g6 f5"));
    assert_eq!(lines(driver.keys("x]2]").shows("Replay 12/20")).len(), 1);
    assert_eq!(driver.keys("q").effect, Some(Effect::Quit));
}

#[test]
fn a_line_stays_once_it_is_edited_and_never_takes_the_place_of_an_undone_move() {
    let lines = |driver: &Driver| lines_of(driver.model.viewer().unwrap().study.tree());
    let mut driver = at_first_lesson();
    assert_eq!(lines(driver.keys("2:a1\nb")).len(), 3);
    assert_eq!([(); 2].map(|()| lines(driver.keys("u")).len()), [2, 1]);

    let mut driver = studying(reviewed_game().with_resigned(None).truncated(9));
    driver.keys(":end\n:j9\nw").think().keys("]]]]2").shows("Instead of j9??");
    assert_eq!(lines(driver.keys("u")), ["h8 h7 g8 g7 j7 i8 e8 f8 e7"]);
}

#[test]
fn an_exercise_judges_each_try_and_starts_a_game_only_to_play_on() {
    let mut driver = at_first_lesson();
    let game = driver.record();
    driver.keys("a").shows("Find a better move for O than j9").shows("Replay 9/20");
    assert!(driver.lit().is_empty() && !driver.text().contains('◆'));
    driver.click_cell("h8").shows("h8 is taken").keys("↑\n").shows("Judging h9").think();
    driver.shows("Not h9: X answers f7, which makes an open three").shows("Variation 11/12");
    driver.keys("a\n").shows("Not j9 again: X answers g6").keys("a:e9\n").shows("Right: e9 blocks");
    driver.keys("a").click_cell("f7").think().shows("Right: f7 is about as good as");
    assert_eq!(driver.record(), game);
    driver.keys("p").has_moves("h8 h7 g8 g7 j7 i8 e8 f8 e7 f7").shows("X is thinking");
}

#[test]
fn an_exercise_can_be_left_for_its_answer_and_a_late_verdict_is_dropped() {
    let mut driver = at_first_lesson();
    driver
        .keys("a1")
        .shows("Find a better")
        .keys("s")
        .shows("Instead of j9??, 1 of 4")
        .keys("a\x1b")
        .shows("Replay 10/20");
    driver.keys("a↑\n←").think().shows("Replay 9/20");
    assert!(driver.model.exercise().is_none());
}

#[test]
fn after_an_exercise_on_the_computers_move_the_player_takes_its_side() {
    let mut driver = at_first_lesson();
    driver.keys("[ap").shows("X to move (you)");
    assert_eq!(driver.record().seats()[Player::O], Seat::Computer(Level::Hard));
}

#[test]
fn an_exported_reason_is_said_once_and_another_comment_keeps_its_room() {
    let mut driver = studying(reviewed_game());
    let mut tree = Tree::new(reviewed_game());
    annotate(&mut tree, driver.think().model.viewer().unwrap().review.result.as_ref().unwrap());
    let twelfth = tree.line(Tree::ROOT).nth(12).unwrap();
    tree[twelfth].comment = "Too slow.".into();
    let opening = Opening::Study(Box::new(StudyStart::new(tree)));
    let mut driver = Driver::open(LONG, Look::default(), opening, 80, 24);
    assert_eq!(driver.think().keys("\t").text().matches("leads nowhere").count(), 1);
    driver.keys("]").shows("Too slow.").shows("h6? leaves");
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_keys_upset_a_lesson(
        keys in prop::collection::vec(select("←→↑↓\n\n\x1b\t\t1122aaa[]bxfuewd.!".chars().collect::<Vec<_>>()), 0..40),
        size in (20..130_u16, 8..45_u16),
    ) {
        let mut driver = at_first_lesson();
        driver.resize(size.0, size.1);
        for key in keys {
            if driver.model.viewer().is_none() {
                break;
            }
            if key == '!' { driver.think() } else { driver.keys(&key.to_string()) }.text();
        }
        prop_assert_eq!(driver.record().moves().len(), 20);
    }
}
