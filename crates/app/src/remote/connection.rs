//! One connection, with a thread for each direction, so that its owner never waits.

use std::io::{self, BufRead, BufReader, Read, Write};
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
/// Three times the state of a full board.
pub(super) const LONGEST_LINE: usize = 16 << 10;
/// How many messages may wait in each direction. Beyond that the sender is held up, or dropped.
const QUEUE: usize = 128;
/// How long quitting waits for the last words to be written.
const LAST_WORDS: Duration = Duration::from_millis(100);

/// Why no more will come.
#[derive(Debug)]
pub(super) enum End {
    Lost,
    Fault(Fault),
}

/// A socket that is read a line at a time, each within a deadline.
pub(super) struct Socket(BufReader<Timed>);

struct Timed {
    stream: Arc<TcpStream>,
    deadline: Instant,
    /// Whether `deadline` is that of the last look.
    is_late: bool,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let now = Instant::now();
        if now >= self.deadline && !self.is_late {
            (self.deadline, self.is_late) = (now + LAST_LOOK, true);
        }
        // A timeout of zero is an error, as it should be here.
        self.stream.set_read_timeout(Some(self.deadline.saturating_duration_since(now)))?;
        (&*self.stream).read(buffer)
    }
}

impl Socket {
    pub(super) fn new(stream: Arc<TcpStream>) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SILENCE))?;
        let timed = Timed { stream, deadline: Instant::now() + SILENCE, is_late: false };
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
        (&mut self.0).take(longest as u64).read_until(b'\n', &mut line).map_err(|_| End::Lost)?;
        match line.strip_suffix(b"\n").map(<[u8]>::trim_ascii) {
            Some([]) => Ok(Message::Ping),
            Some(line) => Message::parse(line).ok_or(End::Fault(Fault::Unreadable)),
            None if line.len() == longest => Err(End::Fault(Fault::TooLong)),
            None => Err(End::Lost),
        }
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
    inbox: Receiver<Result<Message, End>>,
    /// It disconnects when the writing thread ends.
    written: Receiver<()>,
    stream: Arc<TcpStream>,
}

impl Connection {
    pub(super) fn start(mut socket: Socket, wake: Wake) -> io::Result<Self> {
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
            let mut is_open = true;
            while is_open {
                socket.allow(SILENCE);
                let received = socket.receive(LONGEST_LINE);
                if !matches!(received, Ok(Message::Ping)) {
                    is_open = received.is_ok() & incoming.send(received).is_ok();
                    wake.wake();
                }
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

    pub(super) fn receive(&self) -> Option<Result<Message, End>> {
        match self.inbox.try_recv() {
            Err(TryRecvError::Disconnected) => Some(Err(End::Lost)),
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
