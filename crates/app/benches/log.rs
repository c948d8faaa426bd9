//! Reading a long log, beside `jq empty` on the same file.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark")]

mod support;

use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use support::{Games, PROGRAM, is_wanted, median, peak_memory, write_log};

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
        let runs = if games == Games::Finished && events == 1_000_000 { 3 } else { 1 };
        let jq = (runs > 1).then(|| measure(Command::new("jq").arg("empty").arg(&log), runs));
        let jq = jq.flatten().map(|(time, _)| time);
        println!(
            "  jq empty         {}",
            jq.map_or("was not run".into(), |time| format!("{time:>8.1?}"))
        );
        for arguments in ["log", "log verify", "log stats", "show", "resume --no-log"] {
            let (time, memory) = measure(
                Command::new(PROGRAM).args(arguments.split(' ')).env("TICTACTOE_LOG", &log),
                runs,
            )
            .unwrap();
            let ratio = jq.map_or(f64::NAN, |jq| jq.div_duration_f64(time));
            println!(
                "  {arguments:<16} {time:>8.1?}  {ratio:>6.1} times jq's speed  {memory:>5.1} MiB"
            );
        }
    }
}

/// The median time of `runs`, and their peak memory. `None` if it cannot be run.
fn measure(command: &mut Command, runs: usize) -> Option<(Duration, f64)> {
    let (mut times, mut memory) = (Vec::new(), 0.0_f64);
    for _ in 0..runs {
        let began = Instant::now();
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().ok()?;
        while child.try_wait().unwrap().is_none() {
            memory = memory.max(peak_memory(child.id()).unwrap_or_default());
            thread::sleep(Duration::from_micros(500));
        }
        times.push(began.elapsed());
        assert!(child.wait().unwrap().success());
    }
    Some((median(times), memory))
}
