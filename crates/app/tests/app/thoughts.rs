//! The log says why the computer moved, and who had help.

use serde_json::Value;

use crate::sandbox::Sandbox;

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
