//! The host's open port. Only a connection that knows the code gets past it.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{io, thread};

use tictactoe_domain::Cancel;

use super::connection::Socket;
use super::invitation::Invitation;
use super::wake::Wake;
use super::wire::{FIRST_VERSION, Hello, Message, Reason};

/// How many connections may be yet to say hello. One more pushes the oldest out, so the friend,
/// who says it at once, always gets in.
const MOST_WAITING: usize = 200;
const LONGEST_HELLO: usize = 1024;
const SMALL_STACK: usize = 128 << 10;
const MOMENT: Duration = Duration::from_millis(50);

/// A connection that has given the code.
pub(super) struct Arrival {
    /// Counts the connections as they were made, which may not be the order of their hellos.
    pub(super) number: u64,
    pub(super) hello: Hello,
    pub(super) socket: Socket,
}

/// Dropping it closes the port.
pub(super) struct Listener {
    admitted: Receiver<Arrival>,
    address: SocketAddr,
    stop: Cancel,
}

/// What each new connection is handled with.
struct Check {
    invitation: Invitation,
    admitted: SyncSender<Arrival>,
    wake: Wake,
}

impl Listener {
    pub(super) fn start(port: TcpListener, invitation: Invitation, wake: Wake) -> io::Result<Self> {
        let ((sender, admitted), stop) = (mpsc::sync_channel(MOST_WAITING), Cancel::default());
        let listener = Self { admitted, address: port.local_addr()?, stop: stop.clone() };
        let check = Arc::new(Check { invitation, admitted: sender, wake });
        thread::Builder::new().spawn(move || {
            let mut waiting = VecDeque::new();
            for (number, stream) in (0..).zip(port.incoming().take_while(|_| !stop.is_cancelled()))
            {
                // The likely cause is a want of descriptors or threads.
                if stream.and_then(|stream| greet(number, stream, &check, &mut waiting)).is_err() {
                    push_out_oldest(&mut waiting);
                    thread::sleep(MOMENT);
                }
            }
        })?;
        Ok(listener)
    }

    pub(super) fn next_guest(&self) -> Option<Arrival> {
        self.admitted.try_recv().ok()
    }
}

/// A connection's handle lives for as long as its thread waits for the hello.
type Waiting = VecDeque<Weak<Arc<TcpStream>>>;

fn greet(
    number: u64,
    stream: TcpStream,
    check: &Arc<Check>,
    waiting: &mut Waiting,
) -> io::Result<()> {
    waiting.retain(|handle| handle.strong_count() > 0);
    if waiting.len() >= MOST_WAITING {
        push_out_oldest(waiting);
    }
    let (handle, check) = (Arc::new(Arc::new(stream)), Arc::clone(check));
    waiting.push_back(Arc::downgrade(&handle));
    let work = move || {
        let mut socket = Socket::new(Arc::clone(&handle)).ok()?;
        let Ok(Message::Hello(hello)) = socket.receive(LONGEST_HELLO) else { return None };
        drop(handle);
        if !check.invitation.admits(&hello.code) {
            return socket.send(&Message::bye(Reason::WrongCode)).ok();
        }
        if hello.v != Some(FIRST_VERSION) {
            return socket.send(&Message::wrong_version(FIRST_VERSION)).ok();
        }
        check.admitted.try_send(Arrival { number, hello, socket }).ok().map(|()| check.wake.wake())
    };
    thread::Builder::new().stack_size(SMALL_STACK).spawn(work).map(drop)
}

fn push_out_oldest(waiting: &mut Waiting) {
    if let Some(stream) = waiting.pop_front().and_then(|handle| handle.upgrade()) {
        let _ = stream.shutdown(Shutdown::Both);
    }
}

/// This machine's own address, in the same version of IP as `address`.
pub(super) fn loopback_for(address: SocketAddr) -> IpAddr {
    if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }
}

impl Drop for Listener {
    /// Only a connection wakes a thread that waits for one.
    fn drop(&mut self) {
        self.stop.cancel();
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(loopback_for(address));
        }
        let _ = TcpStream::connect_timeout(&address, MOMENT);
    }
}
