//! The real binary, full screen.

use portable_pty::CommandBuilder;
use vt100::Color;

use crate::sandbox::{FORMAT_1, PROGRAM, Sandbox};
use crate::terminal::Terminal;

impl Sandbox {
    /// Runs a line of shell, in which `tictactoe` is `$0`, on a terminal of 80x24.
    pub(crate) fn shell(&self, line: &str) -> Terminal {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line, PROGRAM]);
        command.cwd(self.path(""));
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        Terminal::open(command, 80, 24)
    }

    /// Opens the full screen, and waits for its first frame.
    pub(crate) fn screen(&self, arguments: &str) -> Terminal {
        let mut terminal = self.shell(&format!("exec \"$0\" {arguments}"));
        terminal.shows("q quit");
        terminal
    }
}

const WON: &str = "Game started|X played b2|O played a2|X played a1|O played b1|X played c3|X wins";

#[test]
fn a_game_is_played_by_keys_and_logged() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("");
    terminal.send("\r\x1b[D\r\x1b[B l\rkkl\r").shows("X wins");
    assert_eq!(sandbox.messages(), WON);
    assert_eq!(terminal.send("q").end(), 0);
    assert_eq!(terminal.screen().contents().trim(), "X wins after 5 moves.");
    assert!(terminal.is_restored());
}

#[test]
fn a_game_is_played_by_clicks_and_logged() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("");
    for (x, y) in [(39, 11), (27, 11), (27, 17), (39, 17), (51, 5)] {
        terminal.click(x, y);
    }
    terminal.shows("X wins");
    assert_eq!(sandbox.messages(), WON);
}

#[test]
fn a_click_gets_through_a_flood_of_motion_and_odd_reports() {
    let mut terminal = Sandbox::new().screen("--no-log");
    let flood: String = (0..3000).map(|n| format!("\x1b[<35;{};{}M", n % 80, n % 24)).collect();
    terminal.send(&flood).click(39, 11).shows("X b2");
}

#[test]
fn a_mouse_report_split_after_its_first_byte_types_no_digits() {
    let mut terminal = Sandbox::new().screen("--no-log");
    terminal
        .send("?")
        .shows("Help")
        .send("\x1b")
        .until(|screen| !screen.contents().contains("Help"));
    terminal.send("[<0;28;18M").shows("1 X a1");
}

#[test]
fn advice_on_the_screen_is_logged_once_for_each_position() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--moves 'a1 b1 a2 b2'");
    terminal.send("t").shows("Hint: a3").send("tv3").shows("O to move").send("t").shows("Hint: b3");
    assert_eq!(sandbox.messages(), "Game started|X got a hint: a3|X played c3|O got a hint: b3");
}

#[test]
fn a_resize_keeps_the_game() {
    let mut terminal = Sandbox::new().screen("--no-log");
    terminal.send("5").shows("X b2").resize(12, 5).shows("Too small").resize(100, 40).shows("X b2");
}

#[test]
fn the_computer_can_be_interrupted_however_long_it_may_think() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--size 19 --o best --think-ms 3600000");
    terminal.send("\r").shows("O is thinking").shows("X j10").send("u").shows("X to move");
    assert_eq!(terminal.send("\r").shows("O is thinking").send("q").end(), 0);
    assert_eq!(
        sandbox.messages(),
        "Game started|X played j10|X took back j10|X played j10|Game left unfinished"
    );
}

#[test]
fn watching_logs_nothing_and_playing_on_continues_the_game() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    let mut terminal = sandbox.screen("replay won");
    terminal.send("ll").shows("a2?? lets X make two in a row");
    assert_eq!(std::fs::read_to_string(sandbox.log()).unwrap(), FORMAT_1);
    terminal.send("p").shows("enter place");
    let started = sandbox.events().pop().unwrap();
    assert_eq!((&started["from"], &started["moves"]), (&"won000000001".into(), &"b2 a2".into()));
    terminal.send("g").shows("X wins").shows("15x15");
}

#[test]
fn no_color_and_ascii_are_honored() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.shell("NO_COLOR=1 exec \"$0\" --ascii");
    terminal.shows("q quit").send("54783").shows("X wins");
    let cells = || {
        (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .filter_map(|(r, c)| terminal.screen().cell(r, c))
    };
    assert!(
        cells().all(|cell| (cell.fgcolor(), cell.bgcolor()) == (Color::Default, Color::Default))
    );
    assert!(cells().any(|cell| cell.inverse()));
    assert!(terminal.bytes.is_ascii());
}

#[test]
fn what_is_not_the_full_screen_changes_no_mode() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    for line in [
        "\"$0\" --help",
        "\"$0\" --version",
        "\"$0\" --size 99",
        "\"$0\" --log /",
        "echo q | \"$0\"",
        "TERM=dumb \"$0\"",
    ] {
        let mut terminal = sandbox.shell(line);
        terminal.send("q\n").end();
        assert!(
            terminal.is_restored() && !terminal.bytes.windows(3).any(|bytes| bytes == b"\x1b[?"),
            "{line}"
        );
    }
}

#[test]
fn a_long_read_shows_progress_only_on_a_terminal() {
    let sandbox =
        Sandbox::with_log(FORMAT_1.to_owned() + &format!("{:1000}\n", "{}").repeat(17_000));
    let mut terminal = sandbox.shell("\"$0\" log verify");
    terminal.shows("no faults");
    assert!(String::from_utf8_lossy(&terminal.bytes).contains("Reading ["));
    assert!(!terminal.screen().contents().contains("Reading"));
    sandbox.run("log verify", "").ok();
}

#[test]
fn reports_and_help_follow_one_rule_for_color() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    for (variables, rest, colored) in [
        ("", "", true),
        ("", "| cat", false),
        ("", "--theme color | cat", false),
        ("NO_COLOR=1", "", false),
        ("CLICOLOR=0", "", false),
        ("CLICOLOR_FORCE=1", "| cat", true),
        ("NO_COLOR=1", "--theme color", true),
        ("CLICOLOR=0", "--theme=contrast", true),
        ("CLICOLOR_FORCE=1", "--theme mono", false),
    ] {
        for (command, sign) in
            [("show", "\x1b[38;5;"), ("log stats", "\x1b[1m"), ("show --help", "\x1b[")]
        {
            let line = format!("{variables} \"$0\" {command} {rest}");
            let mut terminal = sandbox.shell(&line);
            let (code, text) = (terminal.end(), String::from_utf8_lossy(&terminal.bytes));
            assert_eq!(
                (code, text.contains(sign), text.contains('\x1b')),
                (0, colored, colored),
                "{line}"
            );
        }
    }
}

#[test]
fn the_locale_and_the_terminal_choose_ascii_unless_told_otherwise() {
    for (variables, options, ascii) in [
        ("LC_ALL=C", "", true),
        ("LC_ALL= LC_CTYPE= LANG=", "", true),
        ("LC_ALL= LC_CTYPE=ru_RU.KOI8-R LANG=en_US.UTF-8", "", true),
        ("LC_ALL= LC_CTYPE= LANG=de_DE.utf8@euro", "", false),
        ("TERM=linux", "", true),
        ("TERM=screen.linux", "", true),
        ("LC_ALL=C TERM=linux", "--ascii --unicode", false),
    ] {
        let mut terminal =
            Sandbox::new().shell(&format!("{variables} exec \"$0\" --no-log {options}"));
        assert_eq!(terminal.shows("q quit").bytes.is_ascii(), ascii, "{variables}");
    }
}

#[test]
fn a_usage_error_quotes_arguments_as_text() {
    let sandbox = Sandbox::new();
    for arguments in
        ["show a 'b\x1b]0;x\x07'", "--x '\x1b]0;x\x07'", "'--\x1b]0;x\x07'", "'\u{9d}0;x\x07'"]
    {
        let mut terminal = sandbox.shell(&format!("\"$0\" {arguments}"));
        assert_eq!(terminal.shows("0;x?").end(), 2);
        assert!(!terminal.bytes.contains(&7));
    }
}

#[test]
fn the_first_screen_offers_the_last_game_and_the_dialog_opens_on_it() {
    let sandbox = Sandbox::new();
    sandbox.run("--size 4 --x-name Ann --best-of 3", "resign\n").ok();
    let mut terminal = sandbox.screen("");
    terminal
        .shows("go on with Player 2 v Ann, 4x4, game 2 of 3")
        .send("n")
        .shows("[4x4]")
        .shows("Ann");
    assert_eq!(terminal.send("q").end(), 0);
    for options in ["--size 3", "--o human", "--best-of 3"] {
        assert!(!sandbox.screen(options).screen().contents().contains("go on"));
    }
    let mut terminal = sandbox.screen("");
    assert_eq!(terminal.send("b").shows("Game 2 of 3").send("\rq").end(), 0);
    sandbox.screen("").click(70, 0).shows("X c3").shows("Ann (O) to move");
    sandbox.screen("").send("5").shows("X b2").until(|screen| !screen.contents().contains("go on"));
}

#[test]
fn a_review_opens_on_a_lesson_and_logs_another_try_only_to_play_on() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--size 15 --moves h8i9i8a1j8a3k8a5 --x hard --think-ms 700");
    terminal.shows("The computer (X) wins").send("w").shows("Lesson 1 of").send("\x1b[F[");
    terminal.shows("a3? does not block X's open three").shows("X proved win").shows("◆");
    terminal.click(4, 10).shows("Replay 1/9").send("\x1b[F[").shows("Replay 6/9");
    let log = sandbox.messages();
    terminal.send("1").shows("makes an open four").send("11").shows("and wins");
    terminal.send("a:o15\r").shows("Not o15: X answers").send("a:g8\r").shows("Right: g8");
    assert_eq!(sandbox.messages(), log);
    terminal.send("ap").shows("enter place");
    let game = sandbox.run("show --json", "").json();
    assert_eq!(
        serde_json::json!([game["x"], game["o"], game["moves"].as_array().unwrap().len()]),
        serde_json::json!(["hard", "human", 5])
    );
}

#[test]
fn on_3x3_an_exercise_takes_the_digits_of_play() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--moves 'b2 a2'");
    terminal.send("w").shows("Lesson 1").send("a2").shows("Not b3: X answers");
    terminal.send("a1").shows("Right: a3");
}

#[test]
fn a_hint_takes_two_rows_to_name_both_threats() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--no-log --size 15 --moves h8a1i8a3j9a7j10o1j8");
    terminal.send("t").shows("blocks X's open three at").shows("unblocked").shows("a b c d e");
}

#[test]
fn the_values_key_shows_estimates_where_nothing_is_proved() {
    Sandbox::new()
        .screen("--no-log --size 15 --moves h8i9")
        .send("v")
        .shows("Estimated chances  1: ")
        .shows("%  3: ");
}
