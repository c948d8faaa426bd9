//! Who may depend on what, by cargo's own account of direct dependencies of every kind.

use std::process::Command;

use serde_json::Value;

const CRATES: [&str; 4] =
    ["tictactoe-app", "tictactoe-domain", "tictactoe-engine", "tictactoe-tui"];

/// The rule that it breaks for `package` to depend on `dependency`.
fn broken_rule(package: &str, dependency: &str, for_tests: bool) -> Option<&'static str> {
    let [app, domain, _, tui] = CRATES.map(|name| package == name);
    let is_of = |family: &str| dependency.split(['-', '_']).any(|word| word == family);
    if domain && (!for_tests || CRATES.contains(&dependency)) {
        Some("domain depends on nothing, outside test libraries aside")
    } else if !app && CRATES.contains(&dependency) && dependency != "tictactoe-domain" {
        Some("engine and tui depend on domain alone of the four; only app knows both")
    } else if !app && is_of("tracing") {
        Some("only app uses tracing")
    } else if !tui && (is_of("ratatui") || is_of("crossterm")) {
        Some("only tui uses ratatui and crossterm")
    } else {
        None
    }
}

#[test]
fn the_workspace_keeps_the_dependency_rule() {
    let arguments = ["metadata", "--format-version=1", "--no-deps", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut names = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap();
        names.push(name);
        for dependency in package["dependencies"].as_array().unwrap() {
            let other = dependency["name"].as_str().unwrap();
            if let Some(rule) = broken_rule(name, other, dependency["kind"] == "dev") {
                panic!("{name} must not depend on {other}: {rule}");
            }
        }
    }
    names.sort_unstable();
    assert_eq!(names, CRATES, "the workspace is these four crates");
}

#[test]
fn each_crossing_is_caught() {
    for (package, dependency, for_tests, rule) in [
        ("tictactoe-domain", "serde", false, "nothing"),
        ("tictactoe-domain", "tictactoe-engine", true, "nothing"),
        ("tictactoe-tui", "tictactoe-engine", true, "only app knows both"),
        ("tictactoe-engine", "tictactoe-tui", false, "only app knows both"),
        ("tictactoe-engine", "tracing-core", false, "tracing"),
        ("tictactoe-app", "crossterm", true, "crossterm"),
    ] {
        assert!(broken_rule(package, dependency, for_tests).unwrap().contains(rule));
    }
}
