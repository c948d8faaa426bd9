//! Puzzles, progress, and what the first screen offers.

use insta::assert_snapshot;
use tictactoe_domain::Series;

use super::*;
use crate::fake::{FakeTrainer, puzzles};

fn trained(opening: Opening) -> Driver {
    let mut driver = Driver::open(Script { won_at: 3, ..SCRIPT }, Look::default(), opening, 80, 24);
    driver.model.training.trainer = Some(Arc::new(FakeTrainer));
    driver.send(Message::Resized);
    driver
}

fn puzzling() -> Driver {
    trained(Opening::Puzzle(Box::new(puzzles().unwrap()[0].clone())))
}

impl Driver {
    #[track_caller]
    fn has_verdicts(&mut self, verdicts: &[Option<bool>]) -> &mut Self {
        assert_eq!(Vec::from_iter(self.model.session.given().iter().map(|it| it.solved)), verdicts);
        self
    }
}

#[test]
fn the_solution_is_answered_at_once_and_solves_it() {
    let mut driver = puzzling();
    assert_snapshot!("puzzle", driver.text());
    driver.keys("2").has_moves("b3 c3").shows("b3 is right. O plays c3").has_verdicts(&[None]);
    driver.click_cell("b1").shows("Solved!").has_verdicts(&[Some(true)]);
    // The Enter that has solved one puzzle does not skip its result.
    let mut driver = puzzling();
    driver.keys("2↓↓\n").press_after(QUICKLY, KeyCode::Enter).think().shows("Solved!");
    driver.keys("\n").think().shows("From your game g1: move 4").shows("O to play and stop X");
    driver.keys("3").shows("Solved!").keys("\n").think().shows("That was the last");
    driver.has_verdicts(&[Some(true); 2]);
}

#[test]
fn another_right_move_is_played_out_along_its_own_line() {
    let mut driver = puzzling();
    driver.keys("39").shows("being judged").has_moves("c3").think().has_moves("c3 b3");
    driver.keys("tt").shows("Hint: play c2");
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_tried_again() {
    let mut driver = puzzling();
    assert_snapshot!("puzzle_wrong", driver.keys("7").think().text());
    driver.has_moves("a1").has_verdicts(&[Some(false)]).keys("→").shows("After a1, 2 of 2");
    driver.click_cell("c2").has_moves("").keys("28").shows("not at the first try");
    driver.has_verdicts(&[Some(false)]);
}

#[test]
fn a_hint_names_the_shape_and_then_the_cell() {
    let mut driver = puzzling();
    driver.keys("t").shows("Hint: make a fork with a3 b2").has_verdicts(&[Some(false)]);
    assert!(!driver.text().contains("b3"));
    driver.keys("t").shows("Hint: play b3").shows("◆ hint");
}

#[test]
fn the_solution_is_only_shown() {
    let mut driver = puzzling();
    driver.keys("7").think().keys("s").shows("Solution, 1 of 3: X b3 makes a fork");
    driver.keys("→→→").shows("Solution, 3 of 3").has_moves("").keys("←").shows("2 of 3");
    driver.keys("a2").has_moves("b3 c3");
}

#[test]
fn leaving_a_puzzles_study_with_unsaved_work_says_that_it_waits() {
    puzzling().keys("w:b3\n\x1b").shows("quitting will ask").keys("q").shows("Quit all the same");
}

#[test]
fn the_study_is_help_and_leads_back_or_to_an_ordinary_game() {
    let mut driver = puzzling();
    driver
        .keys("w")
        .shows("counts as help")
        .has_verdicts(&[Some(false)])
        .has_lines(&["X../OX./..O X:"]);
    driver
        .keys("\x1b")
        .shows("X to play and make")
        .keys("sw")
        .has_lines(&["X../OX./..O X: b3 c3 b1"]);
    assert_eq!(driver.keys("p").record().puzzle(), None);
    driver.shows("X to move");
}

#[test]
fn only_a_puzzle_that_is_left_halfway_is_failed_by_that() {
    puzzling().keys("\t").think().has_verdicts(&[None, None]);
    puzzling().keys("2\t").think().has_verdicts(&[Some(false), None]);
    let mut driver = puzzling();
    driver.keys("2n\n").has_verdicts(&[Some(false)]);
    assert_eq!((driver.record().setup(), driver.record().seats()), (None, PerPlayer::default()));
}

#[test]
fn a_puzzle_that_comes_late_does_not_take_the_place_of_a_game() {
    let mut driver = trained(Opening::Play(Record::default()));
    driver.keys("p5").think().has_moves("b2").keys("p").think().shows("can wait");
}

#[test]
fn values_that_were_left_on_give_nothing_away() {
    let mut driver = trained(Opening::Play(Record::default()));
    driver.keys("vp").think().think().shows("X to play and make");
    assert!(driver.model.coach.shown_values().is_none());
}

#[test]
fn a_returning_player_is_offered_their_level_and_what_is_due() {
    let mut driver = trained(Opening::Play(Record::default()));
    driver.shows("f  five in a row     c  play the computer     p  puzzles");
    driver.think().shows("a  another game: 15x15, level 5     p  2 puzzles due");
    assert_snapshot!("progress", driver.keys("o").think().text());
    assert_snapshot!("progress_40x12", driver.resize(40, 12).keys("↓↓↓↓↓↓").text());
    driver.keys("\x1ba");
    assert_eq!(driver.record().seats(), PerPlayer::new(Seat::Human, Seat::Computer(Level::Five)));
    assert!(!trained(Opening::Play(game("7", ""))).think().text().contains("another game"));
}

#[test]
fn a_game_that_has_a_puzzle_offers_it() {
    let mut driver = trained(Opening::Play(Record::default()));
    driver.keys("123").think().shows("1 puzzle from this game");
    assert!(!driver.keys("u").think().text().contains("from this game"));
    // The key may come before the search has ended.
    driver.keys("3p").think().shows("From your game g1");

    let series = Record::default().with_series(Series::new(Some(3)));
    let mut driver = trained(Opening::Play(series));
    driver
        .keys("123")
        .think()
        .shows("1 puzzle from this game")
        .shows("next game: Player 1 leads 1-0");
    let mut driver = trained(Opening::Play(against_computer(Record::default())));
    driver
        .keys("xyn\nxyn\nxy")
        .think()
        .shows("1 puzzle from this game")
        .shows("Three losses in a row");
}

#[test]
fn a_defence_that_is_left_while_it_is_being_judged_gets_its_verdict() {
    for (key, is_solved) in [("3", true), ("9", false)] {
        let mut block = puzzles().unwrap()[1].clone();
        block.solution = Cell::parse_list("a1").unwrap();
        trained(Opening::Puzzle(Box::new(block)))
            .keys(key)
            .keys("n\n")
            .has_verdicts(&[Some(is_solved)]);
    }
}
