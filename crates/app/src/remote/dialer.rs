//! The guest's way in: connecting and saying hello, on a thread of its own.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe_domain::Cancel;

use super::connection::{End, SILENCE, Socket};
use super::invitation::Invitation;
use super::wake::Wake;
use super::wire::{Fault, Hello, Message};

/// How long a guest that has been in the game tries to get back.
const PERSISTENCE: Duration = Duration::from_secs(600);
const FIRST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub(super) enum DialError {
    #[error("the connection to {0} was refused: nobody is hosting there")]
    Refused(String),
    #[error("cannot reach {0}: {1}")]
    Unreachable(String, io::Error),
    #[error("{0} did not answer")]
    Silent(String),
    #[error("what answers at {0} is no tictactoe host")]
    Stranger(String),
}

/// The host's first message, and the connection.
pub(super) type Answer = Result<(Message, Socket), DialError>;

/// Dropping it stops the attempts.
pub(super) struct Dialer {
    answer: Receiver<Answer>,
    stop: Cancel,
}

impl Dialer {
    pub(super) fn start(
        invitation: Invitation,
        hello: Hello,
        is_again: bool,
        wake: Wake,
    ) -> io::Result<Self> {
        let is_return = hello.seq.is_some();
        let ((sender, answer), stop, hello) =
            (mpsc::channel(), Cancel::default(), Message::Hello(hello));
        let dialer = Self { answer, stop: stop.clone() };
        // A host that drops everyone at once is not hammered.
        let (began, mut pause) =
            (Instant::now(), if is_again { FIRST_PAUSE } else { Duration::ZERO });
        thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(pause);
                if stop.is_cancelled() {
                    return;
                }
                let answer = dial(&invitation, &hello);
                let patience = match answer {
                    Err(_) if is_return => PERSISTENCE,
                    Err(DialError::Silent(_)) => SILENCE / 2,
                    _ => Duration::ZERO,
                };
                if began.elapsed() >= patience {
                    let _ = sender.send(answer);
                    return wake.wake();
                }
                pause = (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
            }
        })?;
        Ok(dialer)
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        self.answer.try_recv().ok()
    }
}

impl Drop for Dialer {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

fn dial(invitation: &Invitation, hello: &Message) -> Answer {
    let place = invitation.address();
    let mut socket = connect(invitation).map_err(|error| match error.kind() {
        ErrorKind::ConnectionRefused => DialError::Refused(place.clone()),
        _ => DialError::Unreachable(place.clone(), error),
    })?;
    let sent = socket.send(hello).map_err(|_| End::Closed);
    match sent.and_then(|()| socket.next_message(SILENCE, true)) {
        Ok(message) => Ok((message, socket)),
        Err(End::Closed | End::Silent | End::Fault(Fault::OnlyPings)) => {
            Err(DialError::Silent(place))
        }
        Err(End::Fault(_)) => Err(DialError::Stranger(place)),
    }
}

/// A name may have several addresses, of which the host listens on one.
fn connect(Invitation { host, port, .. }: &Invitation) -> io::Result<Socket> {
    let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
    for address in (host.as_str(), *port).to_socket_addrs()? {
        outcome = outcome.or_else(|_: io::Error| TcpStream::connect_timeout(&address, SILENCE));
    }
    Socket::new(Arc::new(outcome?))
}
