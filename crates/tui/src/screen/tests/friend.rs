//! A game with a friend, on the fake link.

use insta::assert_snapshot;
use tictactoe_domain::{Act, LinkState, Player, Request, Role};

use super::*;

const ARRIVES: Cue = Cue::Becomes(LinkState::Connected);

/// Ann hosts as X, and waits for Bo.
fn hosting() -> Driver {
    let names = PerPlayer::new("Ann".parse().ok(), "Bo".parse().ok());
    let record = Record::default().with_names(names).with_remote(Some(Player::O));
    Driver::open(SCRIPT, Look::default(), Opening::Link(Role::host(record, true)), 80, 24)
}

/// X has played b2, and O a3.
fn in_play() -> Driver {
    let mut driver = hosting();
    driver.cue(ARRIVES).keys("5").cue(Cue::Replies);
    driver
}

#[test]
fn expected_screens() {
    assert_snapshot!("invitation", hosting().text());
    assert_snapshot!("linked_game", in_play().text());
    assert_snapshot!("request", in_play().cue(Cue::Does(Act::Ask(Request::TakeBack))).text());
    assert_snapshot!("link_lost", in_play().cue(Cue::Becomes(LinkState::Lost)).text());
}

#[test]
fn nobody_moves_for_the_friend_or_on_a_taken_cell() {
    in_play()
        .keys("5")
        .shows("b2 is taken")
        .keys("98")
        .shows("it is O's move")
        .has_moves("b2 a3 c1");
}

#[test]
fn a_take_back_needs_the_other_players_consent() {
    let mut driver = in_play();
    driver
        .keys("u")
        .shows("You have asked")
        .cue(Cue::Does(Act::Answer(false)))
        .shows("Bo says no to a take-back");
    driver.cue(Cue::Does(Act::Ask(Request::TakeBack))).has_moves("b2 a3").keys("y").has_moves("b2");
    driver.keys("u").cue(Cue::Replies).shows("The take-back is agreed").has_moves("");
    driver.keys("r").shows("cannot be done");
}

#[test]
fn aids_are_off_until_the_game_is_over_and_go_when_it_is_in_play_again() {
    let mut driver = in_play();
    for key in ["t", "v", "w", "g"] {
        driver.keys(key).shows("off until the game is over");
    }
    driver.keys("xyuwv").shows("Replay").keys("g").shows("Past games").cue(Cue::Replies).think();
    assert_eq!(driver.keys("↑↓").text(), in_play().text());
}

#[test]
fn a_rematch_starts_once_both_want_it_and_keeps_the_score() {
    let mut driver = in_play();
    driver.cue(Cue::Does(Act::Resign)).keys("a").has_moves("b2 a3").cue(Cue::Replies);
    driver.has_moves("").shows("You are O").shows("1 win");
}

#[test]
fn a_guest_waits_and_keeps_its_board_when_the_host_leaves() {
    let opening = Opening::Link(Role::guest("anything".into(), None));
    let mut driver = Driver::open(SCRIPT, Look::default(), opening, 80, 24);
    driver.shows("Connecting").keys("\x1b").shows("Connecting").cue(ARRIVES).cue(Cue::Replies);
    driver.cue(Cue::Becomes(LinkState::Left)).shows("Your friend has left").has_moves("a3");
    assert!(!driver.text().contains("enter place"));
}

#[test]
fn a_guest_that_joins_a_finished_game_sees_it_and_can_play_on_after_a_take_back() {
    let opening = Opening::Link(Role::guest("b2 a2 a1 b1 c3".into(), None));
    let mut driver = Driver::open(SCRIPT, Look::default(), opening, 80, 24);
    driver
        .cue(ARRIVES)
        .shows("Your friend (X) wins")
        .keys("u")
        .cue(Cue::Replies)
        .has_moves("b2 a2 a1");
    driver.keys("9").has_moves("b2 a2 a1 c1");
}

#[test]
fn whatever_would_leave_the_friend_asks_first() {
    // A new game here, hosting, joining, playing on from a review, and from a past game.
    for (keys, more) in
        [("n\n", ""), ("n↓→→\n", ""), ("n↓→→→\nb2\n", ""), ("xywp", ""), ("xyg", "\t")]
    {
        let asked = || {
            let mut driver = in_play();
            driver.keys(keys).think().keys(more).shows("Bo will be disconnected").keys("\n");
            driver
        };
        assert!(asked().keys("n").has_moves("b2 a3").model.session.has_friend(), "{keys}");
        assert!(!asked().keys("y").model.session.has_friend(), "{keys}");
    }
    hosting().keys("n\n").has_moves("");
    in_play().keys("xy").cue(Cue::Becomes(LinkState::Left)).keys("n\n").has_moves("");
}

#[test]
fn a_host_is_told_when_one_guest_replaces_another() {
    let mut driver = in_play();
    driver.friend.cue([Cue::Becomes(LinkState::Replaced)]);
    driver.cue(ARRIVES).shows("Bo is replaced by another guest");
}

#[test]
fn a_person_who_last_played_o_against_the_computer_hosts_under_their_own_name() {
    let record = Record::default().reseated(Player::X, Seat::Computer(Level::Easy));
    let mut driver = hosting();
    driver.model.session.start(record.with_names(PerPlayer::new(None, "Ann".parse().ok())));
    let names =
        driver.send(Message::Resized).keys("\x1bn↓→\n").cue(ARRIVES).record().names().clone();
    assert_eq!(names, PerPlayer::new("Ann".parse().ok(), None));
}

#[test]
fn a_study_waits_out_of_reach_while_the_game_is_in_play_and_can_still_be_saved() {
    let mut driver = in_play();
    driver.keys("xyuw:c1\ncmine").cue(Cue::Replies);
    assert!(!driver.text().contains("study") && !driver.text().contains("mine"));
    driver.keys("\x1b").shows("off until the game is over").paste("a1").has_moves("b2 a3");
    assert!(driver.keys("q").shows("not saved").model.viewer().is_none());
    assert_eq!(driver.keys("skept\n").effect, Some(Effect::Quit));
    let tree = driver.files.0.borrow()["kept.sgf"].clone();
    assert_eq!(tree.nodes().last().map(|id| &*tree[id].comment), Some("mine"));
}

#[test]
fn a_draw_is_offered_in_either_turn() {
    let mut driver = in_play();
    driver
        .keys("d")
        .shows("You have offered a draw")
        .cue(Cue::Does(Act::Answer(false)))
        .shows("Bo says no to a draw");
    driver
        .cue(Cue::Does(Act::Ask(Request::Draw)))
        .shows("Bo offers a draw")
        .keys("y")
        .shows("Draw by agreement");
}

#[test]
fn between_games_either_side_proposes_other_terms() {
    let mut driver = in_play();
    driver.keys("xy").shows("n to propose another game").keys("n").shows("[same]");
    driver.click("renju").click("More").click("3+2").click("enter propose");
    driver
        .shows("You have proposed 15x15, renju, clock 3+2")
        .cue(Cue::Replies)
        .shows("3:00")
        .shows("You are O");

    driver.keys("xy").cue(Cue::Does(Act::Propose(Default::default())));
    driver.shows("Bo proposes 3x3, 3 in a row").keys("y");
    assert_eq!(
        (driver.record().terms(), driver.record().series().wins),
        (Default::default(), PerPlayer::new(0, 2))
    );
}
