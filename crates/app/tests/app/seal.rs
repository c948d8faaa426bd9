//! The seal, and the audit's and the follower's JSON.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::sandbox::{FORMAT_1, Ran, Sandbox, X_WINS, json_lines};

/// The seal of the format's fixture, worked out in Python by the manual's method. It is never edited.
const SEAL: &str =
    "seal1-20-4654c361a557d8be0983500c7e082cd033ff03c2ef2b9d49e0fb9081d491c149-1028a6df";

fn verify(log: impl AsRef<[u8]>) -> Ran {
    Sandbox::new().run(&format!("log verify --json --log - --seal {SEAL}"), log)
}

fn as_lines(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

#[track_caller]
fn assert_broken(log: &str) {
    let ran = verify(log);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let last = report["faults"].as_array().unwrap().last().unwrap();
    assert!(ran.code == 1 && last["line"].is_null(), "{ran:?}");
    assert!(last["cause"].as_str().unwrap().starts_with("broken seal"));
}

#[test]
fn a_seal_is_the_same_in_every_release_and_holds_while_the_log_grows() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    assert_eq!(sandbox.run("log seal", "").ok(), format!("{SEAL}\n"));
    sandbox.run("", X_WINS).ok();
    let report = sandbox.run(&format!("log verify --seal ' {}'", SEAL.to_uppercase()), "").ok();
    assert!(report.contains("The seal holds"), "{report}");
    assert_ne!(sandbox.run("log seal", "").ok().trim(), SEAL);
}

#[test]
fn it_holds_in_every_form_that_reads_the_same() {
    let events = json_lines(FORMAT_1);
    let utf_16 = format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        as_lines(&events),
        format!("{:#}", json!(events)),
        json!(events).to_string(),
        FORMAT_1.replace('\n', "\r\n\r\n{\"other\": \"program\"}\n"),
        FORMAT_1
            .replace("\"v\":1", "\"v\" : 1.0")
            .replace('/', "\\/")
            .replace("INFO", "\\u0049NFO"),
    ];
    for log in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        assert_eq!(verify(log).json()["faults"], json!([]));
    }
}

#[test]
fn it_breaks_on_any_change_to_an_event_or_to_their_order() {
    let events = json_lines(FORMAT_1);
    let changed = |change: &dyn Fn(&mut Vec<Value>)| {
        let mut events = events.clone();
        change(&mut events);
        assert_broken(&as_lines(&events));
    };
    for key in events[0].as_object().unwrap().keys().filter(|&key| key != "v") {
        changed(&|events| events[0][key] = "easy".into());
        changed(&|events| drop(events[0].as_object_mut().unwrap().remove(key)));
    }
    changed(&|events| events[5]["added"] = Value::Null);
    changed(&|events| events.swap(10, 11));
    changed(&|events| drop(events.pop()));
    changed(&|events| events.retain(|event| event["game"] != "won000000001"));
    changed(&|events| events.insert(3, events[2].clone()));
    changed(&Vec::clear);
    // The readers pass over these values unread.
    for odd in ["1e999", r#""\ud800""#] {
        assert_broken(&FORMAT_1.replacen(r#""v":1"#, &format!(r#""v":1,"odd":{odd}"#), 1));
    }
}

#[test]
fn an_event_with_half_a_surrogate_pair_is_read_and_is_sealed_as_it_stands() {
    let event = FORMAT_1.lines().next().unwrap().replace('}', r#","file":"caf\udce9"}"#);
    let spelled = [b"?", &(event.len() as u32).to_be_bytes()[..], event.as_bytes()].concat();
    let hash: String = Sha256::digest(spelled).iter().map(|byte| format!("{byte:02x}")).collect();
    let sandbox =
        Sandbox::with_log(format!("{event}\n{}\n", r#"{"app":"other","file":"caf\udce9"}"#));
    assert!(sandbox.run("log verify", "").ok().contains("1 game replayed"));
    assert!(sandbox.run("log seal", "").ok().starts_with(&format!("seal1-1-{hash}-")));
}

#[test]
fn a_mistyped_word_is_wrong_usage() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    let slips = [0, 4, 6, 9, 40, SEAL.len() - 1].map(|at| {
        format!("{}{}{}", &SEAL[..at], if &SEAL[at..=at] == "7" { 8 } else { 7 }, &SEAL[at + 1..])
    });
    for word in slips.iter().map(String::as_str).chain([&SEAL[..60], "''"]) {
        sandbox.run(&format!("log verify --seal {word}"), "").says(2, "mistyped");
    }
}

#[test]
fn faults_are_data() {
    let ran = Sandbox::with_log(format!("{FORMAT_1}oops\n")).run("log verify --json", "");
    let fault = json!({"line": FORMAT_1.lines().count() + 1, "cause": "damaged line: it is cut short, or is not JSON"});
    let games = FORMAT_1.matches("game_started").count();
    assert_eq!(
        (ran.code, json_lines(&ran.out)),
        (1, vec![json!({"games": games, "faults": [fault]})])
    );
}

#[test]
fn following_prints_each_event_as_it_comes_with_all_its_keys_and_no_control_character() {
    let event = FORMAT_1.lines().next().unwrap().replace('}', ",\t\"note\":\"\u{9b} é\"}");
    let sandbox = Sandbox::new();
    let mut follower = sandbox.start("log follow --json --log -");
    follower.until(&format!("{{}}\n{event}\r\n"), r#","note":"\u009b é"}"#);
    let all = Sandbox::new().run("log follow --json --log -", FORMAT_1).ok();
    assert_eq!(all, FORMAT_1);
}
