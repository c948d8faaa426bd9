//! The log says why the computer moved, and who had help.

use serde_json::Value;

use crate::sandbox::{Sandbox, X_WINS, json_lines};

fn events_named(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    sandbox.events().into_iter().filter(|event| event["event"] == name).collect()
}

#[test]
fn only_the_computers_moves_have_a_thought_and_only_a_search_has_figures() {
    let sandbox = Sandbox::new();
    sandbox.run("--size 15 --o hard", "h8\n").ok();
    sandbox.run("--moves 'a1 b1 a2' --o hard", "").ok();
    let keys =
        |event: &Value| ["think_ms", "depth", "nodes", "chance"].map(|key| event[key].is_u64());
    let [own, searched, forced] = &events_named(&sandbox, "move_played")[..] else { panic!() };
    assert_eq!(
        [own, searched, forced].map(keys),
        [[false; 4], [true; 4], [true, false, false, false]]
    );

    let story = sandbox.run(&format!("show {}", searched["game"]), "").ok();
    let (depth, nodes, chance) = (&searched["depth"], &searched["nodes"], &searched["chance"]);
    let found =
        format!("{} ms  depth {depth}, {nodes} nodes, chance {chance}%", searched["think_ms"]);
    assert!(story.contains(&found), "{story}");
}

#[test]
fn a_hint_is_an_event_that_the_audit_checks() {
    let sandbox = Sandbox::new();
    sandbox.run("--moves 'a1 b1 a2 b2'", "hint\na3\n").ok();
    let [hint] = &events_named(&sandbox, "hint_given")[..] else { panic!() };
    assert_eq!((&hint["player"], &hint["cell"]), (&"X".into(), &"a3".into()));
    assert!(sandbox.run("show", "").ok().contains("X got a hint: a3"));

    let log = std::fs::read_to_string(sandbox.log()).unwrap();
    let forged = Sandbox::with_log(log.replacen(r#""cell":"a3""#, r#""cell":"a1""#, 1));
    assert!(forged.run("log verify", "").out.contains("wrong hint: a1"));
}

#[test]
fn help_is_counted_across_resuming_and_an_ending_that_is_taken_back() {
    for (runs, hints, take_backs, words) in [
        (&[("", X_WINS)][..], 0, 0, ""),
        (&[("", "b2\na2\nundo\nundo\nhint\n"), ("", X_WINS)], 0, 0, ""),
        (&[("", "b2\na2\n"), ("resume", "a1\nb1\nc3\n")], 0, 0, ""),
        (
            &[("", "b2\nhint\nc1\nundo\na2\n"), ("resume", "a1\nb1\nhint\nc3\n")],
            2,
            1,
            "2 hints, 1 take-back",
        ),
        (&[("", "b2\na2\na1\nb1\nc3\nundo\nundo\nb1\nc3\n")], 0, 1, "1 take-back"),
        (&[("", "b2\nresign\nundo\na2\na1\nb1\nc3\n")], 0, 1, "1 take-back"),
    ] {
        let sandbox = Sandbox::new();
        runs.iter().for_each(|(command, input)| drop(sandbox.run(command, input).ok()));
        let last = json_lines(&sandbox.run("log --json", "").ok()).pop().unwrap();
        assert_eq!(
            (&last["hints"], &last["take_backs"]),
            (&hints.into(), &take_backs.into()),
            "{runs:?}"
        );
        let table = sandbox.run("log", "").ok();
        assert_eq!(table.trim_end().rsplit("X wins").next().unwrap().trim(), words);
    }
}
