//! Reviews, with each claim played out on the rules.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use tictactoe_domain::{
    Board, Cancel, Cell, Computer, Judgement, Level, Player, Question, Record, Review, Rules,
    Scope, Severity, Tactic, Value, Why,
};
use tictactoe_engine::StandardComputer;

use crate::support::{random_game, record, rules, view};

const AMPLE: Duration = Duration::from_secs(3600);
const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn review(record: &Record, time: Duration) -> Review {
    StandardComputer.review_game(record, time, &Cancel::default(), &mut drop).unwrap()
}

fn along(
    cell: Cell,
    (right, up): (isize, isize),
    steps: impl Iterator<Item = isize>,
) -> impl Iterator<Item = Cell> {
    steps.filter_map(move |n| cell.offset(n * right, n * up))
}

/// The free cells on one line through `near` in which `player` would win.
fn wins_along(board: &Board, player: Player, near: Cell, step: (isize, isize)) -> usize {
    let rules = board.rules();
    let wins = |&cell: &Cell| {
        let side = |sign: isize| {
            along(cell, step, (1..26).map(|n| n * sign))
                .take_while(|&c| board.mark(c) == Some(player))
                .count()
        };
        let run = 1 + side(1) + side(-1);
        board.with_mark(cell, player).is_ok()
            && (run == rules.in_a_row() || (run > rules.in_a_row() && !rules.exact()))
    };
    along(near, step, -25..26).filter(wins).count()
}

/// Whether one more mark on that line gives `player` two cells in which to win.
fn is_open_three(board: &Board, player: Player, near: Cell, step: (isize, isize)) -> bool {
    along(near, step, -5..6).any(|cell| {
        board.with_mark(cell, player).is_ok_and(|board| wins_along(&board, player, near, step) > 1)
    })
}

/// Whether the player to move in `game` makes `tactic` by playing `cell`.
fn makes(game: &Record, cell: Cell, tactic: Tactic) -> bool {
    let (player, next) = (view(game).status().to_move().unwrap(), game.clone().then(cell));
    let board = view(&next).board().clone();
    let wins = STEPS.map(|step| wins_along(&board, player, cell, step));
    let threes =
        (0..4).filter(|&n| wins[n] == 0 && is_open_three(&board, player, cell, STEPS[n])).count();
    let wins: usize = wins.iter().sum();
    match tactic {
        Tactic::Win(moves) => wins_within(next, player, moves.unwrap_or(99)),
        Tactic::Fork => wins > 1,
        Tactic::FourThree => wins > 0 && threes > 0,
        Tactic::DoubleThree => threes > 1,
        Tactic::Four => wins > 0,
        Tactic::OpenThree => threes > 0,
        other => unreachable!("{other:?} is not checked"),
    }
}

/// Plays the game out, with the longest defence that the computer finds.
fn wins_within(mut game: Record, player: Player, moves: usize) -> bool {
    let last = game.moves().len() + 2 * (moves - 1);
    while let Some(question) = Question::about(&view(&game), Duration::from_secs(20)) {
        game = game.then(StandardComputer.analyze(&question, Scope::BestMove).unwrap().best);
    }
    view(&game).status().outcome().unwrap().winner() == Some(player) && game.moves().len() <= last
}

/// Checks a mark's reason, and gives its kind.
fn check_claim(game: &Record, judged: &Judgement) -> Option<String> {
    let mark = judged.mark.as_ref()?;
    let [before, after] = [judged.ply - 1, judged.ply].map(|moves| game.clone().truncated(moves));
    let (board, you) = (view(&after).board().clone(), judged.player.opponent());
    let line = before.clone().with_moves(before.moves().iter().chain(&mark.line).copied());
    assert!(
        mark.better != judged.cell
            && mark.line[0] == mark.better
            && view(&line).last_move().is_some()
    );
    let is_true = match mark.why {
        Why::LeavesWin(cell) => cell == mark.better && makes(&after, cell, Tactic::Win(Some(1))),
        Why::LeavesOpenThree(first, last) => STEPS.into_iter().any(|step| {
            let ends_are_theirs = [first, last].iter().all(|&cell| board.mark(cell) == Some(you));
            ends_are_theirs
                && along(first, step, 1..5).any(|cell| cell == last)
                && is_open_three(&board, you, first, step)
        }),
        Why::Misses(tactic) => makes(&before, mark.better, tactic),
        Why::Allows(tactic, cell) => makes(&after, cell, tactic),
        Why::PassesUp(own, blocked) => {
            let (board, length) =
                (view(&before).board().clone(), game.rules().in_a_row().cast_signed());
            let has_line = |player: Player, step| {
                (0..length).any(|back| {
                    let cells: Vec<Cell> = along(mark.better, step, -back..length - back)
                        .filter(|&c| game.rules().size().contains(c))
                        .collect();
                    let has = |player| cells.iter().any(|&cell| board.mark(cell) == Some(player));
                    cells.len() == length.cast_unsigned() && has(player) && !has(player.opponent())
                })
            };
            [own, blocked]
                == [judged.player, you]
                    .map(|player| STEPS.into_iter().filter(|&step| has_line(player, step)).count())
        }
        other => unreachable!("{other:?} is not checked"),
    };
    assert!(is_true, "{judged:?} in {}", Cell::spell_list(game.moves()));
    format!("{:?}", mark.why).split('(').next().map(String::from)
}

fn played_by(rules: Rules, levels: [Level; 2], seed: u64) -> Record {
    let mut game = Record::new(rules);
    while let Some(mut question) = Question::about(&view(&game), AMPLE) {
        question.seed = seed;
        game = game
            .then(StandardComputer.choose(&question, levels[question.to_move as usize]).unwrap());
    }
    game
}

#[test]
fn every_reason_is_true_when_it_is_played_out() {
    let mut kinds = BTreeSet::new();
    for seed in 0..12 {
        let levels =
            [[Level::Easy, Level::Medium], [Level::Medium, Level::Medium]][seed as usize % 2];
        let game = played_by(rules(15, 15, 5), levels, seed);
        kinds.extend(
            review(&game, Duration::from_millis(100))
                .moves
                .iter()
                .filter_map(|judged| check_claim(&game, judged)),
        );
    }
    assert!(
        ["LeavesOpenThree", "Allows", "Misses"].iter().all(|&kind| kinds.contains(kind)),
        "{kinds:?}"
    );
}

/// X's score with best play, by trying everything.
fn solved(game: &Record, known: &mut HashMap<Board, u8>) -> u8 {
    let now = view(game);
    if let Some(&score) = known.get(now.board()) {
        return score;
    }
    let scores = now.legal_cells().iter().map(|cell| solved(&game.clone().then(cell), known));
    let score =
        match (now.status().to_move(), now.status().outcome().and_then(|outcome| outcome.winner()))
        {
            (Some(Player::X), _) => scores.max().unwrap(),
            (Some(Player::O), _) => scores.min().unwrap(),
            (None, winner) => winner.map_or(50, |winner| if winner == Player::X { 100 } else { 0 }),
        };
    known.insert(now.board().clone(), score);
    score
}

#[test]
fn on_a_solved_board_a_blunder_is_just_a_move_that_worsens_the_value() {
    let mut known = HashMap::new();
    for rules in [Rules::default(), rules(4, 3, 3), rules(5, 2, 3).with_exact(true)] {
        for seed in 0..40 {
            let game = random_game(rules, 5 + seed as usize % 8, seed);
            let scores: Vec<u8> = (0..=game.moves().len())
                .map(|moves| solved(&game.clone().truncated(moves), &mut known))
                .collect();
            for judged in review(&game, AMPLE).moves {
                let is_blunder = judged
                    .mark
                    .as_ref()
                    .is_some_and(|mark| mark.severity == Severity::Blunder && mark.proved);
                assert_eq!(
                    (judged.chance.percent(), is_blunder),
                    (scores[judged.ply], scores[judged.ply] != scores[judged.ply - 1])
                );
                assert_ne!(judged.chance.value(), Value::Unknown);
                check_claim(&game, &judged);
            }
        }
        let perfect = played_by(rules, [Level::Best; 2], 1);
        assert!(review(&perfect, AMPLE).moves.iter().all(|judged| judged.mark.is_none()));
    }
}

#[test]
fn an_unanswered_threat_is_marked_even_in_a_lost_game_and_with_no_time() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let lost = review(&record(Rules::default(), "b2 a2 a1 b1 c3"), AMPLE);
    let mark = lost.moves[3].mark.as_ref().unwrap();
    assert_eq!(
        (mark.severity, mark.better, lost.turning_point().unwrap().ply),
        (Severity::Mistake, cell("c3"), 2)
    );
    let open_three =
        review(&record(rules(15, 15, 5), "h8 a1 i8 a3 j8 a5 k8 a7 l8"), Duration::ZERO);
    let mark = open_three.moves[5].mark.as_ref().unwrap();
    assert_eq!(mark.why, Why::LeavesOpenThree(cell("h8"), cell("j8")));
    assert!([cell("g8"), cell("k8")].contains(&mark.better) && open_three.moves[7].mark.is_none());
}

#[test]
fn any_legal_game_gets_a_review_and_a_cancelled_one_ends() {
    let five = rules(15, 15, 5);
    assert_eq!(review(&Record::new(five), Duration::ZERO).moves, []);
    let resigned = review(&record(five, "h8").with_resigned(Some(Player::O)), Duration::ZERO);
    assert_eq!((resigned.loser, resigned.turning_point()), (Some(Player::O), None));
    let cancel = Cancel::default();
    cancel.cancel();
    let full = random_game(rules(26, 26, 12), 676, 1);
    assert_eq!(
        StandardComputer.review_game(&full, AMPLE, &cancel, &mut drop).unwrap().moves.len(),
        full.moves().len()
    );
    assert_eq!(
        StandardComputer.review_game(&record(five, "h8 h8"), AMPLE, &cancel, &mut drop),
        None
    );
}

#[test]
fn an_analysis_has_legal_lines_and_candidates_in_order() {
    for (rules, moves) in [(Rules::default(), 0..9), (rules(15, 15, 5), 0..30)] {
        for moves in moves {
            let game = random_game(rules, moves, moves as u64);
            let Some(question) = Question::about(&view(&game), Duration::from_millis(5)) else {
                continue;
            };
            let analysis = StandardComputer.analyze(&question, Scope::BestMove).unwrap();
            assert!(
                (1..=3).contains(&analysis.candidates.len()) && analysis.line[0] == analysis.best
            );
            assert!(
                analysis.candidates.is_sorted_by_key(|candidate| 100 - candidate.chance.percent())
            );
            assert_eq!(
                analysis.chance % 100 == 0,
                [Value::Win, Value::Loss].contains(&analysis.value)
            );
            for candidate in analysis.candidates {
                let line =
                    game.clone().with_moves(game.moves().iter().chain(&candidate.line).copied());
                assert_eq!(view(&line).board().mark(candidate.cell), Some(question.to_move));
            }
        }
    }
}

#[test]
fn a_review_without_time_does_not_read_the_result_back_into_the_opening() {
    let game = played_by(rules(15, 15, 5), [Level::Medium, Level::Hard], 1);
    let opening = review(&game, Duration::ZERO).start;
    assert!((30..=85).contains(&opening.percent()), "{opening:?}");
}
