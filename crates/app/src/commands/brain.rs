//! The Gomocup protocol on standard input and output.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::Result;
use tictactoe_domain::Cancel;
use tictactoe_engine::{Brain, Interruption, ParallelComputer, Reply};

use super::console::print;

const LONGEST_LINE: u64 = 4096;
const MOST_WAITING: usize = 1024;
/// Lines this soon after a command come from a script, which wants each answered in turn. Only
/// later ones interrupt the thinking about that command.
const SCRIPT_PACE: Duration = Duration::from_millis(50);

struct Line {
    /// `None` at the end of input.
    text: Option<String>,
    /// How long input had been waited for by then. A script's lines take no waiting.
    waited: Duration,
}

struct Input {
    /// `None` only wakes the receiver.
    channel: (SyncSender<Option<Line>>, Receiver<Option<Line>>),
    /// Lines that came while the brain thought.
    waiting: VecDeque<Line>,
}

pub(super) fn run() -> Result<()> {
    let mut input = Input { channel: mpsc::sync_channel(MOST_WAITING), waiting: VecDeque::new() };
    let sender = input.channel.0.clone();
    thread::Builder::new().spawn(move || read_lines(&sender))?;
    // The brain asks for one thread, unless the manager allows more.
    let mut brain = Brain::new(ParallelComputer::new(NonZeroUsize::MAX));
    while let Some(Line { text: Some(text), waited }) = input.next() {
        let (stop, wake) = (Cancel::default(), input.channel.0.clone());
        let reply = thread::scope(|scope| {
            let thinking = thread::Builder::new().spawn_scoped(scope, || {
                let reply = brain.respond_until(&text, &stop);
                stop.cancel();
                // If the channel is full, the receiver is about to wake anyway.
                let _ = wake.try_send(None);
                reply
            })?;
            let is_ended = input.listen(waited, &stop);
            let reply = thinking.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            io::Result::Ok(if is_ended { Reply::End } else { reply })
        });
        match reply? {
            Reply::Line(reply) => print(reply + "\n")?,
            Reply::End => break,
            _ => {}
        }
    }
    Ok(())
}

impl Input {
    fn next(&mut self) -> Option<Line> {
        self.waiting.pop_front().or_else(|| self.channel.1.iter().flatten().next())
    }

    /// Takes in lines until `stop` is raised, by the brain when it has its reply, or here on the
    /// manager's word. Gives whether that word was `END`.
    fn listen(&mut self, command_came: Duration, stop: &Cancel) -> bool {
        let (began, mut allowed) = (Instant::now(), Duration::MAX);
        while !stop.is_cancelled() {
            if self.waiting.len() >= MOST_WAITING {
                return false;
            }
            let Ok(line) = self.channel.1.recv_timeout(allowed.saturating_sub(began.elapsed()))
            else {
                break;
            };
            let late = line.as_ref().filter(|line| line.waited > command_came + SCRIPT_PACE);
            // At the end of input, nobody is left to wait for a better move.
            let at_once = Some(Interruption::MoveWithin(Duration::ZERO));
            match late.and_then(|line| line.text.as_deref().map_or(at_once, Interruption::of)) {
                Some(Interruption::End) => {
                    stop.cancel();
                    return true;
                }
                Some(Interruption::MoveWithin(time)) => {
                    allowed = allowed.min(began.elapsed().saturating_add(time))
                }
                _ => {}
            }
            self.waiting.extend(line);
        }
        stop.cancel();
        false
    }
}

fn read_lines(sender: &SyncSender<Option<Line>>) {
    let mut waited = Duration::ZERO;
    loop {
        let (began, text) = (Instant::now(), read_line());
        waited += began.elapsed();
        let is_last = text.is_none();
        if sender.send(Some(Line { text, waited })).is_err() || is_last {
            return;
        }
    }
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
