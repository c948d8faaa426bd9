//! Reading entries in bounded memory, in a way that a signal can interrupt.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

const LONGEST_LINE: u64 = 4096;

/// A line, or a message that says why it cannot be one.
pub(super) type Entry = Result<String, &'static str>;

/// The next line of `input`. `None` at its end, and where it fails.
pub(super) fn read_entry(input: &mut impl BufRead) -> Option<Entry> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&n| n > 0)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err("That line is too long to be a move"));
    }
    let text = String::from_utf8(line).map_err(|_| "That line is not UTF-8 text");
    Some(text.map(|text| text.trim_start_matches('\u{feff}').to_owned()))
}

/// The lines of standard input, which is not touched until the first is wanted.
pub(super) struct Entries {
    receiver: Receiver<Option<Entry>>,
    /// Handed to the reading thread when that starts.
    sender: Option<SyncSender<Option<Entry>>>,
}

impl Entries {
    /// Also gives a function that wakes a waiting `next` from another thread.
    pub(super) fn from_stdin() -> (Self, impl Fn() + Send) {
        let (sender, receiver) = mpsc::sync_channel(1);
        let waker = sender.clone();
        // If the channel is full, `next` is about to wake anyway.
        (Self { receiver, sender: Some(sender) }, move || drop(waker.try_send(None)))
    }
}

impl Iterator for Entries {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if let Some(sender) = self.sender.take() {
            let read = move || {
                let mut input = io::stdin().lock();
                let lines = std::iter::from_fn(|| read_entry(&mut input));
                lines.map(Some).chain([None]).try_for_each(|entry| sender.send(entry))
            };
            thread::Builder::new().spawn(read).ok()?;
        }
        self.receiver.recv().ok()?
    }
}
