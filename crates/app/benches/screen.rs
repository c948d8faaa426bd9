//! The full screen on a pseudo-terminal, beside BSD gomoku.
#![allow(clippy::unwrap_used, clippy::panic, clippy::print_stdout, reason = "a benchmark")]

mod support;
#[allow(dead_code)]
#[path = "../tests/app/terminal.rs"]
mod terminal;

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use support::{Games, PROGRAM, is_wanted, median, peak_memory, status, total, write_log};
use terminal::Terminal;

const PEER: &str = "/usr/games/gomoku";
const RUNS: usize = 101;

fn main() {
    if !is_wanted() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("moves.jsonl");
    write_log(&log, "3", 1_000_000, Games::Finished);
    let open = |program: &str, arguments: &[&str], (columns, rows)| {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env("TICTACTOE_LOG", &log);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        Terminal::open(command, columns, rows)
    };

    for (program, ready) in [(PROGRAM, "q quit"), (PEER, "black or white")] {
        if !Path::new(program).exists() {
            println!("{program} is not installed");
            continue;
        }
        let mut memory = 0.0;
        let start = |_| {
            let began = Instant::now();
            let mut terminal = open(program, &[], (80, 24));
            let process = terminal.shows(ready).process();
            let time = began.elapsed();
            memory = peak_memory(process).unwrap_or(f64::NAN);
            time
        };
        let time = median((0..RUNS).map(start).collect());
        println!(
            "{}: first frame in {time:.2?}, {memory:.1} MiB",
            program.rsplit('/').next().unwrap()
        );
    }

    let mut terminal = open(PROGRAM, &["--size", "19", "--no-log"], (200, 60));
    terminal.shows("q quit");
    for ply in 0..60 {
        let cell = format!("{}{}", char::from(b'a' + ply % 19), 1 + ply / 19 * 5 + ply % 2);
        terminal
            .send(&format!(":{cell}\r"))
            .shows(&format!("{} {cell}", ["X", "O"][usize::from(ply % 2)]));
    }
    let busy = |terminal: &Terminal| {
        total(terminal.process(), |task| {
            fs::read_to_string(task.join("schedstat")).ok()?.split(' ').next()?.parse().ok()
        })
    };
    let before = busy(&terminal);
    for _ in 0..500 {
        terminal.send(":").until(|screen| screen.contents().matches(':').count() == 2);
        terminal.send("\x7f").until(|screen| screen.contents().matches(':').count() == 1);
    }
    println!(
        "19x19 at 200x60: {:.0?} of processor time a frame",
        Duration::from_nanos((busy(&terminal) - before) / 1000)
    );

    println!("idle for 3 s: {} wake-ups", wake_ups(&terminal));
    let mut terminal = open(PROGRAM, &["--clock", "5", "--no-log"], (80, 24));
    println!("with a clock: {}", wake_ups(terminal.shows("q quit").send("5").shows("O to move")));
    let flag = |_| {
        let mut terminal = open(PROGRAM, &["--clock", "0.005", "--no-log"], (80, 24));
        terminal.shows("q quit");
        let began = Instant::now();
        terminal.send("5").shows("on time");
        began.elapsed() - Duration::from_millis(300)
    };
    let times: Vec<Duration> = (0..RUNS).map(flag).collect();
    let latest = *times.iter().max().unwrap();
    println!("a flag shows {:.2?} late, at most {latest:.2?}", median(times));

    let mut terminal = open(PROGRAM, &["--no-log"], (80, 24));
    for reports in [0, 200, 10_000] {
        let flood: String =
            (0..reports).map(|n| format!("\x1b[<35;{};{}M", 1 + n % 80, 1 + n % 24)).collect();
        let click = |_| {
            terminal.shows("X to move").send(&flood);
            let began = Instant::now();
            terminal.click(39, 11).shows("O to move");
            let time = began.elapsed();
            terminal.send("u");
            time
        };
        println!(
            "a click after {reports} motion reports shows in {:.2?}",
            median((0..RUNS).map(click).collect())
        );
    }

    let mut host = open(PROGRAM, &["host", "--size", "15", "--in-a-row", "15"], (120, 40));
    let screen = host.shows("Waiting for your friend").screen().contents();
    let invitation = screen.split("join ").nth(1).unwrap().split_whitespace().next().unwrap();
    let guest = open(PROGRAM, &["join", invitation], (120, 40));
    let mut sides = [host, guest];
    let cross = |ply: usize| {
        let cell = format!("{}{}", char::from(b'a' + (ply % 15) as u8), 1 + ply / 15);
        sides[ply % 2].shows("Your move").send(&format!(":{cell}")).shows(&format!(": {cell}"));
        let began = Instant::now();
        sides[ply % 2].send("\r");
        sides[1 - ply % 2].shows(&format!("after {cell}"));
        began.elapsed()
    };
    let times: Vec<Duration> = (0..RUNS).map(cross).collect();
    let longest = *times.iter().max().unwrap();
    println!("a move shows in the other terminal in {:.2?}, at most {longest:.2?}", median(times));
}

/// Of all its threads, in 3 seconds without input.
fn wake_ups(terminal: &Terminal) -> u64 {
    let so_far = || total(terminal.process(), |task| status(task, "voluntary_ctxt_switches:"));
    sleep(Duration::from_millis(200));
    let before = so_far();
    sleep(Duration::from_secs(3));
    so_far() - before
}
