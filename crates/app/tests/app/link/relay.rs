//! A relay that splits, delays and cuts the stream at seeded points.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use fastrand::Rng;

use super::parts;

/// An invitation that leads through a new relay, and the count of its connections.
pub(super) fn relay(invitation: &str, seed: u64) -> (String, Arc<AtomicUsize>) {
    let ((host, code), port) = (parts(invitation), TcpListener::bind("127.0.0.1:0").unwrap());
    let (through, host) = (format!("{}/{code}", port.local_addr().unwrap()), host.to_owned());
    let (mut rng, connections) = (Rng::with_seed(seed), Arc::<AtomicUsize>::default());
    let counted = Arc::clone(&connections);
    thread::spawn(move || {
        for guest in port.incoming().map_while(Result::ok) {
            let Ok(host) = TcpStream::connect(&host) else { return };
            counted.fetch_add(1, Ordering::Relaxed);
            for (from, to, most) in [(&guest, &host, 500), (&host, &guest, 3000)] {
                let ([from, to], rng) =
                    ([from, to].map(|end| end.try_clone().unwrap()), rng.fork());
                thread::spawn(move || pass(from, to, most, rng));
            }
        }
    });
    (through, connections)
}

/// Passes on fewer than `most` bytes, in small pieces, and then cuts both directions.
fn pass(from: TcpStream, mut to: TcpStream, most: u64, mut rng: Rng) {
    let (mut source, mut piece) = ((&from).take(rng.u64(..most)), [0; 90]);
    to.set_nodelay(true).unwrap();
    while let Ok(length @ 1..) = source.read(&mut piece[..rng.usize(1..90)])
        && to.write_all(&piece[..length]).is_ok()
    {
        thread::sleep(Duration::from_micros(rng.u64(..500)));
    }
    for end in [from, to] {
        let _ = end.shutdown(Shutdown::Both);
    }
}
