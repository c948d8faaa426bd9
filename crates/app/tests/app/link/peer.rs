//! One end of the protocol, worked by the test.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};

use super::parts;
use crate::sandbox::{Running, Sandbox};

pub(super) struct Peer(BufReader<TcpStream>);

impl Peer {
    fn new(stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(BufReader::new(stream))
    }

    pub(super) fn connect(invitation: &str) -> Self {
        Self::new(TcpStream::connect(parts(invitation).0).unwrap())
    }

    /// A guest that has been let in, and told the state.
    pub(super) fn guest(invitation: &str) -> Self {
        let mut peer = Self::connect(invitation);
        peer.hello(invitation, json!({"name": "B\u{1b}]0;o"})).until("state");
        peer
    }

    /// The same in version 2.
    pub(super) fn new_guest(invitation: &str) -> Self {
        let mut peer = Self::connect(invitation);
        peer.hello(invitation, json!({"max_v": 2})).until("state");
        peer
    }

    /// Sends a hello with the right code, and these other `keys`.
    pub(super) fn hello(&mut self, invitation: &str, mut keys: Value) -> &mut Self {
        (keys["type"], keys["v"], keys["code"]) =
            ("hello".into(), 1.into(), parts(invitation).1.into());
        self.send(keys)
    }

    /// To the other end this looks like hanging up.
    #[cfg(unix)]
    pub(super) fn stop_sending(&mut self) {
        self.0.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
    }

    /// The host of a real guest, whose hello has not been read.
    pub(super) fn host(sandbox: &Sandbox) -> (Self, Running, TcpListener) {
        let port = TcpListener::bind("127.0.0.1:0").unwrap();
        let guest = sandbox.join(&format!("{}/CODE", port.local_addr().unwrap()));
        (Self::accept(&port), guest, port)
    }

    pub(super) fn accept(port: &TcpListener) -> Self {
        Self::new(port.accept().unwrap().0)
    }

    /// The other end may already have hung up.
    pub(super) fn send(&mut self, line: impl ToString) -> &mut Self {
        let _ = self.0.get_mut().write_all((line.to_string() + "\n").as_bytes());
        self
    }

    /// The next message that is no ping. `None` once the connection is closed.
    pub(super) fn receive(&mut self) -> Option<Value> {
        let lines = (&mut self.0).lines().map_while(Result::ok);
        lines
            .map(|line| serde_json::from_str::<Value>(&line).unwrap())
            .find(|message| message["type"] != "ping")
    }

    #[track_caller]
    pub(super) fn until(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.receive()).find(|message| message["type"] == kind).unwrap()
    }
}

pub(super) fn step(seq: u64, player: &str, what: &str) -> Value {
    match what.len() {
        2 => json!({"type": "move", "seq": seq, "player": player, "cell": what}),
        _ => json!({"type": what, "seq": seq, "player": player}),
    }
}

/// The state of a 3x3 game in which the guest is O, with `changes` laid over it.
pub(super) fn state(seq: u64, moves: &str, changes: Value) -> Value {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    let to_move = ["X", "O"][moves.len() % 2];
    let mut game = json!({
        "you": "O", "columns": 3, "rows": 3, "in_a_row": 3, "exact": false, "moves": moves,
        "to_move": to_move, "series": "s"
    });
    changes.as_object().into_iter().flatten().for_each(|(key, value)| game[key] = value.clone());
    json!({"type": "state", "seq": seq, "game": game})
}
