//! One connection, with a thread for each direction, so that its owner never waits.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::wake::Wake;
use super::wire::{Fault, Message};

/// A connection on which no whole line arrives for so long is taken for lost.
pub(super) const SILENCE: Duration = Duration::from_secs(10);
const PING: Duration = Duration::from_secs(2);
/// How long it still reads once it finds a deadline passed, as it does when it has been suspended.
const LAST_LOOK: Duration = Duration::from_millis(250);
/// Lines that arrive so close together may all have been held up, by the network or a suspension.
const BURST: Duration = Duration::from_millis(250);
/// Three times the state of a full board.
const LONGEST_LINE: usize = 16 << 10;
/// How many messages may wait in each direction. Beyond that the sender is held up, or dropped.
const QUEUE: usize = 128;
/// How long quitting waits for the last words to be written.
const LAST_WORDS: Duration = Duration::from_millis(100);

/// Why no more will come.
#[derive(Debug)]
pub(super) enum End {
    Closed,
    Silent,
    Fault(Fault),
}

/// A socket that is read a line at a time, each within a deadline.
pub(super) struct Socket(BufReader<Timed>);

/// A message, and a time that it was not sent before.
pub(super) type Received = Result<(Message, Instant), End>;

struct Timed {
    stream: Arc<TcpStream>,
    deadline: Instant,
    /// Whether `deadline` is that of the last look.
    is_late: bool,
    /// When the last two bursts of lines began, the earlier first.
    bursts: [Instant; 2],
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let now = Instant::now();
        if now >= self.deadline && !self.is_late {
            (self.deadline, self.is_late) = (now + LAST_LOOK, true);
        }
        let left = self.deadline.checked_duration_since(now).filter(|left| !left.is_zero());
        self.stream.set_read_timeout(Some(left.ok_or(ErrorKind::TimedOut)?))?;
        (&*self.stream).read(buffer)
    }
}

impl Socket {
    pub(super) fn new(stream: Arc<TcpStream>) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SILENCE))?;
        let now = Instant::now();
        let timed = Timed { stream, deadline: now + SILENCE, is_late: false, bursts: [now; 2] };
        Ok(Self(BufReader::with_capacity(1024, timed)))
    }

    /// Gives the lines that are read from now on so much `time`, all together.
    fn allow(&mut self, time: Duration) {
        let timed = self.0.get_mut();
        (timed.deadline, timed.is_late) = (Instant::now() + time, false);
    }

    /// The next message, if its line is no longer than `longest`. An empty line is a ping.
    pub(super) fn receive(&mut self, longest: usize) -> Result<Message, End> {
        let mut line = Vec::new();
        let read = (&mut self.0).take(longest as u64).read_until(b'\n', &mut line);
        read.map_err(|error| match error.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => End::Silent,
            _ => End::Closed,
        })?;
        let bursts = &mut self.0.get_mut().bursts;
        if bursts[1].elapsed() >= BURST {
            *bursts = [bursts[1], Instant::now()];
        }
        match line.strip_suffix(b"\n").map(<[u8]>::trim_ascii) {
            Some([]) => Ok(Message::Ping),
            Some(line) => Message::parse(line).map_err(End::Fault),
            None if line.len() == longest => Err(End::Fault(Fault::TooLong)),
            None => Err(End::Closed),
        }
    }

    /// The next message that is no ping. Each ping renews the `patience`, unless a message `is_due`.
    pub(super) fn next_message(
        &mut self,
        patience: Duration,
        is_due: bool,
    ) -> Result<Message, End> {
        self.allow(patience);
        let mut has_pinged = false;
        loop {
            match self.receive(LONGEST_LINE) {
                Ok(Message::Ping) if is_due => has_pinged = true,
                Ok(Message::Ping) => self.allow(patience),
                Err(End::Silent) if has_pinged => return Err(End::Fault(Fault::OnlyPings)),
                received => return received,
            }
        }
    }

    /// Whether the other side has closed it, and left nothing to read.
    pub(super) fn is_dead(&self) -> bool {
        let stream = &self.0.get_ref().stream;
        let next = stream.set_nonblocking(true).and_then(|()| stream.peek(&mut [0]));
        let is_open = next.map_or_else(|error| error.kind() == ErrorKind::WouldBlock, |n| n > 0);
        stream.set_nonblocking(false).is_err() || (!is_open && self.0.buffer().is_empty())
    }

    pub(super) fn send(&self, message: &Message) -> io::Result<()> {
        send(&self.0.get_ref().stream, message)
    }
}

fn send(mut stream: &TcpStream, message: &Message) -> io::Result<()> {
    stream.write_all(&[&serde_json::to_vec(message)?, &b"\n"[..]].concat())
}

/// Dropping it closes the connection, once what was sent has been written.
pub(super) struct Connection {
    outbox: SyncSender<Message>,
    inbox: Receiver<Received>,
    /// It disconnects when the writing thread ends.
    written: Receiver<()>,
    stream: Arc<TcpStream>,
}

impl Connection {
    /// A host owes a state after its welcome and after each step, so `is_to_host` changes how long
    /// pings keep the connection open.
    pub(super) fn start(mut socket: Socket, is_to_host: bool, wake: Wake) -> io::Result<Self> {
        let ((outbox, outgoing), (incoming, inbox)) =
            (mpsc::sync_channel(QUEUE), mpsc::sync_channel(QUEUE));
        let ((writing, written), stream) =
            (mpsc::channel(), Arc::clone(&socket.0.get_ref().stream));
        let output = Arc::clone(&stream);
        thread::Builder::new().spawn(move || {
            let next = || match outgoing.recv_timeout(PING) {
                Err(RecvTimeoutError::Timeout) => Some(Message::Ping),
                message => message.ok(),
            };
            let _ = std::iter::from_fn(next).try_for_each(|message| send(&output, &message));
            // What has already arrived can still be read.
            let _ = output.shutdown(Shutdown::Both);
            drop(writing);
        })?;
        thread::Builder::new().spawn(move || {
            let (mut is_open, mut is_due) = (true, is_to_host);
            while is_open {
                let received = socket.next_message(SILENCE, is_due);
                is_due = is_to_host && !matches!(received, Ok(Message::State { .. }));
                let received = received.map(|message| (message, socket.0.get_ref().bursts[0]));
                is_open = received.is_ok() & incoming.send(received).is_ok();
                wake.wake();
            }
        })?;
        Ok(Self { outbox, inbox, written, stream })
    }

    /// A peer that does not read is cut off, which shows as a lost connection.
    pub(super) fn send(&self, message: Message) {
        if self.outbox.try_send(message).is_err() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }

    pub(super) fn receive(&self) -> Option<Received> {
        match self.inbox.try_recv() {
            Err(TryRecvError::Disconnected) => Some(Err(End::Closed)),
            received => received.ok(),
        }
    }

    /// Sends `bye`, and gives it a moment to leave, as the process may be about to end.
    pub(super) fn close(self, bye: Message) {
        self.send(bye);
        drop(self.outbox);
        let _ = self.written.recv_timeout(LAST_WORDS);
    }
}

#[cfg(test)]
mod tests;
