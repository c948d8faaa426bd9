//! Names and series.

use tictactoe_domain::{Name, Outcome, PastGame, PerPlayer, Player, Record, Series, Status};

#[test]
fn a_name_is_checked_and_one_from_a_file_is_cleaned() {
    for (text, cause) in [
        ("", "empty"),
        ("  ", "empty"),
        ("a\tb", "control"),
        ("\u{9b}", "control"),
        (&"é".repeat(33), "32"),
    ] {
        assert!(text.parse::<Name>().unwrap_err().to_string().contains(cause), "{text}");
    }
    assert_eq!("表".repeat(32).parse().ok(), Name::cleaned(&"表".repeat(99)));
    assert_eq!(Name::cleaned("\0 a\x1b[2J\n").unwrap().as_str(), "a [2J");
    assert_eq!(Name::cleaned(" \x07 "), None);
}

#[test]
fn a_best_of_ends_once_the_lead_is_more_than_the_games_left() {
    // Each letter is a game: won by Ann, won by the other player, or drawn.
    for (best_of, games, is_over) in [
        (3, "A", false),
        (3, "AA", true),
        (3, "AB", false),
        (3, "A=", false),
        (3, "A==", true),
        (3, "AB=", true),
        (1, "=", true),
        (4, "AA", false),
        (4, "AA=", true),
        (5, "==AA", true),
        (5, "==A", false),
    ] {
        let mut record = Record::default()
            .with_series(Series::new(Some(best_of)))
            .with_names(PerPlayer::new("Ann".parse().ok(), None));
        let mut series = Series::default();
        for game in games.chars() {
            let ann = if record.names()[Player::X].is_some() { Player::X } else { Player::O };
            let status = Status::Over(match game {
                'A' => Outcome::Line { winner: ann },
                'B' => Outcome::Resignation { winner: ann.opponent() },
                _ => Outcome::FullBoard,
            });
            assert!(!series.is_over());
            series = record.series().clone().counting(status);
            record = record.rematch(status);
        }
        assert_eq!((series.is_over(), series.games() as usize), (is_over, games.len()), "{games}");
        assert_eq!(record.series().games() == 0, is_over);
    }
}

#[test]
fn a_best_of_goes_on_without_a_game_once_another_takes_its_place() {
    let game = |best_of, draws, status| {
        let mut series = Series::new(best_of);
        series.draws = draws;
        PastGame::new("g".parse().unwrap(), Record::default().with_series(series), status)
    };
    let (open, over) = (Status::ToMove(Player::X), Status::Over(Outcome::FullBoard));
    for (best_of, draws, status, expected) in [
        (Some(3), 0, open, false),
        (Some(3), 0, over, true),
        (Some(3), 1, open, true),
        (None, 1, over, false),
    ] {
        assert_eq!(
            game(best_of, 0, open).is_superseded_by(&game(best_of, draws, status)),
            expected
        );
    }
    let (mut stranger, mut series) = (game(Some(3), 0, over), Series::new(Some(3)));
    series.id = "other".parse().ok();
    stranger.record = stranger.record.with_series(series);
    assert!(!game(Some(3), 0, open).is_superseded_by(&stranger));
}

#[test]
fn a_series_keeps_the_first_id_that_it_is_given() {
    let record =
        Record::default().or_series_id(|| "a".parse().ok()).or_series_id(|| "b".parse().ok());
    assert_eq!(record.series().id, "a".parse().ok());
}
