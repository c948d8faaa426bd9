//! Studies on the real binary's full screen.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::Sandbox;
use crate::study::ANNOTATED;
use crate::terminal::Terminal;

impl Terminal {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r")))
    }
}

#[test]
fn what_is_pasted_opens_on_the_board_that_it_needs() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("study");
    terminal.paste("b2 a1").shows("3x3").shows("O a1");
    terminal.paste("1. h8 i9? 2. g7").shows("15x15, 5 in a row").shows("O i9?");
    terminal.paste("X..O\n.X..\n....\n....").shows("4x4, 4 in a row").shows("O to move");
    terminal.paste(ANNOTATED).shows("├ 2 O h9").send("l").shows("Центр");
    terminal.paste("h8 h8").shows("move 2 (h8) is illegal");
    assert_eq!(terminal.send("q").end(), 0);

    let mut terminal = sandbox.screen("study --rule renju");
    assert!(terminal.paste("b2 a1").shows("O a1").screen().contents().contains("15x15, renju"));
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn studying_the_game_in_play_is_one_hint_for_each_position_and_no_move() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--moves 'b2 a1'");
    // A frame arrives from the top, so each footer is awaited before the other can be told from it.
    terminal.send("wll:c3\r:b1\re").shows("Proved").shows("enter try");
    terminal.send("e\x1b").shows("enter place");
    terminal.send(":c3\rw").shows("enter try").send("\x1b[H:a1\r:c1\r\x1b").shows("enter place");
    // It is over by then.
    terminal.send("xyw\x1b[H:b3\r").shows("Variation 1/1");
    assert_eq!(
        sandbox.messages(),
        "Game started|X got a hint: c3|X played c3|O got a hint: a3|X wins by resignation"
    );
    sandbox.run("log verify", "").ok();
}

#[test]
fn a_lesson_from_the_game_in_play_is_a_hint() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("--moves 'a1 b1'");
    terminal.send("w").shows("◆ better").send("?").shows("A fork is");
    assert_eq!(sandbox.messages(), "Game started|X got a hint: b2");
}

#[test]
fn pasting_the_game_in_play_is_no_way_around_the_hint() {
    let sandbox = Sandbox::new();
    // No move is a mistake, as a lesson would be a hint too.
    let mut terminal = sandbox.screen("--moves 'b2 a1'");
    terminal.send("w").paste("c3 c2").send("e").shows("Proved");
    assert_eq!(sandbox.messages(), "Game started");
    terminal.paste("b2 a1 c3 a3").shows("O a3").shows("1 a2").send("?").shows("Help");
    assert_eq!(sandbox.messages(), "Game started|X got a hint: a2");
}

#[test]
fn coming_back_from_a_game_against_the_computer_is_a_hint_once_it_helps() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.screen("study --moves 'b2 a1 c3 a3'");
    terminal
        .send("e")
        .shows("Proved")
        .send("eo\r")
        .shows("esc study")
        .send("\x1b")
        .shows("Replay 4/4");
    assert_eq!(sandbox.messages(), "Game started");
    terminal.send("e").shows("Proved").send("?").shows("Help");
    assert_eq!(sandbox.messages(), "Game started|X got a hint: a2");
}

#[test]
fn a_signal_or_a_closed_terminal_loses_no_work() {
    for signal in [Some(Signal::TERM), Some(Signal::HUP), None] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.screen("study");
        terminal.send(":b2\rchalf a thought").shows("half a thought");
        let process = Pid::from_raw(terminal.process().cast_signed()).unwrap();
        match signal {
            Some(signal) => kill_process(process, signal).unwrap(),
            None => terminal.close(),
        }
        assert_eq!(terminal.end(), 0);
        let [path] = &sandbox.beside_the_log()[..] else { panic!() };
        assert_eq!(sandbox.sgf(path), ";B[bb]C[half a thought])");
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(signal.is_none() || String::from_utf8_lossy(&terminal.bytes).contains(name));
        sandbox.screen("study").shows(name);
    }
}
