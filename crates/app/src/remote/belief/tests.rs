use tictactoe_domain::{Cell, Engine};
use tictactoe_engine::StandardEngine;

use super::*;

/// The host is X. A last word `X` or `O` says who resigned.
fn game(text: &str) -> PastGame {
    let resigned = text.split(' ').next_back().and_then(|word| word.parse().ok());
    let moves = Cell::parse_list(text.trim_end_matches(['X', 'O'])).unwrap();
    let record = Record::default().with_moves(moves).with_resigned(resigned);
    let status = StandardEngine.review(&record).unwrap().status();
    PastGame::new("logged".parse().unwrap(), record.with_remote(Some(Player::X)), status)
}

fn events(joined: &str, logged: Option<&str>) -> Vec<LinkEvent> {
    catch_up(&mut game(joined).record, game(joined).status, logged.map(game), None)
}

#[test]
fn an_ending_is_logged_only_if_it_is_new_and_needs_no_trust() {
    let won = "a1 b1 a2 b2 a3";
    for (joined, logged, is_believed) in [
        (won, Some("a1 b1 a2 b2"), true),
        (won, Some("a1 b1 a2"), true),
        (won, Some("a1 b1"), false),
        (won, Some("c1 b1 a2 b2"), false),
        (won, Some(won), false),
        (won, None, false),
        ("a1 X", None, true),
        ("a1 b1 X", None, false),
        ("a1 b1 a2 X", Some("a1 b1"), true),
        ("a1 b1 a2 X", Some("a1"), false),
        ("a1 X", Some("a1 X"), false),
        ("a1 O", Some("a1"), false),
    ] {
        let is_started = matches!(events(joined, logged)[0], LinkEvent::Started(_));
        assert_eq!(is_started, is_believed, "{joined} after {logged:?}");
    }
}

#[test]
fn a_game_goes_on_from_the_log_and_one_that_is_not_believed_is_shown_to_its_end() {
    let continued = |text| game(text).continuation();
    let missed = LinkEvent::Played("a2".parse().unwrap());
    assert_eq!(events("a1 b1 a2", Some("a1 b1")), [LinkEvent::Started(continued("a1 b1")), missed]);
    assert_eq!(events("a1 b1", Some("c1")), [LinkEvent::Started(game("a1 b1").record)]);
    let shown = ["a1", "a1 b1", "a1 b1 O"].map(continued).map(LinkEvent::Shown);
    assert_eq!(events("a1 b1 O", Some("a1")), shown);
}

#[test]
fn a_guest_logs_its_own_name_and_no_result_of_another() {
    let named = |text, name: &str| {
        let mut game = game(text);
        game.record = with_name(&game.record, Player::O, name.parse().ok());
        game
    };
    for (joined, logged, expected) in [
        (named("a1", "Bo"), None, Some("Cy")),
        (named("a1 X", ""), None, Some("Cy")),
        (named("a1 X", "Bo"), None, None),
        (named("a1 X", "Eve"), Some(named("a1", "Bo")), Some("Bo")),
    ] {
        let PastGame { mut record, status, .. } = joined;
        let logged_as = match &catch_up(&mut record, status, logged, "Cy".parse().ok().as_ref())[0]
        {
            LinkEvent::Started(record) => record.names()[Player::O].clone(),
            _ => None,
        };
        assert_eq!(logged_as.as_ref().map(Name::as_str), expected);
    }
}
