//! The full screen at either end.

use super::peer::{Peer, step};
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

fn invitation_on(terminal: &mut Terminal) -> String {
    let screen = terminal.shows("Waiting for your friend").screen().contents();
    screen.split("tictactoe join ").nth(1).unwrap().split_whitespace().next().unwrap().into()
}

fn wrote(terminal: &Terminal, bytes: &str) -> bool {
    String::from_utf8_lossy(&terminal.bytes).contains(bytes)
}

#[test]
fn two_screens_meet_through_the_dialog_and_ask_each_other() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let (mut host, mut guest) =
        (here.screen("--x-name Ann"), there.screen("--x-name Bo --no-bell"));
    let invitation = invitation_on(host.send("njll\r"));
    host.send("c").shows("Asked the terminal to copy it");
    guest.send("njlll\r").shows("Paste the invitation").send("oops").shows("oops");
    guest.send(&format!("\x1b[200~ tictactoe join {invitation}\n\x1b[201~"));
    guest.send("\r").shows("You are O").send("1").shows("it is X's move");
    host.shows("Bo is connected").send("t").shows("off until the game is over").send("5");
    guest.shows("Your move, after b2").send("1");
    host.shows("Your move, after a3").send("u");
    guest.shows("Ann asks for a take-back").send("n").shows("You are O");
    host.shows("Bo says no").send("u");
    guest.shows("Ann asks for a take-back").send("y").shows("agreed").send("xy");
    host.shows("wins by resignation").send("w").shows("Replay");
    guest.shows("wins by resignation").send("a");
    host.shows("Bo asks for a rematch").send("y").shows("You are O");
    assert_eq!(host.send("q").end(), 0);
    guest.shows("Ann has left");

    assert!(
        wrote(&host, "\x1b]52;c;dGljdGFjdG9lIGpvaW4g") && wrote(&host, "* Your move against Bo")
    );
    assert!(wrote(&host, "\x1b[23;0t") && host.is_restored());
    assert!(!guest.bytes.contains(&7));
    assert_eq!([here.games(), there.games()], [["X"]; 2]);
}

#[test]
fn a_screen_plays_a_script_and_waits_for_it_to_come_back() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let mut host = here.screen("host --as o");
    let invitation = invitation_on(&mut host);
    there.join(&invitation).until("b2\n", "O to move");
    host.shows("The link is lost").send("i").shows(&invitation);
    let mut guest = there.join(&invitation);
    host.shows("Your move").send("1");
    guest.until("", "O played a3");

    let mut stranger = there.shell(&format!("exec \"$0\" join {invitation}0"));
    assert_eq!(stranger.end(), 1);
    assert!(stranger.screen().contents().contains("the code is wrong") && stranger.is_restored());
}

#[test]
fn a_rematch_after_a_decided_best_of_has_a_new_score_and_id_and_still_flips_swapped() {
    let sandbox = Sandbox::new();
    let mut host = sandbox.screen("host --best-of 1");
    let mut guest = Peer::guest(&invitation_on(&mut host));
    let old = guest.send(step(1, "O", "resign")).until("state");
    guest.send(step(2, "O", "ask_rematch"));
    host.shows("asks for").send("y");
    guest.until("accept");
    let new = guest.until("state")["game"].take();
    assert!(new["series"] != old["game"]["series"] && new["swapped"] == true, "{new}");
    assert_eq!([&new["x_wins"], &new["o_wins"], &new["best_of"]], [0, 0, 1]);
}
