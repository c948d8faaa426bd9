use std::time::{Duration, SystemTime};

use jiff::ToSpan;
use jiff::civil::date;
use jiff::tz::TimeZone;
use tictactoe_domain::{
    Attempted, Cancel, Computer, Engine, Level, PastGame, Player, Progress, PuzzleKind, Question,
    Record, Rules, Seat, Variant,
};
use tictactoe_engine::{StandardComputer, StandardEngine, built_in_puzzles};

use super::attempts::Attempts;
use super::games::Games;
use super::{History, Wanted, daily};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The level that is suggested after a newcomer who plays as `own` has followed the suggestions for 15 games.
fn matched(own: Level, seed: u64, sides: [Player; 2]) -> Level {
    let mut played = Vec::<(PastGame, Record, Player)>::new();
    loop {
        let (mut games, mut progress) = (Games::default(), Progress::default());
        played.iter().for_each(|(game, opening, side)| games.add(game, opening, *side));
        games.report(&mut progress);
        assert_eq!(progress.ratings.len(), played.len());
        if played.len() == 15 {
            return progress.level;
        }
        let (side, five) = (sides[played.len() % 2], Rules::for_size("15".parse().unwrap()));
        let opening = Record::new(five).reseated(side.opponent(), Seat::Computer(progress.level));
        let mut record = opening.clone();
        let view = |record: &Record| StandardEngine.review(record).unwrap();
        while let Some(mut question) = Question::about(&view(&record), Duration::from_millis(100)) {
            question.seed = 100 * seed + played.len() as u64;
            let level = if question.to_move == side { own } else { progress.level };
            if level != Level::Best {
                question.time = Duration::MAX;
            }
            record = record.then(StandardComputer.choose(&question, level).unwrap());
        }
        played.push((
            PastGame::new("g".parse().unwrap(), record.clone(), view(&record).status()),
            opening,
            side,
        ));
    }
}

/// How many of so many newcomers of each level are matched more than one level off. Half always play X.
fn mismatched(newcomers: u64) -> Vec<usize> {
    let of_level = |number: usize| {
        let is_off = |&seed: &u64| {
            let sides = [Player::X, Player::BOTH[seed as usize % 2]];
            matched(Level::from_number(number).unwrap(), seed, sides).number().abs_diff(number) > 1
        };
        (0..newcomers).filter(is_off).count()
    };
    (2..=8).map(of_level).collect()
}

#[test]
fn each_level_is_matched_within_one_of_itself_after_15_games() {
    assert_eq!(mismatched(2), [0; 7]);
}

#[test]
#[ignore = "it takes a minute"]
fn of_a_hundred_newcomers_of_each_level_at_most_one_is_not_matched() {
    let mismatched = mismatched(100);
    assert!(mismatched.iter().all(|&count| count <= 1), "{mismatched:?}");
}

#[test]
fn a_failed_puzzle_comes_back_the_next_day_and_ever_later_once_it_is_solved() {
    let (mut attempts, puzzle, first) =
        (Attempts::default(), &built_in_puzzles()[0], date(2027, 2, 27));
    for (day, is_solved, waits) in [
        (0, true, None),
        (0, false, Some(1)),
        // To solve it before its day changes nothing.
        (0, true, Some(1)),
        (1, true, Some(3)),
        (2, true, Some(2)),
        (6, true, Some(7)),
        (13, true, Some(15)),
        (14, false, Some(1)),
    ] {
        let (today, mut progress) = (first + day.days(), Progress::default());
        attempts.add(&puzzle.id, &puzzle.start, is_solved, today);
        attempts.report(today, &mut progress);
        assert_eq!(progress.days_to_wait.first().copied(), waits, "day {day}");
        assert_eq!((progress.puzzles_tried, progress.puzzle_ratings.len()), (1, 1));
        assert!(attempts.due(today).is_empty());
    }
    assert_eq!(attempts.due(first + 15.days()).len(), 1);
}

/// So many puzzles for a newcomer who solves just those up to the rating `ability`.
fn course(wanted: Wanted, ability: u32, count: usize) -> (History, Vec<Attempted>) {
    let (mut history, mut given, now) =
        (History::of(None, TimeZone::UTC), Vec::new(), SystemTime::UNIX_EPOCH);
    while given.len() < count
        && let Some(puzzle) = history.choose(wanted, &given, (now, 1), &Cancel::default())
    {
        let is_solved = puzzle.rating <= ability;
        given.push(Attempted::new(puzzle, Some(is_solved)));
        history.add_given(&given, now);
    }
    (history, given)
}

#[test]
fn the_puzzles_follow_the_players_rating() {
    for ability in [400, 1000, 1800] {
        let (history, given) = course(Wanted::default(), ability, 25);
        let rating = history.attempts.rating().value();
        assert!(
            given[0].puzzle.rating < 600 && rating.abs_diff(ability) < 200,
            "{rating} for {ability}"
        );
        assert!(given.iter().all(|it| it.puzzle.start.rules().variant() != Variant::Renju));
    }
}

#[test]
fn none_comes_twice_in_a_run_and_one_that_is_due_comes_first() {
    let wanted =
        Wanted { kind: Some(PuzzleKind::Fork), size: "3".parse().ok(), ..Wanted::default() };
    let (history, given) = course(wanted, 0, 100);
    assert_eq!(given.len(), built_in_puzzles().iter().filter(|it| wanted.takes(it)).count());
    let next = |now| history.choose(Wanted::default(), &[], (now, 1), &Cancel::default()).unwrap();
    assert!(!next(SystemTime::UNIX_EPOCH).is_due);
    let due = next(SystemTime::UNIX_EPOCH + DAY);
    assert_eq!((&due.id, due.is_due), (&given[0].puzzle.id, true));
}

#[test]
fn the_daily_puzzle_changes_at_midnight_in_utc() {
    let at = |time: Duration| daily(Wanted::default(), SystemTime::UNIX_EPOCH + time).unwrap().id;
    assert_eq!(at(DAY), at(2 * DAY - Duration::from_secs(1)));
    assert_ne!(at(DAY), at(2 * DAY));
}
