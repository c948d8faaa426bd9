//! The Gomocup protocol on standard input and output.

use std::io::{self, BufRead, Read};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use tictactoe_engine::{Brain, Reply, StandardComputer};

use super::console::print;

const LONGEST_LINE: u64 = 4096;
/// An `END` this soon after the last command comes from a script, which still wants its answers. A
/// later one stops the search.
const SCRIPT_PACE: Duration = Duration::from_millis(50);

pub(super) fn run() -> Result<()> {
    let mut brain = Brain::new(StandardComputer);
    let (cancel, (sender, lines)) = (brain.canceller(), mpsc::sync_channel(1024));
    thread::Builder::new().spawn(move || {
        loop {
            let waiting = Instant::now();
            match read_line().filter(|line| !line.trim().eq_ignore_ascii_case("END")) {
                Some(line) if sender.send(line.clone()).is_ok() => {}
                _ if waiting.elapsed() > SCRIPT_PACE => return cancel.cancel(),
                _ => return,
            }
        }
    })?;
    for line in lines {
        match brain.respond(&line) {
            Reply::Line(reply) => print(reply + "\n")?,
            Reply::End => break,
            _ => {}
        }
    }
    Ok(())
}

/// A line that is too long is cut short and gets a `?`, so that it is no valid command.
fn read_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    (&mut input)
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()
        .filter(|&length| length > 0)?;
    if !line.ends_with(b"\n") && input.skip_until(b'\n').ok()? > 0 {
        line.push(b'?');
    }
    Some(String::from_utf8_lossy(&line).into_owned())
}
