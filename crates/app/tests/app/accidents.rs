//! Accidents lose nothing, and give the terminal back whole.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustix::process::{Pid, Signal, kill_process};
use tictactoe_domain::{
    Analysis, Cell, Computer, Level, Notices, PerPlayer, Question, Record, Scope, Seat,
};
use tictactoe_engine::StandardEngine;
use tictactoe_tui::{Frontend, Opening};

use crate::sandbox::{PROGRAM, Sandbox, X_WINS, finish, wait_until};

const LEFT: &str = "Game started|X played b2|Game left unfinished";

fn signal(id: u32, signal: Signal) {
    kill_process(Pid::from_raw(id.cast_signed()).unwrap(), signal).unwrap();
}

#[test]
fn every_way_out_restores_the_terminal_and_says_how_to_resume() {
    for way in [
        Ok("q"),
        Ok("\x03"),
        Ok(":\x03"),
        Ok("\x1b\x03"),
        Ok("Q"),
        Err(Signal::TERM),
        Err(Signal::HUP),
        Err(Signal::INT),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.screen("");
        assert!(!terminal.send("5").shows("O to move").is_restored());
        match way {
            Ok(keys) => drop(terminal.send(keys)),
            Err(number) => signal(terminal.process(), number),
        }
        assert_eq!(terminal.end(), 0);
        assert!(terminal.is_restored(), "{way:?}");
        assert_eq!(sandbox.messages(), LEFT);
        let id = sandbox.events()[0]["game"].as_str().unwrap().to_owned();
        assert_eq!(
            terminal.screen().contents().trim(),
            format!("O to move after 1 move. Resume with: tictactoe resume {id}")
        );
    }
}

#[test]
fn a_signal_ends_line_mode_while_it_waits_or_thinks() {
    for arguments in ["--size 19", "--size 19 --o best --think-ms 3600000"] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.start(arguments);
        let _keyboard = game.until("b2\n", "X>").child.stdin.take();
        wait_until(|| sandbox.messages().contains("b2"));
        signal(game.child.id(), Signal::TERM);
        assert_eq!(game.end(), Some(0));
        assert_eq!(sandbox.messages(), LEFT);
    }
}

#[test]
fn closing_the_terminal_ends_the_game_even_where_no_sighup_comes() {
    for line in ["exec \"$0\"", "trap '' HUP; \"$0\"; exit 0"] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.shell(line);
        terminal.shows("q quit").send("5").shows("O to move").close();
        assert_eq!(terminal.end(), 0);
        assert_eq!(sandbox.messages(), LEFT);
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_goes_on() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.shell("set -m; \"$0\"; echo at the prompt; read line; fg");
    terminal.shows("q quit").send("5").shows("X b2").send("\x1a").shows("at the prompt");
    assert!(terminal.is_restored());
    terminal.send("\n").shows("X b2").click(27, 11).shows("O a2");
    assert_eq!(terminal.send("q").end(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn a_stopped_job_can_be_killed() {
    for (arguments, ready) in [("", "O to move"), ("--plain", "O>")] {
        let sandbox = Sandbox::new();
        let line = format!("set -m; \"$0\" {arguments}; kill %1; bg; echo killed; read line");
        let mut terminal = sandbox.shell(&line);
        terminal.shows("X to move").send("5\n").shows(ready).send("\x1a").shows("Resume with");
        assert!(terminal.is_restored());
        assert!(sandbox.messages().ends_with("Game left unfinished"));
    }
}

#[test]
fn pasted_text_plays_no_move() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("");
    assert!(terminal.screen().bracketed_paste());
    assert_eq!(terminal.send("\x1b[200~1\r2q\x1b[201~5q").end(), 0);
    assert_eq!(sandbox.messages(), LEFT);
}

#[test]
fn a_held_enter_or_a_double_click_on_the_winning_move_starts_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--moves a1a2c3b1");
    terminal.send(&"\r".repeat(30)).click(39, 11).click(39, 11).shows("X wins");
    assert_eq!(terminal.send("q").end(), 0);
    assert_eq!(sandbox.messages(), "Game started|X played b2|X wins");
}

#[test]
fn kill_9_loses_no_move_that_was_shown() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("");
    signal(terminal.send("51").shows("O a3").child.process_id().unwrap(), Signal::KILL);
    terminal.end();
    sandbox.screen("resume").shows("X b2").shows("O a3");
    sandbox.run("log verify", "").ok();
}

#[test]
fn a_full_disk_tears_no_line_and_the_moves_come_back_as_a_command() {
    let sandbox = Sandbox::new();
    let limited = || {
        sandbox
            .command("sh", &format!("-c 'ulimit -f 1; exec \"$0\" --size 4 --exact' '{PROGRAM}'"))
    };
    let ran = finish(limited(), format!("{X_WINS}d4\nd1\n"));
    ran.says(1, "warning: The log cannot be written");
    ran.says(1, "Not saved: tictactoe --size 4x4 --exact --moves 'b2 a2 a1 b1 c3 d4 d1'\n");
    assert!(sandbox.messages().starts_with("Game started|X played b2"));
    sandbox.run("log verify", "").ok();
}

#[test]
fn a_warning_stands_until_the_log_can_be_written_again() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("tictactoe"), "in the way of the log's folder").unwrap();
    let mut terminal = sandbox.screen("");
    terminal.send("5").shows("X b2").shows("The log cannot be written");
    fs::remove_file(sandbox.path("tictactoe")).unwrap();
    terminal.send("k").until(|screen| !screen.contents().contains("cannot be written"));
    assert_eq!(terminal.send("q").end(), 0);
    assert_eq!(sandbox.messages(), LEFT);
}

/// Panics on the computer's thread when it is asked to move, and on the screen's when it is asked
/// for notices a second time.
#[derive(Default)]
struct Faulty(AtomicUsize);

impl Computer for Faulty {
    fn choose(&self, _: &Question, _: Level) -> Option<Cell> {
        panic!("a fault in the search")
    }

    fn analyze(&self, _: &Question, _: Scope) -> Option<Analysis> {
        None
    }
}

impl Notices for Faulty {
    fn current(&self) -> Option<String> {
        assert_eq!(self.0.fetch_add(1, Ordering::Relaxed), 0, "a fault in the screen");
        None
    }
}

/// The release binary has no way to panic, so this test runs itself on the terminal.
#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_is_shown() {
    if let Ok(place) = std::env::var("PANIC_IN") {
        let frontend = Frontend::new(StandardEngine, Faulty::default());
        let frontend =
            if place == "screen" { frontend.with_notices(Faulty::default()) } else { frontend };
        let seats = PerPlayer::new(Seat::Human, Seat::Computer(Level::Easy));
        return drop(
            frontend.full_screen(Opening::Play(Record::default().with_seats(seats))).unwrap(),
        );
    }
    let (sandbox, tests) = (Sandbox::new(), std::env::current_exe().unwrap());
    for place in ["search", "screen"] {
        let line = format!(
            "RUST_BACKTRACE=0 PANIC_IN={place} '{}' a_panic_on_any_thread --nocapture",
            tests.display()
        );
        let mut terminal = sandbox.shell(&line);
        assert_ne!(terminal.shows("q quit").send("5").end(), 0);
        assert!(terminal.is_restored());
        terminal.shows(&format!("a fault in the {place}"));
    }
}

#[test]
fn a_full_log_that_is_renamed_goes_on_under_a_new_id() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.shell("ulimit -f 2; exec \"$0\" --size 9");
    terminal
        .shows("q quit")
        .send(":a1\r:a2\r:a3\r:a4\r:a5\r:a6\r")
        .shows("O a6")
        .shows("cannot be written");
    fs::rename(sandbox.log(), sandbox.path("old")).unwrap();
    terminal.send("k").until(|screen| !screen.contents().contains("cannot be written"));
    assert_eq!(terminal.send("q").end(), 0);
    let joined =
        [sandbox.path("old"), sandbox.log()].map(|path| fs::read_to_string(path).unwrap()).concat();
    assert_eq!(joined.matches("move_played").count(), 6);
    sandbox.run("log verify --log -", &joined).ok();
    assert_eq!(
        sandbox.run("log --json --log -", &joined).json()["moves"].as_array().unwrap().len(),
        6
    );
}

#[test]
fn a_pipe_that_is_not_read_is_a_warning_and_a_slow_one_loses_nothing() {
    let sandbox = Sandbox::new();
    finish(sandbox.command("mkfifo", "pipe"), "").ok();
    let mut terminal = sandbox.screen("--log pipe");
    terminal.send("5").shows("X b2").shows("nothing reads the pipe");
    signal(terminal.process(), Signal::TERM);
    assert_eq!(terminal.shows("Not saved").end(), 1);
    assert!(terminal.is_restored());

    let many = "--x easy --o easy --games 200 --seed 1 --log pipe";
    let stalled = fs::OpenOptions::new().read(true).write(true).open(sandbox.path("pipe")).unwrap();
    sandbox.run(many, "").says(1, "reader has stalled");
    drop(stalled);

    // A process that another test is starting may still hold the old pipe, with all that is unread
    // in it. So the reader gets a new one.
    let pipe = sandbox.path("pipe");
    fs::remove_file(&pipe).unwrap();
    finish(sandbox.command("mkfifo", "pipe"), "").ok();
    let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
    // Opening it to write waits until the reader has it open.
    let held = fs::OpenOptions::new().write(true).open(sandbox.path("pipe")).unwrap();
    let ran = sandbox.run(many, "");
    drop(held);
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(sandbox.run("log verify --log -", reader.join().unwrap()).ok().contains("200 games"));
}
