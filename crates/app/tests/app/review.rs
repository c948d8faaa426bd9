use serde_json::json;

use crate::sandbox::{FORMAT_1, Sandbox};

#[test]
fn a_review_as_json() {
    let review = Sandbox::with_log(FORMAT_1).run("review won --json --think-ms 60000", "").json();
    assert_eq!(review["turning_point"], 2);
    assert_eq!(
        review["moves"][0],
        json!({"ply": 1, "player": "X", "cell": "b2", "chance": 50, "mark": null})
    );
    assert_eq!(review["lessons"], json!([2, 4]));
    let why = "does not block X's two in a row at a1-b2, so X can win at c3; \
               c3 was better: it blocks those two";
    let keys = ["chance", "mark", "better", "why", "proved", "cells", "reply"];
    assert_eq!(
        json!(keys.map(|key| &review["moves"][3][key])),
        json!([100, "mistake", "c3", why, true, ["c3", "b2", "a1"], ["c3"]])
    );
}

#[test]
fn a_review_reads_well_from_the_shell_and_in_line_mode() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("--x-name Ann --think-ms 60000", "b2\na2\na1\nb1\nc3\nreview\n").ok();
    let review = sandbox.run("review --think-ms 60000", "").ok();
    assert!(played.contains(&review));
    insta::assert_snapshot!(review);
}

#[test]
fn an_empty_an_unfinished_a_drawn_and_a_resigned_game_have_an_answer() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    for (game, words) in [
        ("--moves ''", "no move to review"),
        ("--moves b2", "nobody has lost"),
        ("drawn", "nobody has lost"),
        ("resigned", "no one move of X's"),
    ] {
        let command = format!("review {game} --think-ms 0");
        assert!(sandbox.run(&command, "").ok().contains(words), "{game}");
        assert!(sandbox.run(&format!("{command} --json"), "").json()["turning_point"].is_null());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_little_memory_the_computer_makes_do_with_smaller_tables() {
    use crate::sandbox::{PROGRAM, finish};

    // The limit on data leaves out the program's own code, which is larger in a test build.
    let sandbox = Sandbox::new();
    for (command, input, words) in
        [("review - --size 3", "b2 b1 a1", "O b1??"), ("analyze --moves b2b1", "", "wins in 3")]
    {
        let line =
            format!("-c 'ulimit -d 16384; exec \"$0\" {command} --think-ms 9000' '{PROGRAM}'");
        let printed = finish(sandbox.command("sh", &line), input).ok();
        assert!(printed.contains(words), "{printed}");
    }
}
