//! Misuse does not compile.
//!
//! Each case is a small program with one line of misuse. It must fail with just its error
//! code, and compile without that line, so that no typo can pass for the reason.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const PRELUDE: &str = "
    #![allow(unused)]
    use tictactoe_domain::*;
    use tictactoe_engine::StandardEngine;
    type State = <StandardEngine as Engine>::Game;
    fn main() {}
    fn case(mut game: State, cell: Cell) -> Option<()> {";

const TAKE_TURN: &str = "let turn = game.turn()?;";

/// A name, the code, the lines before, the misuse, and the lines after.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str, &str, &str)] = &[
    ("looking_into_the_state", "E0616", "", "let _ = &game.history;", ""),
    ("printing_the_state", "E0277", "fn print(_: &impl std::fmt::Debug) {}", "print(&game);", "print(game.view());"),
    ("cloning_the_state", "E0277", "fn copy(_: &impl Clone) {}", "copy(&game);", "copy(game.view());"),
    ("building_a_default_state", "E0277", "fn make<T: Default>() {}", "make::<State>();", "make::<Record>();"),
    ("building_a_state_from_parts", "E0451", "", "let _ = State { ..game };", ""),
    ("changing_whose_turn_it_is", "E0615", "let mut turn = game.turn()?;", "turn.player = Player::O;", ""),
    ("copying_a_turn", "E0277", "let turn = game.turn()?; fn copy(_: &impl Clone) {}", "copy(&turn);", ""),
    ("moving_for_the_other_player", "E0061", TAKE_TURN, "turn.play(cell, Player::O);", ""),
    ("moving_twice_on_one_turn", "E0382", TAKE_TURN, "turn.play(cell);", "turn.play(cell);"),
    ("holding_two_turns", "E0499", TAKE_TURN, "let second = game.turn()?;", "turn.play(cell);"),
    ("moving_without_asking_if_it_is_over", "E0599", "", "game.turn().play(cell);", "game.turn()?.play(cell);"),
    ("moving_after_a_resignation", "E0499", TAKE_TURN, "game.resign(Player::X);", "turn.play(cell);"),
    ("keeping_a_turn_across_an_undo", "E0499", TAKE_TURN, "game.undo();", "turn.play(cell);"),
    ("keeping_a_turn_across_a_new_game", "E0506", TAKE_TURN, "game = StandardEngine.start(&Record::default()).ok()?;", "turn.play(cell);"),
    ("changing_the_view", "E0594", "let view = game.view().clone();", "*game.view() = view;", ""),
    ("changing_the_record", "E0594", "", "*game.record() = Record::default();", ""),
    ("turning_a_view_into_a_game", "E0277", "let view = game.view().clone();", "game = view.into();", ""),
];

#[test]
fn each_misuse_fails_for_its_own_reason() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("misuse");
    let programs = project.join("src/bin");
    let _ = fs::remove_dir_all(&programs);
    fs::create_dir_all(&programs).unwrap();
    let (domain, engine) = (crates.join("domain"), crates.join("engine"));
    let manifest = format!(
        "[package]\nname = 'misuse'\nedition = '2024'\n[workspace]\n[dependencies]\n\
         tictactoe-domain.path = {domain:?}\ntictactoe-engine.path = {engine:?}\n"
    );
    fs::write(project.join("Cargo.toml"), manifest).unwrap();
    fs::copy(crates.join("../Cargo.lock"), project.join("Cargo.lock")).unwrap();

    let mut expected = BTreeMap::new();
    for (name, code, before, misuse, after) in CASES {
        let program = |line: &str| format!("{PRELUDE}\n{before}\n{line}\n{after}\nNone }}");
        fs::write(programs.join(format!("{name}.rs")), program(misuse)).unwrap();
        fs::write(programs.join(format!("without_{name}.rs")), program("")).unwrap();
        expected.insert(name.to_string(), BTreeSet::from([code.to_string()]));
    }

    let check = [
        "check",
        "--offline",
        "--bins",
        "--keep-going",
        "--message-format=json",
        "--target-dir=target",
    ];
    let output = Command::new(env!("CARGO")).args(check).current_dir(&project).output().unwrap();
    let mut found: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for report in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let report = report.unwrap();
        if report["message"]["level"] == "error" {
            let code = report["message"]["code"]["code"].as_str().unwrap_or("no code");
            found
                .entry(report["target"]["name"].as_str().unwrap().into())
                .or_default()
                .insert(code.into());
        }
    }
    assert_eq!(found, expected, "{}", String::from_utf8_lossy(&output.stderr));
}
