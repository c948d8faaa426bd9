//! Reading a long log, beside `jq empty` on the same file.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use support::{Games, PROGRAM, is_wanted, median, peak_memory, write_log};

const COMMANDS: [&str; 9] = [
    "log",
    "log --result o",
    "log stats",
    "log verify",
    "log seal",
    "log -n 5",
    "show",
    "progress",
    "puzzle --mine --no-log",
];

fn main() {
    if !is_wanted() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("moves.jsonl");
    for (size, events, games) in [
        ("3", 1_000_000, Games::Finished),
        ("15", 1_000_000, Games::Finished),
        ("3", 1_000_000, Games::Left),
        ("3", 1_000_000, Games::Killed),
        ("3", 10_000_000, Games::Finished),
    ] {
        write_log(&log, size, events, games);
        println!(
            "{size}x{size}, {games:?}, {events} events, {} MB",
            log.metadata().unwrap().len() / 1_000_000
        );
        let is_compared = games == Games::Finished && events == 1_000_000;
        let mut commands: Vec<Command> = COMMANDS.iter().map(|words| ours(words, &log)).collect();
        if is_compared && Command::new("jq").arg("--version").output().is_ok() {
            commands.push(Command::new("jq"));
            commands[COMMANDS.len()].arg("empty").arg(&log);
        }
        // The commands take turns, so that a drift in the machine's speed falls on all alike.
        let rounds: Vec<Vec<_>> = (0..if is_compared { 3 } else { 1 })
            .map(|_| commands.iter_mut().map(measure).collect())
            .collect();
        let time = |index: usize| median(rounds.iter().map(|round| round[index].0).collect());
        let jq = (commands.len() > COMMANDS.len()).then(|| time(COMMANDS.len()));
        println!("  jq empty {}", jq.map_or("was not run".into(), |time| format!("{time:.1?}")));
        for (index, words) in COMMANDS.iter().enumerate() {
            let memory = rounds.iter().map(|round| round[index].1).fold(0.0, f64::max);
            let ratio = jq.map_or(f64::NAN, |jq| jq.div_duration_f64(time(index)));
            println!(
                "  {words:<22} {:>8.1?}  {ratio:>6.1} times jq's speed  {memory:>5.1} MiB",
                time(index)
            );
        }
    }
}

fn ours(words: &str, log: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(words.split(' ')).env("TICTACTOE_LOG", log);
    command
}

/// The time of one run, and its peak memory.
fn measure(command: &mut Command) -> (Duration, f64) {
    let (began, mut memory) = (Instant::now(), 0.0_f64);
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        memory = memory.max(peak_memory(child.id()).unwrap_or_default());
        // Looking too often would take a core from the program.
        thread::sleep((began.elapsed() / 200).max(Duration::from_micros(200)));
    }
    assert!(child.wait().unwrap().success());
    (began.elapsed(), memory)
}
