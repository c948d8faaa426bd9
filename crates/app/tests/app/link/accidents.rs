//! Nothing is lost, and nobody else gets in.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::Ordering;

use serde_json::json;

use super::parts;
use super::peer::{Peer, step};
use super::relay::relay;
use crate::sandbox::Sandbox;

#[test]
fn every_act_counts_once_however_the_stream_is_cut() {
    for seed in 0..4 {
        let (here, there) = (Sandbox::new(), Sandbox::new());
        let (mut host, invitation) = here.host("");
        let (through, connections) = relay(&invitation, seed);
        let mut guest = there.join(&through);
        host.types("b2\nc1\ny\nb1\na1\ny\nb1\nb2\n");
        guest.until("a2\nundo\na3\nb3\nc3\ny\na1\na2\na3\n", "Bo (X) wins");
        host.until("", "Bo (X) wins");
        assert_eq!([here.games(), there.games()], [["b2 a3 b1 b3 a1 c3 O", "a1 b1 a2 b2 a3 X"]; 2]);
        assert!(connections.load(Ordering::Relaxed) > 2, "seed {seed} cut too little");
    }
}

#[test]
fn a_killed_guest_comes_back_to_the_same_position_and_score_and_is_listed_once() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--best-of 3");
    there.join(&invitation).until("", "You are O");
    host.until("", "The link is lost").until("resign\n", "(O) wins");
    // The first return brings the result, and the second must not log it again.
    there.join(&invitation).until("", "wins by resignation");
    host.types("y\n");
    there.join(&invitation).until("y\nb2\n", "O to move");
    host.until("a1\n", "X played b2").until("", "Bo (X) to move");
    let mut guest = there.join(&invitation);
    guest.until("", "Score: X (Bo) 1").until("c3\n", "O to move");
    assert_eq!([here.games(), there.games()], [["O", "b2 a1 c3"]; 2]);
}

#[test]
fn a_guest_that_comes_back_to_a_finished_game_can_take_its_ending_back() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--moves a1,b1,a2,b2");
    host.types("a3\n");
    there.join(&invitation).until("", "X wins");
    host.until("", "The link is lost");
    let mut guest = there.join(&invitation);
    guest.until("undo\n", "You have asked");
    host.types("y\n");
    guest.until("a3\n", "X to move");
    host.until("", "O played a3");
    assert_eq!([here.games(), there.games()], [["a1 b1 a2 b2 a3 X", "a1 b1 a2 a3"]; 2]);
}

#[test]
fn a_new_guest_replaces_the_old_one_even_if_that_is_away() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--as o --moves a1,a2");
    let mut first = there.join(&invitation);
    first.until("", "You are X");
    let mut second = there.join(&invitation);
    first.until("", "has replaced this one");
    assert!(!first.finish().ok().contains("Resume"));

    let mut away = Peer::connect(&invitation);
    away.hello(&invitation, json!({"guest": "old", "seq": 0}));
    assert_eq!(away.until("bye")["reason"], "replaced");
    second.types("b2\n");
    host.until("", "X played b2");
}

#[test]
fn an_older_connection_never_replaces_a_newer() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--as o");
    let mut older = Peer::connect(&invitation);
    let mut newer = Peer::guest(&invitation);
    assert_eq!(older.hello(&invitation, json!({})).until("bye")["reason"], "replaced");
    newer.send(step(1, "X", "b2"));
    host.until("", "X played b2");
}

#[cfg(unix)]
#[test]
fn one_who_gave_up_on_a_suspended_host_replaces_nobody() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--as o");
    let mut guest = Peer::connect(&invitation);
    guest.hello(&invitation, json!({"guest": "bo"})).until("state");
    let id = Pid::from_child(&host.child);
    kill_process(id, Signal::STOP).unwrap();
    waitpid(Some(id), WaitOptions::UNTRACED).unwrap();
    let mut impatient = Peer::connect(&invitation);
    impatient.hello(&invitation, json!({"guest": "cy"})).stop_sending();
    kill_process(id, Signal::CONT).unwrap();
    assert_eq!(impatient.receive().unwrap()["reason"], "replaced");
    guest.send(step(1, "X", "b2"));
    host.until("", "X played b2");
}

#[cfg(unix)]
#[test]
fn a_bot_that_only_looks_is_let_in_every_time() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("");
    for _ in 0..3 {
        let mut bot = Peer::connect(&invitation);
        bot.hello(&invitation, json!({})).stop_sending();
        bot.until("welcome");
        host.until("", "The link is lost");
    }
}

#[test]
fn a_bot_that_is_put_out_is_told_and_a_bad_return_puts_nobody_out() {
    let sandbox = Sandbox::new();
    let (_host, invitation) = sandbox.host("--as o");
    drop(Peer::guest(&invitation));
    let mut second = Peer::guest(&invitation);
    let come_back = |seq: u64| {
        let mut first = Peer::connect(&invitation);
        first.hello(&invitation, json!({"seq": seq}));
        first
    };
    assert_eq!(come_back(9).until("bye")["reason"], "fault");
    second.send(step(1, "X", "b2")).until("state");
    let mut first = come_back(0);
    assert_eq!(first.until("move"), step(1, "X", "b2"));
    assert_eq!(second.until("bye")["reason"], "replaced");
}

#[test]
fn a_killed_host_goes_on_from_its_log_or_at_one_keyboard() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--as o --name Ann");
    let mut guest = there.join(&invitation);
    host.types("a1\n");
    guest.until("b2\n", "O played a1");
    drop(host);
    guest.until("", "trying again");
    drop(guest);

    let id = here.events()[0]["game"].as_str().unwrap().to_owned();
    let (mut host, again) = here.host(&id);
    assert_ne!(parts(&again).1, parts(&invitation).1);
    there.join(&again).types("c3\n").until("", "X: Bo. O: Ann.").until("", "Ann (O) to move");
    assert!(host.finish().ok().contains("Resume with: tictactoe host "));
    assert_eq!([here.games(), there.games()], [["b2 a1 c3"]; 2]);

    here.run("resume", "a3\nb1\n").says(0, "with your friend again: tictactoe host ");
    assert_eq!(here.games(), ["b2 a1 c3 a3 b1"]);
    assert!(here.events().iter().rfind(|event| event["seq"] == 1).unwrap().get("remote").is_none());
}

#[test]
fn a_crowd_without_the_code_learns_nothing_and_keeps_nobody_out() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--as o --name Secret");
    let crowd = || {
        let connect = |number: usize| {
            let mut stream = TcpStream::connect(parts(&invitation).0).unwrap();
            let _ = stream.write_all(
                [&b""[..], b"{\"type\":", &[0xff; 3000], b"GET / HTTP/1.1\r\n\r\n"][number % 4],
            );
            stream
        };
        (0..220).map(connect).collect::<Vec<_>>()
    };
    let before = crowd();
    let mut guest = Peer::guest(&invitation);
    let after = crowd();
    assert_eq!(Peer::connect(&invitation).send(step(1, "X", "a1")).receive(), None);
    let mut guesser = Peer::connect(&invitation);
    guesser.send(json!({"type": "hello", "v": 2, "code": "1234"}));
    assert_eq!(guesser.receive(), Some(json!({"type": "bye", "reason": "wrong_code"})));
    assert_eq!(guesser.receive(), None);

    guest.send(step(1, "X", "b2"));
    host.until("", "X played b2");
    drop((before, after));
}
