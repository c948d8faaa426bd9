//! Variations, set-ups, live analysis, and playing on from a study.

use std::cell::RefCell;

use insta::assert_snapshot;
use tictactoe_domain::{Player, Step};

use super::*;
use crate::StudyStart;
use crate::fake::annotated_game;
use crate::screen::input::Command;
use crate::screen::model::Answer;
use crate::study::StudyAction;

fn opened(tree: Tree) -> Driver {
    let opening = Opening::Study(Box::new(StudyStart::new(tree)));
    Driver::open(Script { won_at: usize::MAX, ..SCRIPT }, Look::default(), opening, 80, 24)
}

#[test]
fn expected_screens() {
    let mut driver = opened(annotated_game());
    assert_snapshot!("comment", driver.think().keys("→→").text());
    assert_snapshot!("variation_with_analysis", driver.keys(".→.e").think().text());
    assert_snapshot!("study_help", driver.keys("?").text());
    assert_snapshot!("set_up", driver.keys("\x1bed↑\n").text());
    assert_snapshot!("opponent", driver.keys("\x1bo").text());
}

#[test]
fn a_click_the_cursor_or_a_typed_move_starts_a_variation_and_no_game() {
    let mut driver = studying(against_computer(game("3", "b2 a2 a1")));
    driver.keys("→").click_cell("c3").shows("Variation 2/2").keys(":c1\n");
    driver.keys("b").shows("Replay 1/3").keys("\n↑\n→→↓\n\x1b←").shows("Variation 2/3");
    driver.keys("b").click_cell("a2").shows("Replay 2/3").click_cell("b2").shows("b2 is taken");
    driver.has_lines(&["b2 a2 a1", "b2 c3 c1", "b2 b3 c2"]);
    assert!(driver.model.session.game().is_none());
}

#[test]
fn the_arrows_retrace_a_variation_and_every_fork_is_reached_by_keys_or_clicks() {
    let mut driver = opened(annotated_game());
    driver.keys(".").shows("Variation 3/10").shows("keeps more lines");
    driver.keys("→←→").shows("Variation 4/10").keys(".").shows("Variation 4/5");
    driver
        .keys("←.")
        .shows("Variation 3/3")
        .keys(".")
        .shows("Replay 3/20")
        .keys(",,")
        .shows("3/10");
    driver
        .keys("b")
        .shows("Replay 2/20")
        .keys(".←")
        .shows("Replay 2/20")
        .keys("→")
        .shows("Replay 3/20");
    driver
        .click("j10")
        .shows("Variation 4/10")
        .click("i11")
        .shows("10/10")
        .click("Moves")
        .shows("0/20");
}

#[test]
fn every_edit_is_undone_and_redone() {
    let mut driver = studying(game("3", "b2 a2 a1"));
    let tree = |driver: &Driver| driver.model.viewer().unwrap().study.tree().clone();
    let mut trees = vec![tree(&driver)];
    for (keys, lines) in [
        ("→:c3 c1\n", &["b2 a2 a1", "b2 c3 c1"][..]),
        ("cgood\n", &["b2 a2 a1", "b2 c3 c1"]),
        ("f", &["b2 c3 c1", "b2 a2 a1"]),
        (":cut\n", &["b2 c3", "b2 a2 a1"]),
        (".→x", &["b2 c3"]),
        (":put o a1\n", &["b2 c3", ".../.X./O.. O:"]),
        (":turn x\n", &["b2 c3", ".../.X./O.. X:"]),
    ] {
        trees.push(tree(driver.keys(keys).has_lines(lines)));
    }
    for expected in trees.iter().rev().skip(1) {
        assert_eq!(&tree(driver.keys("u").shows("Undone: the")), expected);
    }
    assert_eq!(driver.keys("u").shows("no edit to undo").model.unsaved(), 0);
    for expected in &trees[1..] {
        assert_eq!(&tree(driver.keys("r")), expected);
    }
}

#[test]
fn a_game_that_was_played_keeps_its_end_but_one_that_is_entered_goes_on() {
    let resigned = game("3", "b2 a2").with_resigned(Some(Player::O));
    let mut driver = studying(resigned);
    driver.keys("→→").shows("resignation").keys(":a1\nb").shows("Replay 2/2").keys(":c1\n");
    driver.has_lines(&["b2 a2", "b2 a2 a1", "b2 a2 c1"]);
    let mut driver = studying(game("3", "b2 a2"));
    driver.keys("→→:a1\n").has_lines(&["b2 a2 a1"]).keys("x").shows("no variation");
    driver.keys("e").think().keys("1").has_lines(&["b2 a2 a1", "b2 a2 a1 a3 b3 c3 c2"]);
}

#[test]
fn the_review_comes_back_with_the_moves_that_were_deleted() {
    let mut driver = opened(annotated_game());
    driver.think().shows("j9??").keys("]:cut\n").shows("Deleted 16 moves").think();
    assert!(!driver.text().contains("Turning point"));
    driver.keys("u").think().shows("j9??").shows("Turning point");
}

#[test]
fn stones_are_put_down_and_taken_off_by_keys_or_clicks() {
    let mut driver = studying(game("3", ""));
    driver.keys("d\n←\no↑\n").click_cell("b2").click_cell("c1").has_lines(&["O../X../..O X:"]);
    driver.click("turn").click("done").click_cell("b2").has_lines(&["O../X../..O O: b2"]);
    driver
        .keys("dc")
        .has_lines(&["O../X../..O O: b2", ""])
        .keys("\x1bcTwo\n")
        .shows("├ set-up: Two");
}

#[test]
fn a_line_that_cannot_be_played_is_shown_with_its_fault_and_never_becomes_the_game() {
    let mut tree = Tree::new(game("3", "b2 a2"));
    let first = tree.children(Tree::ROOT)[0];
    let taken = tree.add(first, Step::Move(Player::O, "b2".parse().unwrap()));
    tree[taken].comment = "A \x1b[2Jforfeit".into();
    tree.add(first, Step::Move(Player::X, "c3".parse().unwrap()));
    tree.add(first, Step::Unplayable);
    let mut driver = opened(tree);
    driver.keys(".").shows("move 2 (b2) is illegal").shows("A ?[2Jforfeit");
    driver.keys(":a1\n").shows("cannot be played").keys("f").shows("no legal game");
    driver.keys(".").shows("O to move").keys("f").shows("no legal game");
    driver.keys(".").shows("has a pass here").keys("f").shows("no legal game");
    driver.keys(".:cut\n").shows("no legal game");
    assert_eq!(driver.model.unsaved(), 0);
}

#[test]
fn the_analysis_deepens_until_a_proof_or_its_minute_and_never_outlives_its_position() {
    let workers = Workers { computer: Arc::new(SCRIPT), archive: Mutex::new(None) };
    let depths = |size| {
        let (mut driver, depths) = (studying(game(size, "")), RefCell::new(Vec::new()));
        let note = |(answer, _)| {
            let Answer::Deeper(Some(analysis), is_last) = answer else { panic!() };
            depths.borrow_mut().push((analysis.depth, is_last));
        };
        note(driver.keys("e").jobs.remove(0).run(&workers, note));
        depths.take()
    };
    assert_eq!(depths("3"), [(4, true)]);
    let rounds = (4..=15).chain([15]).map(|depth| (depth, false));
    assert_eq!(depths("15"), Vec::from_iter(rounds.chain([(15, true)])));

    let mut driver = studying(game("15", ""));
    let stale = driver.keys("e").jobs.remove(0).run(&workers, drop);
    driver.keys(":a15\n").model.receive(stale);
    assert!(driver.model.analysis.result.is_none());
    driver.think().shows("Depth 15, done").shows("1 b15 ~60%");
    assert!(!driver.model.is_moving() && driver.jobs.is_empty());
    assert!(driver.keys("e:h8\n").jobs.is_empty() && !driver.model.is_moving());
}

#[test]
fn a_line_of_the_analysis_is_stepped_through() {
    let mut driver = studying(game("15", "a15 h8"));
    driver.keys("e").think().keys("1→").shows("Variation 2/4").keys("b←").think().click("k15");
    driver.shows("Variation 3/4").has_lines(&["a15 h8", "a15 b15 c15 d15", "i15 j15 k15 l15"]);
    // Without room for the panel, the moves are named under the board.
    driver.resize(40, 22).think().shows("1: a15 ~60%");
}

#[test]
fn the_computer_is_played_from_any_position_and_the_study_waits() {
    let mut driver = studying(game("3", "b2 a2"));
    driver.keys("→:c3\no←←↓\n").think().has_moves("b2 c3 a3").shows("O to move (you)");
    assert_eq!(driver.record().seats()[Player::X], Seat::Computer(Level::Eight));
    // A review of that game comes and goes.
    driver.keys("w").shows("Your other study waits").keys("\x1b\x1b").shows("Variation 3/3");
    driver.has_lines(&["b2 a2", "b2 c3 a3"]).keys("u").has_lines(&["b2 a2", "b2 c3"]);
    driver.keys("\x1b").shows("esc study").has_moves("b2 c3 a3");
}

#[test]
fn a_review_that_was_only_looked_at_leaves_nothing_behind() {
    let mut driver = classic();
    assert!(!driver.keys("5wen\n").text().contains("esc study"));
    assert!(!driver.keys("5w").model.is_analyzing());
}

#[test]
fn what_is_tried_in_the_game_in_play_is_there_after_more_moves_or_fewer() {
    let mut driver = Driver::playing(game("15", "h8 h9"), 80, 24);
    driver.keys("w:a1\n\x1b:i9\nw").has_lines(&["h8 h9 i9", "h8 h9 a1"]).shows("Replay 3/3");
    driver.keys("u").has_lines(&["h8 h9 i9"]).keys("r");
    driver.keys("\x1buuw").has_lines(&["h8", "h8 h9 i9", "h8 h9 a1"]);
    // From a variation, playing on is another game.
    driver.keys(".→p").has_moves("h8 h9").keys("u").has_moves("h8");
}

#[test]
fn a_large_tree_is_listed_around_the_move_in_sight() {
    let mut tree = Tree::new(game("15", "h8"));
    let cells: Vec<Cell> = tree.game.rules().size().cells().collect();
    let last = cells.iter().map(|&cell| tree.add(Tree::ROOT, Step::Move(Player::X, cell))).last();
    (1..900).fold(last.unwrap(), |at, _| {
        tree.add(at, Step::Stay);
        tree.add(at, Step::Stay)
    });
    let mut driver = opened(tree);
    driver.keys("→,").shows("├ 1 X o1").shows("├ 1 X n1");
    let deepest = driver.model.viewer().unwrap().study.tree().nodes().last().unwrap();
    driver.send(Message::Command(Command::Study(StudyAction::Show(deepest)))).shows("││├ note");
}
