//! Scripts that play each other, and what can go wrong on the way in.

use std::fs;
use std::net::{TcpListener, TcpStream};

use super::parts;
use super::peer::{Peer, step};
use crate::sandbox::{Running, Sandbox};

#[test]
fn two_scripts_play_a_series_with_take_backs_by_consent() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--name Ann --best-of 3");
    host.types("b2\nb2\nhint\nundo\na1\ny\na1\nc3\nreview\ny\nb2\n");
    let mut guest = there.join(&invitation);
    // The first take-back is the host's, and is declined. The second is the guest's own.
    guest.types("a2\nn\nundo\na3\nb1\ny\na1\nresign\n");
    let (guest, host) = (guest.finish().ok(), host.finish().ok());

    for words in [
        "X: Ann. O: Bo.",
        "b2 is taken",
        "off until the game is over",
        "Bo says no",
        "Ann wins the series 2-0",
    ] {
        assert!(host.contains(words), "no {words} in {host}");
    }
    assert!(guest.contains("Ann wins the series 2-0"), "{guest}");
    for (sandbox, remote) in [(&here, "O"), (&there, "X")] {
        assert_eq!(sandbox.games(), ["b2 a3 a1 b1 c3 X", "a1 b2 O"]);
        let start = &sandbox.events()[0];
        assert_eq!([&start["remote"], &start["x"], &start["o_name"]], [remote, "human", "Bo"]);
        assert_eq!(start["series"], here.events()[0]["series"]);
        assert!(!fs::read_to_string(sandbox.log()).unwrap().contains(parts(&invitation).1));
    }
}

#[test]
fn a_friend_who_keeps_asking_costs_a_script_none_of_its_moves() {
    let sandbox = Sandbox::new();
    let (mut host, invitation) = sandbox.host("--moves b2,a1");
    let mut guest = Peer::guest(&invitation);
    // In the script's turn its move ends the request.
    guest.send(step(1, "O", "ask_take_back"));
    host.until("", "asks for a take-back").types("c1\nb1\n");
    assert_eq!(guest.until("move"), step(2, "X", "c1"));
    // In the friend's own turn it says no, and the move waits.
    assert_eq!(guest.send(step(3, "O", "ask_take_back")).until("decline")["seq"], 4);
    guest.send(step(5, "O", "a3")).until("move");
    assert_eq!(guest.until("move"), step(6, "X", "b1"));
}

#[test]
fn the_end_of_input_leaves_at_the_next_question_and_the_other_side_is_told() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, invitation) = here.host("--as O --size 4 --moves 'a1 a2' --lan");
    let on_loopback = format!("localhost:{}", invitation.rsplit(':').next().unwrap());
    host.types("c1\n");
    assert!(there.join(&on_loopback).types("b1\n").finish().ok().contains("O played c1."));
    assert!(host.finish().ok().contains("Bo has left"));
    assert_eq!([here.games(), there.games()], [["a1 a2 b1 c1"]; 2]);
}

#[test]
fn the_advice_on_quitting_leads_back_to_the_same_friend() {
    let advice = |program: &mut Running| {
        let printed = program.types("quit\n").finish().ok();
        printed.split_once("Resume with: tictactoe ").unwrap().1.trim().to_owned()
    };
    for log in ["--log mine", "--no-log"] {
        let (here, there) = (Sandbox::new(), Sandbox::new());
        let (mut host, invitation) =
            here.host(&format!("--as o --name Ann --moves b2,a1 --listen 127.0.0.1 {log}"));
        let back = advice(&mut there.start(&format!("join {invitation} --name 'Bo B' {log}")));
        assert_eq!(back, format!("join {invitation} --name='Bo B' {log}"));
        let mut guest = there.start(&back);
        guest.until("c3\n", "Ann (O) to move");

        let again = advice(&mut host);
        assert!(again.contains("--listen 127.0.0.1:0"), "{again}");
        let (_host, invitation) = here.host(again.strip_prefix("host ").unwrap());
        there
            .join(&invitation)
            .until("", "X: Bo. O: Ann.")
            .until("", "Available: a3 b3 a2 c2 b1 c1");
        // The old invitation has gone with its host.
        assert!(guest.finish().ok().contains("Resume with: tictactoe host "));
    }
}

#[test]
fn each_way_of_not_getting_in_has_its_own_message() {
    let sandbox = Sandbox::new();
    let mut host = sandbox.start("host");
    let line = host.line_with("");
    assert!(line.contains("only on this machine") && line.contains("--lan"), "{line}");
    let (address, code) = parts(line.rsplit(' ').next().unwrap());
    assert!(address.starts_with("127.0.0.1:"));

    sandbox.run(&format!("host --listen {address}"), "").says(1, "already in use");
    sandbox.run(&format!("join {address}/1{code}"), "").says(1, "the code is wrong");
    sandbox.run(&format!("join {address}"), "").says(2, "no invitation");
    sandbox.run("host --listen nowhere", "").says(2, "write an address");
    // A connection keeps its port from other tests after the listener has gone.
    let port = TcpListener::bind("127.0.0.1:0").unwrap();
    let closed = port.local_addr().unwrap();
    let _ends = (TcpStream::connect(closed).unwrap(), port.accept().unwrap());
    drop(port);
    sandbox.run(&format!("join {closed}/{code}"), "").says(1, "refused");
    assert!(!sandbox.log().exists() || sandbox.events().is_empty(), "no game has started");
}

#[cfg(target_os = "linux")]
#[test]
fn a_local_game_opens_no_socket_to_a_network() {
    let sandbox = Sandbox::new();
    let has_port = |arguments| {
        let mut program = sandbox.start(arguments);
        let process = format!("/proc/{}", program.until("", "").child.id());
        let tables = ["tcp", "tcp6", "udp", "udp6"]
            .map(|table| fs::read_to_string(format!("{process}/net/{table}")).unwrap_or_default());
        let mut files = fs::read_dir(format!("{process}/fd"))
            .unwrap()
            .filter_map(|file| fs::read_link(file.ok()?.path()).ok());
        files.any(|file| {
            let inode = file
                .to_str()
                .unwrap()
                .strip_prefix("socket:[")
                .map(|rest| format!(" {} ", rest.trim_end_matches(']')));
            inode.is_some_and(|inode| tables.concat().contains(&inode))
        })
    };
    assert!(has_port("host") && !has_port(""));
}
