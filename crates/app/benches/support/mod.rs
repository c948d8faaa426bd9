//! What the benchmarks share. Figures about processes come from Linux's `/proc`.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fastrand::Rng;
use tictactoe_app::{MoveLog, Observed};
use tictactoe_domain::{Engine, Game, Record, Rules, Turn};
use tictactoe_engine::StandardEngine;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

/// False under `cargo test --all-targets`, which runs benchmarks too.
pub(crate) fn is_wanted() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// The lines of a file that are not comments.
pub(crate) fn data(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| !line.starts_with('#'))
}

pub(crate) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// A number from the `status` file in `folder`, of a process or a thread.
pub(crate) fn status(folder: impl AsRef<Path>, key: &str) -> Option<u64> {
    let text = fs::read_to_string(folder.as_ref().join("status")).ok()?;
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

/// The most memory that a process has held, in MiB.
pub(crate) fn peak_memory(process: u32) -> Option<f64> {
    status(format!("/proc/{process}"), "VmHWM:").map(|kib| kib as f64 / 1024.0)
}

/// A figure summed over the threads of a process.
pub(crate) fn total(process: u32, figure: impl Fn(PathBuf) -> Option<u64>) -> u64 {
    let tasks = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    tasks.map(|task| figure(task.unwrap().path()).unwrap()).sum()
}

/// How the games of a log end. Those that are left or killed have two moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Games {
    Finished,
    Left,
    Killed,
}

/// Writes a log of at least `events`: 500 random games by the real writer, again and again under
/// new ids, and then one unfinished game.
pub(crate) fn write_log(path: &Path, size: &str, events: usize, ending: Games) {
    let _ = fs::remove_file(path);
    let (log, mut rng) = (MoveLog::new(path), Rng::with_seed(1));
    let (engine, empty) = (
        Observed::new(StandardEngine, || log.observer()),
        Record::new(Rules::for_size(size.parse().unwrap())),
    );
    for _ in 0..500 {
        let mut game = engine.start(&empty).unwrap();
        while let Some(cell) = rng.choice(game.view().legal_cells().iter().collect::<Vec<_>>()) {
            game.turn().unwrap().play(cell).unwrap();
            if ending != Games::Finished && game.record().moves().len() == 2 {
                break;
            }
        }
        if ending == Games::Killed {
            std::mem::forget(game);
        }
    }
    let mut games = fs::read(path).unwrap();
    let ids: Vec<usize> =
        memchr::memmem::find_iter(&games, "\"game\":\"").map(|at| at + 8).collect();
    let mut file = fs::File::create(path).unwrap();
    for round in 0..events.div_ceil(ids.len()) {
        ids.iter().for_each(|&at| {
            games[at + 8..at + 12].copy_from_slice(format!("{round:04}").as_bytes())
        });
        file.write_all(&games).unwrap();
    }
    drop(engine.start(&empty.clone().then(empty.rules().size().center())).unwrap());
}
