//! Wins by continuous fours, against a naive search, and the lines that come with proofs.

use std::time::Duration;

use tictactoe_domain::{Analysis, Computer, Level, Player, Question, Reason, Record, Scope, Value};
use tictactoe_engine::StandardComputer;

use crate::strewn::{all_rules, boards, fives, wins_by_fours};
use crate::support::{random_game, record, rules, set_up, view};

/// So long that only a fault can use it up.
const AMPLE: Duration = Duration::from_secs(120);

fn analyze(record: &Record, time: Duration) -> Analysis {
    StandardComputer
        .analyze(&Question::about(&view(record), time).unwrap(), Scope::BestMove)
        .unwrap()
}

fn winner(record: &Record) -> Option<Player> {
    view(record).status().outcome()?.winner()
}

/// The proof must be legal, end in the win that the value names, and agree with the rest of `analysis`.
fn check_proof(record: &Record, analysis: &Analysis) {
    let (mover, proof) = (view(record).status().to_move().unwrap(), &analysis.proof);
    let expected = if analysis.value == Value::Win { mover } else { mover.opponent() };
    assert_eq!(
        winner(&proof.iter().copied().fold(record.clone(), Record::then)),
        Some(expected),
        "{record:?}"
    );
    assert_eq!((proof[0], &proof[..proof.len().min(9)]), (analysis.best, &analysis.line[..]));
    if let Reason::WinsIn(moves) = analysis.reason {
        assert_eq!(proof.len(), 2 * moves - 1, "{record:?}");
    }
}

/// Level 9 must win against itself, and leave it no move but blocks.
fn play_out(mut record: Record, attacker: Player) {
    while let Some(question) = Question::about(&view(&record), AMPLE) {
        assert!(
            question.to_move == attacker || !fives(&question.board, attacker).is_empty(),
            "{record:?}"
        );
        record = record.then(StandardComputer.choose(&question, Level::Nine).unwrap());
    }
    assert_eq!(winner(&record), Some(attacker), "{record:?}");
}

#[test]
fn on_strewn_boards_just_the_wins_of_a_naive_search_are_played_out_and_proved() {
    for (rules, count) in all_rules().into_iter().zip([1000, 150, 300, 150, 150]) {
        let mut wins = 0;
        for (number, record) in boards(rules).take(count).enumerate() {
            let question = Question::about(&view(&record), AMPLE).unwrap();
            match wins_by_fours(&question.board, question.to_move) {
                Some(true) => {
                    let analysis = analyze(&record, AMPLE);
                    assert_eq!(analysis.value, Value::Win, "{record:?}");
                    check_proof(&record, &analysis);
                    play_out(record, question.to_move);
                    wins += 1;
                }
                Some(false) if number < 100 => {
                    let (_, thought) =
                        StandardComputer.choose_with_thought(&question, Level::Nine).unwrap();
                    assert_ne!(thought.chance, Some(100), "{record:?}");
                }
                _ => {}
            }
        }
        assert!(wins >= count / 10, "{wins} in {rules}");
    }
}

#[test]
fn a_block_that_makes_a_four_must_be_answered_with_one() {
    // X's four in e8 forces f8, which makes O a four in the column. X's three would win otherwise.
    let (x, o) = ("b8 c8 d8 e9 e10", "a8 f7 f6 f5");
    for (more, wins) in [("f4", false), ("f4 g10 h11 i12", true)] {
        let record =
            set_up(rules(15, 15, 5), &format!("{x} {more}"), &format!("{o} j13 a1"), Player::X);
        let question = Question::about(&view(&record), AMPLE).unwrap();
        assert_eq!(wins_by_fours(&question.board, Player::X), Some(wins));
        let (_, thought) = StandardComputer.choose_with_thought(&question, Level::Nine).unwrap();
        assert_eq!(thought.chance == Some(100), wins, "{more}");
    }
}

#[test]
fn in_renju_o_drives_x_onto_a_forbidden_cell() {
    // O's four in the bottom row makes a three in the column, whose four X could block only in j8.
    let (x, o) = ("h8 i8 k9 l10 f4 j3", "g4 h4 i4 j5 j6");
    let [freestyle, _, renju, ..] = all_rules().map(|rules| set_up(rules, x, o, Player::O));
    assert_eq!(wins_by_fours(view(&freestyle).board(), Player::O), Some(false));
    let analysis = analyze(&renju, AMPLE);
    assert_eq!(analysis.value, Value::Win);
    check_proof(&renju, &analysis);
    assert_eq!(analysis.proof.last().unwrap().to_string(), "j8");
    play_out(renju, Player::O);
}

#[test]
fn each_win_or_loss_by_threats_comes_with_its_whole_line() {
    let mut seen = Vec::new();
    for record in all_rules().into_iter().flat_map(|rules| boards(rules).take(60)) {
        let analysis = analyze(&record, Duration::ZERO);
        if analysis.value == Value::Unknown {
            assert!(analysis.proof.is_empty());
            continue;
        }
        check_proof(&record, &analysis);
        let next = record.then(analysis.best);
        let reply = analyze(&next, AMPLE);
        check_proof(&next, &reply);
        seen.push(reply.value);
    }
    assert!(seen.iter().filter(|&&value| value == Value::Loss).count() >= 20, "{seen:?}");

    let small = |moves| record(rules(3, 3, 3), moves);
    for moves in ["b2 b1", "b2 b1 a1", "a1 a2 b1 b2"] {
        check_proof(&small(moves), &analyze(&small(moves), AMPLE));
    }
    assert!(analyze(&small("b2"), AMPLE).proof.is_empty());
}

#[test]
fn a_proof_begins_with_the_best_move_also_where_the_solver_has_found_that() {
    let mut proofs = 0;
    for seed in 0..300 {
        let record = random_game(rules(6, 5, 4), 4 + seed as usize % 8, seed);
        let Some(question) = Question::about(&view(&record), Duration::ZERO) else { continue };
        for scope in [Scope::BestMove, Scope::EachMove] {
            let analysis = StandardComputer.analyze(&question, scope).unwrap();
            if !analysis.proof.is_empty() {
                check_proof(&record, &analysis);
                proofs += 1;
            }
        }
    }
    assert!(proofs >= 100, "{proofs}");
}
