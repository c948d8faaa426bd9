//! Reviews, with each claim played out on the rules.

use std::collections::HashMap;
use std::time::Duration;

use tictactoe_domain::{
    Board, Cancel, Cell, Computer, Effect, Judgement, Level, Outcome, Player, Question, Record,
    Review, Rules, Scope, Severity, Shape, Tactic, Value, Why,
};
use tictactoe_engine::StandardComputer;

use crate::shapes::{is_there, play_out};
use crate::support::{club_rules, random_game, record, rules, set_up, view};

const AMPLE: Duration = Duration::from_secs(3600);
/// The longest win that is played out against the computer. A longer one is checked along its line.
const SHORT: usize = 6;

fn review(record: &Record, time: Duration) -> Review {
    StandardComputer.review_game(record, time, &Cancel::default(), &mut drop).unwrap()
}

/// Plays the game out, with the longest defence that the computer finds.
fn wins_within(mut game: Record, player: Player, moves: usize) -> bool {
    let last = game.moves().len() + 2 * (moves - 1);
    while let Some(question) = Question::about(&view(&game), Duration::from_secs(20)) {
        game = game.then(StandardComputer.analyze(&question, Scope::BestMove).unwrap().best);
    }
    view(&game).status().outcome().unwrap().winner() == Some(player) && game.moves().len() <= last
}

/// Checks a mark's reason and lines, and gives its kind.
fn check_claim(game: &Record, judged: &Judgement) -> Option<String> {
    let (mark, me, you) = (judged.mark.as_ref()?, judged.player, judged.player.opponent());
    let [before, after] = [judged.ply - 1, judged.ply].map(|moves| game.clone().truncated(moves));
    let [was, is] = [&before, &after].map(|game| view(game).board().clone());
    let [winner, winner_instead] = [&mark.played, &mark.instead].map(|line| {
        view(&play_out(before.clone(), line)).status().outcome().and_then(Outcome::winner)
    });
    let (played, better, answer) = (&mark.played[0], &mark.instead[0], mark.played.get(1));
    assert!(mark.instead.iter().map(|it| it.cell).eq(mark.line.iter().copied()));
    assert!(played.cell == judged.cell && better.cell == mark.better && mark.better != judged.cell);
    let is_plain = game.rules().variant().is_plain();
    let shape_on = |board: &Board, player, tactic| {
        let is_so = |it: &Shape| (it.player, it.tactic) == (player, tactic);
        mark.shape.as_ref().filter(|it| is_so(it) && (!is_plain || is_there(it, board)))
    };
    let makes =
        |effect: &Effect, tactic| effect.makes.as_ref().is_some_and(|it| it.tactic == tactic);
    let is_in = |line: &[Effect]| {
        let made = |shape: &Shape| {
            line.iter().any(|it| it.makes.as_ref().is_some_and(|it| it.lines == shape.lines))
        };
        mark.shape.as_ref().is_some_and(made)
    };
    let named = || mark.shape.as_ref().unwrap().tactic;
    let is_true = match mark.why {
        Why::LeavesWin(cell) => {
            winner == Some(you) && view(&after.clone().then(cell)).status().to_move().is_none()
        }
        Why::LeavesOpenThree(first, last) => {
            shape_on(&is, you, Tactic::OpenThree).is_some_and(|it| it.ends().eq([[first, last]]))
        }
        Why::Misses(Tactic::Win(moves)) => {
            let won = || wins_within(before.clone().then(mark.better), me, moves.unwrap_or(99));
            winner_instead == Some(me) && is_in(&mark.instead) && (moves > Some(SHORT) || won())
        }
        Why::Allows(Tactic::Win(moves), cell) => {
            let won = || wins_within(after.clone().then(cell), you, moves.unwrap_or(99));
            winner == Some(you)
                && answer.unwrap().cell == cell
                && mark.played.len() <= 2 * moves.unwrap_or(99)
                && is_in(&mark.played)
                && (moves > Some(SHORT) || won())
        }
        Why::Misses(tactic) => makes(better, tactic) && is_in(&mark.instead),
        Why::Allows(tactic, cell) => {
            shape_on(&is, you, tactic).is_some_and(|it| it.at == Some(cell))
                || (answer.unwrap().cell == cell
                    && makes(answer.unwrap(), tactic)
                    && is_in(&mark.played))
        }
        Why::Leaves => shape_on(&is, you, named()).is_some_and(|it| better.blocks.contains(it)),
        Why::BlocksBadly => shape_on(&was, you, named())
            .is_some_and(|it| played.blocks.contains(it) && better.blocks.contains(it)),
        Why::Wastes => shape_on(&is, me, named()).is_some() && !answer.unwrap().blocks.is_empty(),
        Why::Unexplained => mark.shape.is_none(),
        other => unreachable!("{other:?} is not checked"),
    };
    // A four is recommended only where it wins, holds a draw, or stops something.
    let is_idle = makes(better, Tactic::Four) && better.blocks.is_empty() && !mark.proved;
    assert!(!is_idle || winner_instead == Some(me), "{judged:?}");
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
    let (mut kinds, five) = (Vec::new(), rules(15, 15, 5));
    let others = club_rules(15, 15).into_iter().chain([five.with_exact(true), rules(9, 9, 4)]);
    let games = (0..).zip([five; 15].into_iter().chain(others)).map(|(seed, rules)| {
        let weaker = [Level::Easy, Level::Three, Level::Five][seed as usize % 3];
        played_by(rules, [weaker, Level::Medium], seed)
    });
    for game in games.chain([record(five, "h8 g8 i8 a1 j8 a3 k8 a5 l8")]) {
        let review = review(&game, Duration::from_millis(200));
        kinds.extend(review.moves.iter().filter_map(|judged| check_claim(&game, judged)));
    }
    let count = |kind| kinds.iter().filter(|&other| other == kind).count();
    for kind in
        ["LeavesWin", "LeavesOpenThree", "Allows", "Misses", "Leaves", "BlocksBadly", "Wastes"]
    {
        assert!(count(kind) > 0, "no {kind} in {kinds:?}");
    }
    assert!(10 * count("Unexplained") <= kinds.len(), "{kinds:?}");
}

#[test]
fn in_renju_a_four_whose_block_is_forbidden_is_named() {
    // O's four in column j can be blocked only at j8, which makes two threes for X.
    let [renju, ..] = club_rules(15, 15);
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let game = set_up(renju, "h8 i8 k9 l10 j3", "j4 j5 j6 a1 a15", Player::O).then(cell("o1"));
    let mark = review(&game, Duration::from_secs(1)).moves.remove(0).mark.unwrap();
    let shape = mark.shape.unwrap();
    assert_eq!((shape.tactic, shape.at), (Tactic::Trap(cell("j8")), Some(cell("j7"))));
    let trapped = view(&game.truncated(0).then(cell("j7")));
    assert!(trapped.forbidden().iter().any(|forbidden| forbidden.cell == cell("j8")));
}

#[test]
fn a_second_move_beside_the_first_is_no_mistake() {
    let time = Duration::from_millis(300);
    let marked = |moves| review(&record(rules(15, 15, 5), moves), time).moves[1].mark.is_some();
    assert!(!marked("h8 i9 g9 g8 i7 a1 j6") && !marked("h8 h9 i9 a1 j10") && marked("h8 c3 i9"));
}

#[test]
fn a_round_of_a_review_does_not_depend_on_the_clock() {
    let game = played_by(rules(15, 15, 5), [Level::Five, Level::Six], 2);
    let first_round = || {
        let (cancel, mut first) = (Cancel::default(), None);
        StandardComputer.review_game(&game, AMPLE, &cancel, &mut |review| {
            first.get_or_insert(review);
            cancel.cancel();
        });
        first.unwrap()
    };
    let first = first_round();
    std::thread::scope(|scope| {
        for other in [(); 4].map(|()| scope.spawn(first_round)) {
            assert_eq!(other.join().unwrap(), first);
        }
    });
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

#[test]
fn an_analysis_says_what_its_move_does_and_what_is_threatened() {
    // The second ends with its proof.
    for (moves, millis, left) in
        [("h8 g7 i8 g6 j8", 50, 0), ("h8 a1 i8 a3 j9 a7 j10 o1 j8", 9000, 1)]
    {
        let game = record(rules(15, 15, 5), moves);
        let question = Question::about(&view(&game), Duration::from_millis(millis)).unwrap();
        let analysis = StandardComputer.analyze(&question, Scope::BestMove).unwrap();
        let (effect, is_three) =
            (analysis.effect.unwrap(), |it: &&Shape| it.tactic == Tactic::OpenThree);
        assert!(effect.cell == analysis.best && is_three(&&effect.blocks[0]));
        let after = view(&play_out(game, &[effect]));
        assert!(analysis.threats_left.iter().all(|threat| is_there(threat, after.board())));
        assert_eq!(analysis.threats_left.iter().filter(is_three).count(), left);
    }
}

#[test]
fn a_try_is_right_if_it_is_about_as_good_and_otherwise_gets_its_answer() {
    let judge = |game: &Record, tried: &str, better: &str| {
        let (game, time) = (game.clone().then(tried.parse().unwrap()), Duration::from_secs(1));
        let judged =
            StandardComputer.judge_move(&game, better.parse().unwrap(), time, &Cancel::default());
        judged.inspect(|judged| drop(check_claim(&game, judged))).map(|it| it.mark.map(|it| it.why))
    };
    let small = record(Rules::default(), "b2");
    for corner in ["a1", "a3", "c1", "c3"] {
        assert_eq!(judge(&small, corner, "a1"), Some(None));
    }
    assert!(matches!(judge(&small, "b1", "a1"), Some(Some(Why::Allows(Tactic::Win(Some(3)), _)))));
    assert_eq!([judge(&small, "b2", "a1"), judge(&small, "a1", "b2")], [None; 2]);

    // X has an open three, and O has a closed one.
    let large = set_up(rules(15, 15, 5), "h15 i15 j15 b1", "b2 b3 b4 h8", Player::O);
    assert_eq!(judge(&large, "k15", "g15"), Some(None));
    assert!(matches!(judge(&large, "h9", "g15"), Some(Some(Why::LeavesOpenThree(..)))));
    assert_eq!(judge(&large, "b5", "g15"), Some(Some(Why::Wastes)));
}

#[test]
fn far_behind_or_far_ahead_a_corner_is_not_as_good() {
    let is_right = |moves, tried: &str, better: &str| {
        let game = record(rules(15, 15, 5), moves).then(tried.parse().unwrap());
        let (better, time) = (better.parse().unwrap(), Duration::from_secs(1));
        let judged = StandardComputer.judge_move(&game, better, time, &Cancel::default()).unwrap();
        check_claim(&game, &judged).is_none()
    };
    let behind = "h8 g7 i8 g8 g9 i7 h9";
    assert!(!is_right(behind, "a1", "j8") && is_right(behind, "j8", "j8"));
    // Either open four wins.
    let ahead = "h8 h9 i8 a15 j8 i6";
    assert!(is_right(ahead, "k8", "g8") && !is_right(ahead, "a1", "g8"));
}

#[test]
fn where_both_blocks_lose_slowly_either_is_right() {
    let (lost, time) = (record(rules(15, 15, 5), "h8 h9 i8 a15 j8"), Duration::from_secs(1));
    for pair in [["k8", "g8"], ["g8", "k8"]] {
        let [tried, better] = pair.map(|name| name.parse().unwrap());
        let judged = StandardComputer.judge_move(
            &lost.clone().then(tried),
            better,
            time,
            &Cancel::default(),
        );
        assert_eq!(judged.unwrap().mark, None, "{tried}");
    }
}
