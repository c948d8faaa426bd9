//! Swap2, clocks and declared endings, in a game and for the computer.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe_domain::{
    Cancel, Cell, Choice, Computer, Engine, Game, Outcome, PerPlayer, Player, Question, Record,
    Refusal, Rules, StartError, Swap2, Turn, UndoError,
};
use tictactoe_engine::{Format, GameFile, RuleOptions, StandardComputer, StandardEngine};

fn opening(moves: &str, choices: &str) -> Record {
    let record = Record::new(Rules::for_size("15".parse().unwrap()));
    record
        .with_moves(Cell::parse_list(moves).unwrap())
        .with_swap2(Some(choices.parse().unwrap()))
        .unwrap()
}

fn play(game: &mut impl Game, cell: &str) -> Result<(), Refusal> {
    game.turn().unwrap().play(cell.parse().unwrap()).map(drop)
}

#[test]
fn a_choice_comes_after_the_third_stone_and_the_fifth_and_is_final() {
    let mut game = StandardEngine.start(&opening("h8 h9", "")).unwrap();
    assert_eq!(game.choose(Choice::AddTwo), Err(Refusal::Unavailable));
    play(&mut game, "b2").unwrap();
    assert_eq!(play(&mut game, "a1"), Err(Refusal::ChoiceDue));
    game.choose(Choice::AddTwo).unwrap();
    assert_eq!(game.undo(), Err(UndoError::NothingToUndo));
    play(&mut game, "a1").and(play(&mut game, "a2")).unwrap();
    assert_eq!(game.choose(Choice::AddTwo), Err(Refusal::Unavailable));
    game.choose(Choice::Take(Player::O)).unwrap();
    play(&mut game, "a3").unwrap();
    assert_eq!([game.undo(), game.undo()], [Ok(()), Err(UndoError::NothingToUndo)]);
    assert_eq!(game.record().swap2().unwrap().to_string(), "add_two O");

    let (cell, refusal) = ("a1".parse().unwrap(), Refusal::ChoiceDue);
    let skipped = StandardEngine.review(&opening("h8 h9 b2 a1", ""));
    assert_eq!(skipped, Err(StartError::IllegalMove { number: 4, cell, refusal }));
}

#[test]
fn an_ending_is_declared_only_in_play_and_is_taken_back_alone() {
    let timed = Record::default().with_time_control("1".parse().ok());
    let mut game = StandardEngine.start(&timed).unwrap();
    play(&mut game, "b2").unwrap();
    assert_eq!(game.end(Outcome::Line { winner: Player::X }), Err(Refusal::Unavailable));
    assert_eq!(game.end(Outcome::Time { winner: Player::X }), Err(Refusal::Unavailable));
    for ending in [Outcome::Time { winner: Player::X }, Outcome::Agreement] {
        game.set_clocks(PerPlayer::new(Duration::from_secs(60), Duration::ZERO)).unwrap();
        game.end(ending).unwrap();
        assert_eq!(game.view().status().outcome(), Some(ending));
        assert_eq!(StandardEngine.review(game.record()).as_ref(), Ok(game.view()));
        assert_eq!(game.end(ending), Err(Refusal::GameOver));
        game.undo().unwrap();
        assert_eq!(*game.record(), timed.clone().then("b2".parse().unwrap()));
    }
}

#[test]
fn the_computer_opens_with_varied_stones_that_an_analysis_finds_about_even() {
    let empty = opening("", "");
    let open = |seed| {
        let mut question =
            Question::new(empty.starting_board(), Player::X, Duration::from_millis(300));
        question.seed = seed;
        StandardComputer.place_evenly(&question, 3).unwrap()
    };
    let openings: HashSet<Vec<Cell>> = (0..4).map(open).collect();
    assert_eq!(openings.len(), 4);
    for stones in openings {
        let record = Record::new(empty.rules()).with_moves(stones.clone());
        let review = StandardComputer.review_game(
            &record,
            Duration::from_secs(2),
            &Cancel::default(),
            &mut drop,
        );
        let chance = review.unwrap().moves[2].chance.percent();
        assert!((25..=75).contains(&chance), "{stones:?} give X {chance}%");
    }
}

#[test]
fn the_stones_of_an_opening_are_no_mistakes() {
    let marked = |record: Record| {
        let record = record.with_ending(Some(Outcome::Time { winner: Player::O }));
        let review = StandardComputer.review_game(
            &record,
            Duration::from_secs(1),
            &Cancel::default(),
            &mut drop,
        );
        review.unwrap().moves.iter().filter(|judged| judged.mark.is_some()).count()
    };
    let record = opening("a1 h8 o15", "O");
    assert!(marked(record.clone().with_swap2(None).unwrap()) > 0);
    assert_eq!(marked(record), 0);
}

#[test]
fn sgf_carries_the_opening_and_each_new_ending() {
    for (ending, result) in
        [(Outcome::Time { winner: Player::O }, "RE[W+T]"), (Outcome::Agreement, "RE[0]")]
    {
        let record = opening("h8 h9 b2 c3", "X").with_ending(Some(ending));
        let timed = GameFile::new(record.clone().with_time_control("5+3".parse().ok()));
        let export = timed.write(Format::Sgf);
        assert!(export.text.contains(&format!("SWAPTWO[X]TM[300]OT[3 fischer]{result}")));
        let file = GameFile::read(export.text.as_bytes(), RuleOptions::default()).unwrap();
        assert_eq!((&file.record, &file.warnings[..]), (&record, &[][..]));
        assert!(file.write(Format::Sgf).text.contains("TM[300]"));
    }
    let edited = GameFile::read(b"(;GM[4]SWAPTWO[X];B[hh])", RuleOptions::default()).unwrap();
    assert_eq!((edited.record.swap2(), edited.warnings.len()), (None::<Swap2>, 1));
}
