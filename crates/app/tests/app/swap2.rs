//! Swap2, in the program and in its log.

use serde_json::json;

use crate::sandbox::{Sandbox, json_lines};

#[test]
fn a_game_that_is_killed_at_any_step_of_the_opening_resumes_there() {
    let sandbox = Sandbox::new();
    let mut command = "--rule standard --swap2 --clock 9 --best-of 3 --x-name Ann --o-name Bo";
    for (entry, said) in [
        ("h8", "Ann to place an O (stone 2 of 3)"),
        ("h9\nb2", "Bo to choose a side"),
        ("add two", "Bo to place an O (stone 4 of 5)"),
        ("c3\nd4", "Ann to choose a side"),
        ("take o", "Ann (O) to move"),
        ("resign\ny", "Bo to place an X (stone 1 of 3)"),
    ] {
        sandbox.start(command).until(&format!("{entry}\n"), said);
        command = "resume";
    }
    sandbox.run("log verify", "").ok();
    let games = json_lines(&sandbox.run("log --json", "").ok());
    let brief = json!(["opening", "x_name", "o_name", "result"].map(|key| &games[0][key]));
    assert_eq!((games.len(), brief), (1, json!(["swap2", "Bo", "Ann", "X"])));
    assert!(sandbox.run("resume", "").ok().contains("Score: X (Bo) 1, O (Ann) 0"));
}

#[test]
fn the_score_follows_the_players_who_keep_their_seats_in_a_number_of_games() {
    let said = Sandbox::new()
        .run(
            "--size 15 --swap2 --games 2 --x-name Ann --o-name Bo",
            "a1\na2\na3\ntake x\nresign\nresign\n",
        )
        .ok();
    assert!(
        said.contains("Score: X (Bo) 1, O (Ann) 0") && said.contains("Score: X (Ann) 0, O (Bo) 2"),
        "{said}"
    );
}

#[test]
fn a_game_counts_for_the_side_that_was_taken_and_an_agreed_draw_for_nothing() {
    let sandbox = Sandbox::new();
    // Two X's side by side and an O in the corner: the computer takes X.
    sandbox.run("--size 15 --swap2 --o 3 --think-ms 50", "h8\na1\ni8\nresign\n").ok();
    let game = sandbox.run("show --json", "").json();
    assert_eq!([&game["x"], &game["o"], &game["result"]], ["level3", "human", "X"]);
    let story = sandbox.run("show", "").ok();
    assert!(
        story.contains("human opens against level3") && story.contains("took X: X level3, O human")
    );
    let lost = sandbox.run("progress --json", "").json();
    assert!(lost["rated_games"] == 1 && lost["level"].as_u64() < Some(3), "{lost}");

    let resigned = std::fs::read_to_string(sandbox.log()).unwrap();
    let agreed = resigned
        .replace(r#""result":"X","by":"resignation""#, r#""result":"draw","by":"agreement""#);
    assert_eq!(Sandbox::with_log(agreed).run("progress --json", "").json()["rated_games"], 0);
}

#[test]
fn it_needs_five_in_a_row_and_an_empty_board() {
    for options in [
        "",
        "--size 15 --in-a-row 4",
        "--size 15 --moves h8",
        "--board X..../.....",
        "host --size 4",
    ] {
        Sandbox::new().run(&format!("{options} --swap2"), "").says(2, "--swap2");
    }
}
