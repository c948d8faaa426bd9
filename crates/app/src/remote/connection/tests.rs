use std::net::TcpListener;

use super::*;

/// A socket, and its other end.
fn pair() -> (Socket, TcpStream) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap();
    let stream = TcpStream::connect(port.local_addr().unwrap()).unwrap();
    (Socket::new(Arc::new(stream)).unwrap(), port.accept().unwrap().0)
}

#[test]
fn what_has_arrived_is_read_even_after_the_deadline() {
    let (mut socket, mut peer) = pair();
    peer.write_all(b"{\"type\":\"bye\"}\n").unwrap();
    socket.0.get_ref().stream.peek(&mut [0]).unwrap();
    socket.allow(Duration::ZERO);
    assert!(matches!(socket.receive(LONGEST_LINE), Ok(Message::Bye(_))));
    assert!(matches!(socket.receive(LONGEST_LINE), Err(End::Silent)));
}

#[test]
fn pings_do_not_stand_in_for_a_message_that_is_due() {
    let (mut socket, mut peer) = pair();
    peer.write_all(b"\n").unwrap();
    thread::spawn(move || while peer.write_all(b"{\"type\":\"ping\"}\n").is_ok() {});
    let received = socket.next_message(Duration::ZERO, true);
    assert!(matches!(received, Err(End::Fault(Fault::OnlyPings))));
}
