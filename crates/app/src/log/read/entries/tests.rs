//! The reader is held to serde_json, which the first release read with.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde::de::IgnoredAny;

use super::*;

const EVENT: &str =
    r#"{"v":1,"event":"move_played","game":"g","seq":2,"ply":1,"player":"X","cell":"b2""#;

/// JSON strings, most of which a decoding parser refuses.
fn string() -> impl Strategy<Value = Vec<u8>> {
    let pieces: &[&[u8]] = &[
        b"a",
        br"\udce9",
        br"\ud83d",
        br"\ud83d\ude00",
        br"\u0000",
        br"\n",
        br#"\""#,
        br"\\",
        b"\xff",
        b"\xc3",
        b"\xc3\xa9",
        b"\x7f",
        b"{",
        b"]",
        b",",
        b":",
    ];
    vec(select(pieces), 0..4).prop_map(|pieces| [&b"\""[..], &pieces.concat(), b"\""].concat())
}

fn key(known: &'static [&str]) -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![string(), select(known).prop_map(|key| format!("{key:?}").into_bytes())]
}

fn member(
    key: impl Strategy<Value = Vec<u8>>,
    value: impl Strategy<Value = Vec<u8>>,
) -> impl Strategy<Value = Vec<u8>> {
    (key, value).prop_map(|(key, value)| [key, value].join(&b':'))
}

fn value() -> impl Strategy<Value = Vec<u8>> {
    let scalar = prop_oneof![
        3 => string(),
        2 => r"null|true|false|-?(0|[1-9][0-9]{0,25})(\.[0-9]{1,3})?([eE][+-]?[0-9]{1,12})?"
            .prop_map(String::into_bytes),
        1 => Just(vec![b'7'; 4400]),
    ];
    let nested = scalar.prop_recursive(3, 8, 4, |inner| {
        let inner = (inner, "[ \t\r]{0,2}").prop_map(|(value, gap)| [value, gap.into()].concat());
        let within = |open: &str, parts: Vec<Vec<u8>>, close: &str| {
            [open.as_bytes(), &parts.join(&b','), close.as_bytes()].concat()
        };
        let keys = key(&["v", "event", "game", "seq", "x_name"]);
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(move |items| within("[", items, "]")),
            vec(member(keys, inner.clone()), 0..6).prop_map(move |all| within("{", all, "}")),
            inner.prop_map(move |item| within(&"[".repeat(300), vec![item], &"]".repeat(300))),
        ]
    });
    nested.prop_filter("it fits a line", |value| value.len() < LONGEST_EVENT / 8)
}

fn contents(line: &[u8]) -> Vec<Content> {
    let lines =
        entries(line, 1).take_while(|line| !matches!(line, Err(ReadError::NewerFormat { .. })));
    lines.map(|line| line.unwrap().content).collect()
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_line_that_serde_json_can_skip_is_never_called_not_json(
        mut line in value(),
        edit in proptest::option::of((any::<Index>(), select(&b"\"\\{}[],: \t0e-u\0"[..]))),
        end in "[ \t]?(\r?\n)?",
    ) {
        if let Some((place, byte)) = edit {
            *place.get_mut(&mut line) = byte;
        }
        line.extend(end.bytes());
        let is_json = serde_json::from_slice::<IgnoredAny>(&line).is_ok();
        let is_refused = contents(&line).iter().any(|content| {
            matches!(content, Content::Damaged { cause, .. } if cause.starts_with("damaged line"))
        });
        prop_assert!(is_json || edit.is_some());
        prop_assert!(!(is_json && is_refused), "{}", line.escape_ascii());
    }

    #[test]
    fn an_event_is_read_whatever_keys_are_added_to_it(
        added in vec(member(key(&["x_name", "series", "think_ms", "state"]), value()), 1..4),
    ) {
        let line = [EVENT.as_bytes(), b",", &added.join(&b','), b"}\n"].concat();
        let [Content::Entry(Ok(Entry { body: Ok(body), .. }))] = &contents(&line)[..] else {
            panic!("{}", line.escape_ascii());
        };
        prop_assert_eq!(body.event().unwrap().to_string(), "X played b2");
    }
}

#[test]
fn what_cannot_be_read_is_told_its_cause() {
    for (line, expected) in [
        (format!(r#"{EVENT},"cell":"a1"}}"#), "a key twice"),
        (EVENT.replace('{', r#"{"v":null,"#) + "}", "a key twice"),
        (format!(r#"{EVENT},"file":"\udce9""#), "not JSON"),
        ("12 monkeys".into(), "not JSON"),
        ("1".repeat(LONGEST_EVENT + 9), "over 64 KiB"),
    ] {
        let found = contents(line.as_bytes());
        let is_told =
            matches!(found[..], [Content::Damaged { cause, .. }] if cause.contains(expected));
        assert!(is_told, "{expected}");
    }
}
