//! The built-in puzzles, the judge, and the puzzles in positions and games.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::PuzzleKind::{Block, Defend, Fork, Fours, Threats, Win};
use tictactoe_domain::{
    Cancel, Cell, Computer, Level, Outcome, Player, Puzzle, PuzzleKind, Question, Record, Rules,
    Scope, Setup, Tactic, Value, Variant, Verdict, Why,
};
use tictactoe_engine::{
    StandardComputer, built_in_puzzles, level_rating, missed_puzzles, puzzle_at,
};

use crate::strewn::wins_by_fours;
use crate::support::{record, rules, set_up, view};

fn judge(puzzle: &Puzzle, ply: usize, cell: Cell) -> Verdict {
    let (played, rest) = puzzle.solution.split_at(ply);
    let record = puzzle.start.clone().with_moves(played.to_vec()).then(cell);
    StandardComputer.judge_puzzle_move(&record, puzzle.kind, rest, &Cancel::default()).unwrap()
}

fn posed(record: &Record) -> Option<Puzzle> {
    puzzle_at(&view(record), None, &Cancel::default())
}

fn value(record: &Record) -> Value {
    let question = Question::about(&view(record), Duration::from_secs(60)).unwrap();
    StandardComputer.analyze(&question, Scope::BestMove).unwrap().value
}

/// Proves it anew: the win and its kind, or the threat and that the defence is not refuted.
fn check(puzzle: &Puzzle) {
    let (id, me, board) = (&puzzle.id, puzzle.start.first_player(), puzzle.start.starting_board());
    let again = puzzle_at(&view(&puzzle.start), Some(puzzle.kind), &Cancel::default());
    assert_eq!(again.map(|it| it.id).as_ref(), Some(id));
    assert!(matches!(judge(puzzle, 0, puzzle.solution[0]), Verdict::Right(_)), "{id}");
    if puzzle.kind.is_defence() {
        let passed = puzzle.start.clone().with_setup(Some(Setup::new(&board, me.opponent())));
        assert_eq!(value(&passed.unwrap()), Value::Win, "{id}");
    } else if board.rules().in_a_row() == 5 && puzzle.kind != Win {
        assert_ne!(wins_by_fours(&board, me), Some(puzzle.kind == Threats), "{id}");
    }
}

#[test]
fn a_sample_of_the_built_in_puzzles_is_proved() {
    let mut rng = Rng::with_seed(1);
    for &kind in PuzzleKind::ALL {
        let of_kind = built_in_puzzles().iter().filter(|it| it.kind == kind);
        rng.choose_multiple(of_kind, 8).into_iter().for_each(check);
    }
}

#[test]
#[ignore = "it takes a minute"]
fn every_built_in_puzzle_is_proved() {
    built_in_puzzles().iter().for_each(check);
}

#[test]
fn every_solution_is_legal_and_a_winning_one_ends_the_game() {
    for puzzle in built_in_puzzles() {
        let end = view(&puzzle.start.clone().with_moves(puzzle.solution.clone())).status();
        let winner = (!puzzle.kind.is_defence()).then_some(puzzle.start.first_player());
        assert_eq!(end.outcome().and_then(Outcome::winner), winner, "{}", puzzle.id);
    }
}

#[test]
fn there_are_enough_of_each_sort() {
    let count = |is_wanted: &dyn Fn(&Puzzle, Rules) -> bool| {
        built_in_puzzles()
            .iter()
            .filter(|it| is_wanted(it, it.start.starting_board().rules()))
            .count()
    };
    let all = built_in_puzzles().len();
    assert!(all >= 1000);
    assert!(count(&|_, it| it == Rules::default()) >= 20);
    assert!(count(&|_, it| it == rules(15, 15, 5)) > all / 2);
    assert!(count(&|_, it| it.variant() == Variant::Renju) >= 100);
    assert!(PuzzleKind::ALL.iter().all(|&kind| count(&|it, _| it.kind == kind) >= 50));
    assert!(count(&|it, _| it.rating < level_rating(Level::Easy)) >= 50);
    assert!(count(&|it, _| it.rating > level_rating(Level::Hard)) >= 50);
}

#[test]
fn no_two_are_the_same_position_turned_or_mirrored() {
    let (mut ids, mut images) = (HashSet::new(), HashSet::new());
    for puzzle in built_in_puzzles() {
        let board = puzzle.start.starting_board().to_string();
        let mut rows: Vec<Vec<u8>> = board.split('/').map(Vec::from).collect();
        assert!(ids.insert(&puzzle.id) && !images.contains(&rows), "{}", puzzle.id);
        for _ in 0..4 {
            rows.reverse();
            images.insert(rows.clone());
            rows = (0..rows.len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
            images.insert(rows.clone());
        }
    }
}

#[test]
fn on_3x3_just_the_moves_that_win_or_hold_are_right() {
    let small = built_in_puzzles().iter().filter(|it| it.start.rules().size().area() == 9);
    for puzzle in small {
        let question = Question::about(&view(&puzzle.start), Duration::MAX).unwrap();
        for (cell, value) in StandardComputer.analyze(&question, Scope::EachMove).unwrap().cells {
            let is_right =
                value == Value::Win || (puzzle.kind.is_defence() && value == Value::Draw);
            assert_eq!(
                matches!(judge(puzzle, 0, cell), Verdict::Right(_)),
                is_right,
                "{} {cell}",
                puzzle.id
            );
        }
    }
}

#[test]
fn a_position_gives_its_most_urgent_task() {
    let five = rules(15, 15, 5);
    let corners = "a1 a15 o1 o15";
    for (x, o, task) in [
        ("h8 i8 j8 k8", "g8 c3 c4 c5 c6", Some((Win, "l8"))),
        ("g8 a1 a15 o1", "h8 i8 j8 k8", Some((Block, "l8"))),
        ("h8 i8 k8", corners, Some((Fork, "j8"))),
        ("h8 i8 j8 k9 k10", "g8 a1 a15 o1 o15", Some((Fours, "k8"))),
        ("h8 i8 j9 j10", "c3 c4 d3 d4 m13 m14", Some((Threats, ""))),
        ("i8 h7 j7 j10", "h8 i9 f5 j9 k9", Some((Defend, ""))),
        ("h8", "i9", None),
        // Nothing stops an open four.
        (corners, "h8 i8 j8 k8", None),
    ] {
        let puzzle = posed(&set_up(five, x, o, Player::X));
        assert_eq!(puzzle.as_ref().map(|it| it.kind), task.map(|(kind, _)| kind), "{x}");
        if let Some((puzzle, (kind, first))) = puzzle.zip(task) {
            assert!(puzzle.solution[0].to_string().starts_with(first), "{x}");
            assert!(puzzle.id.as_str().starts_with(kind.name()) && puzzle.rating > 0);
        }
    }
}

#[test]
fn a_defence_is_rated_by_the_length_of_the_win_that_it_stops() {
    let rating = |moves| {
        let view = view(&record(rules(15, 15, 5), moves));
        puzzle_at(&view, Some(Defend), &Cancel::default()).unwrap().rating
    };
    let [open_three, long_attack] =
        ["h8 h9 g8 i9 i8 f8 g7 g9", "h8 f8 i9 g9 g7 f6 j10 k11"].map(rating);
    assert!(open_three + 500 < long_attack, "{open_three} and {long_attack}");
    // The built-in defences on 3x3 are measured at 650 to 960.
    assert!((650..=960).contains(&posed(&record(Rules::default(), "b2")).unwrap().rating));
}

#[test]
fn an_id_keeps_its_meaning() {
    assert_eq!(posed(&record(Rules::default(), "b1 c1 c2")).unwrap().id.as_str(), "defend-98g5b1");
}

#[test]
fn a_win_that_only_the_solver_sees_has_a_whole_line() {
    let start = record(rules(4, 3, 3), "");
    let puzzle = posed(&start).unwrap();
    let end = view(&start.with_moves(puzzle.solution)).status();
    assert_eq!(end.outcome().and_then(Outcome::winner), Some(Player::X));
}

#[test]
fn another_winning_move_is_right_and_comes_with_its_own_line() {
    let start = set_up(rules(15, 15, 5), "h8 i8 j8", "a1 a15 o1", Player::X);
    let puzzle = posed(&start).unwrap();
    for cell in Cell::parse_list("g8 k8 l8").unwrap() {
        let Verdict::Right(line) = judge(&puzzle, 0, cell) else { panic!("{cell} is wrong") };
        let end = view(&start.clone().with_moves([cell].into_iter().chain(line))).status();
        assert_eq!(end.outcome().and_then(Outcome::winner), Some(Player::X));
    }
}

#[test]
fn a_wrong_move_is_told_why() {
    let five = rules(15, 15, 5);
    let why = |x, o, cell: &str| match judge(
        &posed(&set_up(five, x, o, Player::X)).unwrap(),
        0,
        cell.parse().unwrap(),
    ) {
        Verdict::Wrong(judged) => {
            judged.mark.map(|mark| (mark.why, mark.played[1].cell.to_string()))
        }
        _ => None,
    };
    let l8 = "l8".parse().unwrap();
    assert_eq!(why("g8 a1 a15 o1", "h8 i8 j8 k8", "b2"), Some((Why::LeavesWin(l8), "l8".into())));
    assert_eq!(why("a1 a2 a3 g9 i7 j10", "h8 i8 k8 a6", "a4"), Some((Why::Wastes, "a5".into())));
    let missed = why("h8 i8 j8 k8", "g8 c2 c3 c4 c5", "b2").unwrap();
    assert_eq!(missed.0, Why::Misses(Tactic::Win(Some(1))));
}

#[test]
fn a_game_gives_the_wins_that_were_missed_and_those_that_could_have_been_stopped() {
    let missed = |rules, moves, player| -> Vec<(usize, PuzzleKind)> {
        let (game, cancel) = (record(rules, moves), Cancel::default());
        missed_puzzles(&game, player, &cancel).map(|(ply, puzzle)| (ply, puzzle.kind)).collect()
    };
    let small = Rules::default();
    // O's block at move 4 would have lost too, so only move 2 is a puzzle.
    assert_eq!(missed(small, "b2 a2 a1 b1 c3", Player::O), [(2, Defend)]);
    assert_eq!(missed(small, "b2 a2 a1 b1 c3", Player::X), []);
    // The defence is an edge, which makes two in a row.
    assert_eq!(missed(small, "a1 b2 c3 a3 c1 b1 c2", Player::O), [(4, Defend)]);
    assert_eq!(missed(small, "b2 a1 c3 a3 b3 a2", Player::X), [(5, Block)]);
    assert_eq!(missed(small, "a1 b2 a2 a3 b1 c1", Player::X), [(5, Block)]);
    let game = "h8 g8 i8 g7 j8 g6 k8 g5 o1 g4";
    assert_eq!(missed(rules(15, 15, 5), game, Player::X)[0], (9, Win));
}
