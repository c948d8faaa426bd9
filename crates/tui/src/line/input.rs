//! Reading entries in bounded memory, in a way that a signal can interrupt.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

const LONGEST_LINE: u64 = 4096;

/// A line, or a message that says why it cannot be one.
pub(super) type Entry = Result<String, &'static str>;

/// The next line of `input`. `None` at its end, and where it fails.
fn read_entry(input: &mut impl BufRead) -> Option<Entry> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&n| n > 0)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err("That line is too long to be a move"));
    }
    let text = String::from_utf8(line).map_err(|_| "That line is not UTF-8 text");
    Some(text.map(|text| text.trim_start_matches('\u{feff}').to_owned()))
}

enum Arrival {
    /// `None` at the end of input.
    Entry(Option<Entry>),
    Wake,
}

/// The lines of the input. None is read until it is wanted.
pub(super) struct Entries {
    /// Until the reading thread has it.
    input: Option<Box<dyn Read + Send>>,
    arrivals: Receiver<Arrival>,
    sender: Sender<Arrival>,
    /// Each message on it has the reading thread read one line.
    requests: Option<Sender<()>>,
    is_reading: bool,
    held: Option<Option<Entry>>,
    /// When any wait ends by itself.
    pub(super) deadline: Option<Instant>,
}

impl Entries {
    pub(super) fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, arrivals) = mpsc::channel();
        let input = Some(Box::new(input) as _);
        Self {
            input,
            arrivals,
            sender,
            requests: None,
            is_reading: false,
            held: None,
            deadline: None,
        }
    }

    /// A function that ends any wait from another thread.
    pub(super) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Arrival::Wake))
    }

    /// Waits for a wake, for the deadline, or for a line that is being read.
    pub(super) fn wait(&mut self) {
        let arrival = match self.deadline {
            Some(due) => {
                self.arrivals.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
            }
            None => self.arrivals.recv().ok(),
        };
        if let Some(Arrival::Entry(entry)) = arrival {
            (self.held, self.is_reading) = (Some(entry), false);
        }
    }

    /// Waits for the next entry or the end of input, and keeps it. `None` if it is woken first.
    pub(super) fn peek(&mut self) -> Option<&Option<Entry>> {
        if self.held.is_none() {
            if !self.is_reading && self.request_line().is_none() {
                return Some(self.held.insert(None));
            }
            self.is_reading = true;
            self.wait();
        }
        self.held.as_ref()
    }

    /// The entry that [`peek`](Self::peek) has found.
    pub(super) fn take(&mut self) -> Option<Entry> {
        self.held.take()?
    }

    /// Makes `entry`, which has just been taken, the next one again.
    pub(super) fn put_back(&mut self, entry: Entry) {
        self.held = Some(Some(entry));
    }

    fn request_line(&mut self) -> Option<()> {
        if let Some(mut input) = self.input.take().map(BufReader::new) {
            let ((requests, wanted), sender) = (mpsc::channel(), self.sender.clone());
            let read = move |()| sender.send(Arrival::Entry(read_entry(&mut input)));
            thread::Builder::new().spawn(move || wanted.into_iter().try_for_each(read)).ok()?;
            self.requests = Some(requests);
        }
        self.requests.as_ref()?.send(()).ok()
    }
}
