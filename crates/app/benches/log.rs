//! Reading a long log, beside `jq empty` on the same file.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use support::{PROGRAM, is_wanted, median, peak_memory, write_log};

fn main() {
    if !is_wanted() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("moves.jsonl");
    for (size, events) in [("3", 100_000), ("3", 1_000_000), ("15", 1_000_000)] {
        write_log(&log, size, events);
        let text = std::fs::read(&log).unwrap();
        println!(
            "{size}x{size}, {} events, {} MB",
            memchr::memchr_iter(b'\n', &text).count(),
            text.len() / 1_000_000
        );
        let jq = measure(Command::new("jq").arg("empty").arg(&log)).map(|(time, _)| time);
        println!(
            "  jq empty         {}",
            jq.map_or("is not installed".into(), |time| format!("{time:>8.1?}"))
        );
        for arguments in ["log verify", "log stats", "show", "resume --no-log"] {
            let (time, memory) = measure(
                Command::new(PROGRAM).args(arguments.split(' ')).env("TICTACTOE_LOG", &log),
            )
            .unwrap();
            let ratio = jq.map_or(f64::NAN, |jq| jq.div_duration_f64(time));
            println!(
                "  {arguments:<16} {time:>8.1?}  {ratio:>6.1} times jq's speed  {memory:>5.1} MiB"
            );
        }
    }
}

/// The median time of three runs, and the peak memory of a fourth. `None` if it cannot be run.
fn measure(command: &mut Command) -> Option<(Duration, f64)> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().ok()?;
    let mut memory = 0.0;
    while child.try_wait().unwrap().is_none() {
        memory = peak_memory(child.id()).unwrap_or(memory);
        thread::sleep(Duration::from_micros(200));
    }
    let time = |_| {
        let began = Instant::now();
        assert!(command.status().unwrap().success());
        began.elapsed()
    };
    Some((median((0..3).map(time).collect()), memory))
}
