//! Large studies and the live analysis on a pseudo-terminal, beside the SGF parser sgfmill.
#![allow(clippy::unwrap_used, clippy::panic, clippy::print_stdout, reason = "a benchmark")]

mod support;
#[allow(dead_code)]
#[path = "../tests/app/terminal.rs"]
mod terminal;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use portable_pty::CommandBuilder;
use support::{PROGRAM, data, is_wanted, median, peak_memory, status, total};
use terminal::Terminal;
use tictactoe_domain::{Cell, Engine, Record, Rules, Step, Tree};
use tictactoe_engine::{GameFile, StandardEngine};

const PEER: &str =
    "import sys, sgfmill.sgf_grammar as g; g.parse_sgf_game(open(sys.argv[1], 'rb').read())";
/// The moves of a large tree's main line.
const MAIN_LINE: usize = 40;

fn main() {
    if !is_wanted() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("study.sgf");
    for nodes in [100_000, 1_000_000] {
        fs::write(&path, GameFile::write_tree(&random_tree(nodes))).unwrap();
        large_file(&path, nodes);
    }
    live_analysis();
}

fn open(arguments: &[&str]) -> Terminal {
    let mut command = CommandBuilder::new(PROGRAM);
    command.args([&["study", "--no-log"], arguments].concat());
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    let mut terminal = Terminal::open(command, 80, 24);
    terminal.shows("q quit");
    terminal
}

fn timed(task: impl FnOnce()) -> Duration {
    let began = Instant::now();
    task();
    began.elapsed()
}

/// Legal lines of ten moves that branch off anywhere, with a comment on every tenth node.
fn random_tree(nodes: usize) -> Tree {
    let mut tree = Tree::new(Record::new(Rules::for_size("15".parse().unwrap())));
    let (mut rng, mut all) = (Rng::with_seed(1), vec![Tree::ROOT]);
    while all.len() < nodes {
        let mut at = all[rng.usize(..all.len())];
        for _ in 0..if all.len() == 1 { MAIN_LINE } else { 10 } {
            let view = StandardEngine.review(&tree.record_at(at).unwrap()).unwrap();
            let Some(player) = view.status().to_move() else { break };
            let cell = rng.choice(view.legal_cells().iter().collect::<Vec<_>>()).unwrap();
            at = tree.add(at, Step::Move(player, cell));
            if all.len().is_multiple_of(10) {
                tree[at].comment = "This is worth a second look.".into();
            }
            all.push(at);
        }
    }
    tree
}

fn large_file(path: &Path, nodes: usize) {
    let name = path.to_str().unwrap();
    let opening = |_| {
        let (began, _terminal) = (Instant::now(), open(&[name]));
        began.elapsed()
    };
    let opening = median((0..5).map(opening).collect());
    let mut peer = Command::new("python3");
    peer.args(["-c", PEER, name]).stderr(Stdio::null());
    let mut has_peer = false;
    let parsing = timed(|| has_peer = peer.status().is_ok_and(|status| status.success()));
    let parsing = if has_peer { format!("{parsing:.2?}") } else { "not installed".into() };

    let mut terminal = open(&[name]);
    let step = |ply| timed(|| _ = terminal.send("l").shows(&format!(" {ply}/")));
    let steps: Vec<_> = (1..=MAIN_LINE).map(step).collect();
    terminal.until(|screen| !screen.contents().contains("Reviewing"));
    println!(
        "{nodes} nodes, {:.1} MiB: first frame in {opening:.2?} (sgfmill: {parsing}), {:.0} MiB with the review; \
         a step in {:.1?}, at most {:.1?}",
        fs::metadata(path).unwrap().len() as f64 / f64::from(1 << 20),
        peak_memory(terminal.process()).unwrap(),
        median(steps.clone()),
        steps.iter().max().unwrap(),
    );
}

/// Each move of some openings is timed while the analysis of the position before it runs.
fn live_analysis() {
    let has_result = |screen: &vt100::Screen| {
        screen
            .contents()
            .lines()
            .any(|line| line.starts_with(" 1 ") && line.contains(['%', 'w', 's']))
    };
    let mut times = Vec::new();
    for opening in data(include_str!("openings.txt")).take(50) {
        let (mut terminal, cells) = (open(&["--size", "15"]), Cell::parse_list(opening).unwrap());
        terminal.send("e").until(has_result);
        for (ply, cell) in (1..).zip(cells) {
            terminal.send(&format!(":{cell}")).shows(&format!(": {cell}"));
            times.push(timed(|| {
                _ = terminal.send("\r").shows(&format!(" {ply}/{ply}")).until(has_result)
            }));
        }
    }
    let longest = *times.iter().max().unwrap();
    println!(
        "{} moves: the first analysis in {:.0?}, at most {longest:.0?}",
        times.len(),
        median(times)
    );

    let mut terminal = open(&["--size", "15"]);
    let time = timed(|| {
        terminal.send(":h8 i9\re");
        sleep(Duration::from_secs(30));
        terminal.shows(", done");
    });
    let wake_ups = || total(terminal.process(), |task| status(task, "voluntary_ctxt_switches:"));
    sleep(Duration::from_millis(200));
    let before = wake_ups();
    sleep(Duration::from_secs(3));
    println!("it stops after {time:.1?}; in 3 s after that: {} wake-ups", wake_ups() - before);
}
