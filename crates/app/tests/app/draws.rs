//! Draws by agreement.

use crate::sandbox::Sandbox;

#[test]
fn offers_are_logged_and_only_the_agreement_needs_format_2() {
    let sandbox = Sandbox::new();
    let said = sandbox.run("--best-of 1", "b2\ndraw\nn\ndraw\na1\ndraw\ny\n").ok();
    assert!(said.contains("The series is tied 0-0"));
    let brief = |event: &serde_json::Value| {
        format!("{} {} {}", event["v"], event["event"], event["player"]).replace('"', "")
    };
    assert_eq!(
        sandbox.events()[2..].iter().map(brief).collect::<Vec<_>>(),
        [
            "1 request_made O",
            "1 request_declined O",
            "1 request_made O",
            "1 request_declined O",
            "1 move_played O",
            "1 request_made X",
            "2 game_ended null"
        ]
    );
    assert!(sandbox.run("show", "").ok().contains("Draw by agreement."));
    assert_eq!(sandbox.run("log stats --json", "").json()["draws"], 1);
    sandbox.run("log verify", "").ok();
}

#[test]
fn the_computer_plays_on_unless_it_is_proved_not_to_win() {
    for (options, answer) in [
        ("--o easy", "Draw by agreement"),
        ("--x easy --moves b2,b1,a1", "says no to a draw"),
        ("--o easy --size 15 --think-ms 20", "says no to a draw"),
    ] {
        assert!(Sandbox::new().run(options, "draw\n").ok().contains(answer), "{options}");
    }
}
