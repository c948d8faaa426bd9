//! A study's comments, pasting, saving and quitting.

use super::*;
use crate::screen::input::Command;
use crate::session::Action;

const CONTROL_C: Message = Message::Command(Command::Do(Action::Quit));

/// With the variation `c3`.
fn unsaved() -> Driver {
    let mut driver = studying(game("3", "b2"));
    driver.keys(":c3\n");
    driver
}

/// The lines of each file, once the program has ended.
fn files_after(driver: Driver) -> Vec<(String, Vec<String>)> {
    let Driver { model, files, .. } = driver;
    drop(model);
    files.0.take().into_iter().map(|(name, tree)| (name, lines_of(&tree))).collect()
}

fn file(name: &str, lines: &[&str]) -> (String, Vec<String>) {
    (name.into(), lines.iter().map(ToString::to_string).collect())
}

fn comment(driver: &Driver) -> &str {
    &driver.model.viewer().unwrap().study.node().comment
}

#[test]
fn a_comment_in_any_script_is_shown_with_its_move_and_kept_however_it_is_closed() {
    let mut driver = studying(game("3", "b2 a1"));
    driver.keys("→cХод q ").paste("two\r\nlines").keys("\n").shows("Ход q two").shows("b2*");
    assert_eq!(comment(&driver), "Ход q two\nlines");
    assert!(!driver.keys("→").text().contains("Ход"));
    assert_eq!(comment(driver.keys("ca\x1bc\tb").send(CONTROL_C)), "a\nb");
}

#[test]
fn a_long_comment_is_cut_under_the_board_and_whole_in_its_dialog() {
    let mut driver = studying(game("19", ""));
    let long = format!("First {}last", "word ".repeat(600));
    driver
        .keys("c")
        .paste(&long)
        .shows("word last")
        .keys("\n")
        .shows("First word")
        .shows("(c shows all)");
    driver.keys("c").shows("First word").keys(&"↓".repeat(60)).shows("word last").keys("\n");
    assert_eq!(comment(&driver), long);
}

#[test]
fn a_save_asks_before_it_replaces_another_file_and_says_why_it_fails() {
    let mut driver = unsaved();
    driver.files.0.borrow_mut().insert("old.sgf".into(), Tree::new(Record::default()));
    driver.shows("not saved").keys("sold\n").shows("Old.sgf exists. Replace it?").keys("n/\n");
    driver.shows("no such folder").keys("\x1b:save new\n").shows("Saved new");
    driver.keys(":a1\ns\n").shows("Saved new").keys(":save old\ny").shows("Saved old");
    assert_eq!(driver.keys("q").effect, Some(Effect::Quit));
    assert_eq!(
        files_after(driver),
        ["new.sgf", "old.sgf"].map(|name| file(name, &["b2", "c3 a1"]))
    );
}

#[test]
fn a_study_is_saved_by_the_mouse_alone() {
    unsaved().click("save").click("save").shows("Saved study.sgf");
}

#[test]
fn quitting_with_unsaved_work_asks_and_loses_it_only_if_told_to() {
    for (keys, expected) in
        [("qy", None), ("uq", None), ("qnqsmine\n", Some("mine.sgf")), ("qq", Some("rescued"))]
    {
        let mut driver = unsaved();
        assert_eq!(driver.keys(keys).effect, Some(Effect::Quit), "{keys}");
        assert_eq!(files_after(driver), Vec::from_iter(expected.map(|it| file(it, &["b2", "c3"]))));
    }
    let mut driver = unsaved();
    assert_eq!(driver.resize(10, 5).keys("q").effect, Some(Effect::Quit));
    assert_eq!(files_after(driver), [file("rescued", &["b2", "c3"])]);
}

#[test]
fn a_study_that_is_out_of_sight_is_asked_about_too() {
    let mut driver = unsaved();
    driver.paste("a1").keys(":a2\np").shows("enter place").keys("q").shows("2 studies have");
    assert_eq!(driver.keys("sone\n").shows("The study has").effect, None);
    assert_eq!(driver.keys("stwo\n").effect, Some(Effect::Quit));
    assert_eq!(files_after(driver), [file("one.sgf", &["b2", "c3"]), file("two.sgf", &["a1 a2"])]);
}

#[test]
fn what_is_pasted_opens_and_an_undo_goes_back() {
    let mut driver = unsaved();
    driver.paste("Dear diary").shows("Cannot open what was pasted").has_lines(&["b2", "c3"]);
    driver.send(Message::Text("a1".into())).has_lines(&["b2", "c3"]);
    driver.paste("a1 b1").shows("2/2").has_lines(&["a1 b1"]).keys("u").has_lines(&["b2", "c3"]);
}

#[test]
fn the_next_study_names_what_was_rescued() {
    let mut driver = classic();
    driver.files.0.borrow_mut().insert("rescued".into(), Tree::new(Record::default()));
    driver.keys("5w").shows("Unsaved work is in rescued");
    assert!(!driver.keys("\x1bw").text().contains("Unsaved"));
}
