//! Clocks and swap2 on a record.
#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use std::time::Duration;

use tictactoe_domain::{
    Cell, Choice, Level, Outcome, PerPlayer, Player, Record, Rules, Seat, Series, Status, Swap2,
    TimeControl,
};

fn seconds(x: u64, o: u64) -> PerPlayer<Duration> {
    PerPlayer::new(Duration::from_secs(x), Duration::from_secs(o))
}

fn after(record: Record, moves: &str) -> Record {
    Cell::parse_list(moves).unwrap().into_iter().fold(record, Record::then)
}

/// Ann, who has won a game, opens against the computer, with a minute and two seconds a move.
fn anns_opening() -> Record {
    let mut series = Series::default();
    series.wins[Player::X] = 1;
    let record = Record::new(Rules::for_size("15".parse().unwrap()))
        .with_names(PerPlayer::new("Ann".parse().ok(), None))
        .reseated(Player::O, Seat::Computer(Level::Hard))
        .with_series(series)
        .with_time_control("1+2".parse().ok());
    record.with_swap2(Some(Swap2::default())).unwrap()
}

#[test]
fn a_time_control_is_read_as_it_is_printed() {
    for (text, printed) in
        [("5", "5+0"), (" 3 + 2", "3+2"), (".05+0.1", "0.05+0.1"), ("0.00002", "0.00002+0")]
    {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!((control.to_string(), printed.parse()), (printed.into(), Ok(control)));
    }
    for text in [
        "", "0", "0+5", "-1", "5+", "5+-1", "1e3", "inf", "NaN", "1441", "5+86401", "5:00", "1+2+3",
    ] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_take_back_restores_the_clocks_as_far_as_they_are_known() {
    let start = Record::default().with_time_control("1+2".parse().ok());
    assert_eq!(start.running_clock(), None);
    let record = after(after(start, "a1").with_time_left(seconds(62, 50)), "a2");
    let record = after(record.with_time_left(seconds(30, 52)), "a3");
    let at = |record: &Record, moves| record.clone().truncated(moves).time_left().unwrap();
    assert_eq!(
        [3, 2, 1, 0].map(|moves| at(&record, moves)),
        [seconds(32, 52), seconds(62, 52), seconds(62, 60), seconds(60, 60)]
    );

    let resumed =
        record.clone().with_time_control(record.time_control()).resumed_with(seconds(9, 8));
    assert_eq!([2, 0].map(|moves| at(&resumed, moves)), [seconds(9, 8), seconds(60, 60)]);
}

#[test]
fn the_name_the_seat_the_clock_and_the_score_follow_the_player() {
    let placed = after(anns_opening(), "h8 h9 b2");
    let added = after(placed.choosing(Choice::AddTwo).unwrap(), "c3 d4");
    assert_eq!([placed.to_act(), added.to_act()], [Player::O, Player::X]);
    for (record, side, anns) in [
        (&placed, Player::X, Player::O),
        (&placed, Player::O, Player::X),
        (&added, Player::X, Player::X),
        (&added, Player::O, Player::O),
    ] {
        let record = record.choosing(Choice::Take(side)).unwrap();
        assert_eq!((record.to_act(), record.starting_mark(anns)), (Player::O, Player::X));
        assert!(record.names()[anns].is_some() && record.seats()[anns] == Seat::Human);
        assert_eq!(record.series().wins[anns], 1);
        assert_eq!(record.time_left().unwrap()[anns], Duration::from_secs(66));
        assert_eq!(record.clone().truncated(0), anns_opening());

        // The other player opens next, whichever side that one has taken.
        let next = record.rematch(Status::Over(Outcome::Time { winner: anns }));
        assert_eq!((next.seats()[Player::O], next.series().wins[Player::O]), (Seat::Human, 2));
        assert_eq!(
            (next.swap2(), next.time_left()),
            (Some(Swap2::default()), Some(seconds(60, 60)))
        );
    }
}

#[test]
fn swap2_needs_five_in_a_row_and_choices_in_their_order() {
    assert!(Record::default().with_swap2(Some(Swap2::default())).is_err());
    assert!(anns_opening().with_swap2("X".parse().ok()).is_err());
    for text in ["X O", "add_two add_two", "swap"] {
        assert!(text.parse::<Swap2>().is_err(), "{text}");
    }
}
