use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use proptest::prelude::*;
use tictactoe_domain::{
    Board, Cell, Computer, Level, Player, Question, Record, Rules, Scope, View,
};
use tictactoe_engine::StandardComputer;

use crate::support::{random_cell, random_game, record, rules, seeded, view};

/// The weakest first.
fn levels() -> Vec<Level> {
    (1..=10).map(|number| Level::from_number(number).unwrap()).collect()
}

fn question(view: &View, seed: u64) -> Question {
    let mut question = Question::about(view, Duration::from_secs(3600)).unwrap();
    question.seed = seed;
    question
}

fn choose(record: &Record, level: Level, seed: u64) -> Cell {
    StandardComputer.choose(&question(&view(record), seed), level).unwrap()
}

/// Takes a win, blocks one, and otherwise moves at random.
fn alert_beginner(record: &Record, rng: &mut Rng) -> Cell {
    let now = view(record);
    let cells: Vec<Cell> = now.legal_cells().iter().collect();
    let wins =
        |record: Record| view(&record).status().outcome().is_some_and(|o| o.winner().is_some());
    let win = cells.iter().find(|&&cell| wins(record.clone().then(cell)));
    let after_a_pass = |cell| {
        cells
            .iter()
            .find(|&&other| other != cell)
            .map(|&other| record.clone().then(other).then(cell))
    };
    let block = || cells.iter().find(|&&cell| after_a_pass(cell).is_some_and(wins));
    win.or_else(block).copied().unwrap_or_else(|| random_cell(&now, rng).unwrap())
}

fn winner(rules: Rules, mut choose: impl FnMut(&Record, Player) -> Cell) -> Option<Player> {
    let mut record = Record::new(rules);
    while let Some(player) = view(&record).status().to_move() {
        record = record.clone().then(choose(&record, player));
    }
    view(&record).status().outcome().unwrap().winner()
}

#[test]
fn an_alert_beginner_beats_easy_more_often_than_not_but_not_always() {
    let mut rng = Rng::with_seed(1);
    let won = |&seed: &u64| {
        let pick = |record: &Record, player| match player {
            Player::X => alert_beginner(record, &mut rng),
            Player::O => choose(record, Level::Easy, seed),
        };
        winner(Rules::default(), pick) == Some(Player::X)
    };
    let wins = (0..1000).filter(won).count();
    assert!((550..=750).contains(&wins), "{wins} of 1000");
}

#[test]
fn medium_wins_and_blocks_but_can_be_forked() {
    for seed in 0..20 {
        assert_eq!(
            choose(&record(Rules::default(), "a1 a2 b1 b2"), Level::Medium, seed).to_string(),
            "c1"
        );
        assert_eq!(
            choose(&record(Rules::default(), "a1 a2 b1"), Level::Medium, seed).to_string(),
            "c1"
        );
    }
    let loses = |&seed: &u64| {
        let level = |player| if player == Player::X { Level::Best } else { Level::Medium };
        winner(Rules::default(), |record, player| choose(record, level(player), seed))
            == Some(Player::X)
    };
    assert!((5..95).contains(&(0..100).filter(loses).count()));
}

/// The points of `level` in so many games against `other`, in which they take turns to begin.
fn points(rules: Rules, [level, other]: [Level; 2], games: u64) -> f64 {
    let game = |seed: u64| {
        let side = Player::BOTH[seed as usize % 2];
        let level = |player| if player == side { level } else { other };
        let winner = winner(rules, |record, player| choose(record, level(player), seed));
        winner.map_or(0.5, |winner| f64::from(winner == side))
    };
    (0..games).map(game).sum()
}

#[test]
fn on_small_boards_no_level_is_weaker_than_the_one_below() {
    // From level 7 up, whoever begins on 7x6 wins, and takes a while over it.
    for (rules, count) in [(Rules::default(), 10), (rules(7, 6, 4), 6)] {
        for &[lower, higher] in levels()[..count].array_windows() {
            let points = points(rules, [higher, lower], 200);
            assert!(points >= 100.0, "{higher:?} has {points} of 200 on {rules}");
        }
    }
}

#[test]
fn in_five_in_a_row_a_level_beats_the_one_two_below() {
    for &[lower, _, higher] in levels()[..8].array_windows() {
        let points = points(rules(15, 15, 5), [higher, lower], 20);
        assert!(points >= 14.0, "{higher:?} has {points} of 20");
    }
}

/// Each has an hour or a minute to think, and neither shows in its move or in its count of nodes.
#[test]
fn below_best_a_level_plays_alike_on_a_slow_machine() {
    let view = view(&record(rules(15, 15, 5), "h8 i9 i7 g9 j9"));
    for level in levels().into_iter().take(9) {
        let [hour, minute] = [3600, 60].map(|seconds| {
            let question = Question::about(&view, Duration::from_secs(seconds)).unwrap();
            let (cell, thought) = StandardComputer.choose_with_thought(&question, level).unwrap();
            (cell, thought.nodes)
        });
        assert_eq!(hour, minute, "{level:?}");
    }
}

#[test]
fn no_level_strays_far_from_the_marks() {
    for (seed, level) in (0..24).zip(levels().into_iter().take(8).cycle()) {
        winner(rules(19, 19, 5), |record, _| {
            let cell = choose(record, level, seed);
            let steps = |mark: &Cell| {
                mark.column().abs_diff(cell.column()).max(mark.row().abs_diff(cell.row()))
            };
            let steps = record.moves().iter().map(steps).min();
            assert!(steps <= Some(3), "{level:?} plays {cell} in {record:?}");
            cell
        });
    }
}

#[test]
fn a_line_that_won_once_seldom_wins_again() {
    let five = rules(15, 15, 5);
    for level in levels().into_iter().take(7).skip(2) {
        let winning_line = |seed| {
            let mut line = Vec::new();
            let winner = winner(five, |record, player| match player {
                Player::X => *line.push_mut(choose(record, Level::Eight, seed)),
                Player::O => choose(record, level, seed),
            });
            (winner == Some(Player::X)).then_some(line)
        };
        let line = (100..110).find_map(winning_line).unwrap();
        let wins_again = |&seed: &u64| {
            let mut record = Record::new(five);
            for &cell in &line {
                if !view(&record).legal_cells().contains(cell) {
                    return false;
                }
                record = record.then(cell);
                if view(&record).status().outcome().is_some() {
                    return true;
                }
                record = record.clone().then(choose(&record, level, seed));
            }
            false
        };
        let wins = (0..40).filter(wins_again).count();
        assert!(wins < 4, "{level:?} loses {wins} of 40");
    }
}

#[test]
fn choices_vary_with_the_seed_and_only_with_it() {
    for (record, level) in
        [(Record::default(), Level::Best), (record(rules(15, 15, 5), "h8"), Level::Hard)]
    {
        let choices = || (0..12).map(|seed| choose(&record, level, seed)).collect::<Vec<_>>();
        assert_eq!(choices(), choices());
        assert!(choices().into_iter().collect::<HashSet<_>>().len() >= 3, "{level:?}");
    }
}

/// Each of these has an hour to think, so the test ends only if they answer without it.
#[test]
fn a_forced_move_and_a_cancelled_search_answer_at_once() {
    assert_eq!(
        choose(&record(rules(19, 19, 5), "a1 s19 a2 s17 a3 k10 a4"), Level::Best, 0).to_string(),
        "a5"
    );
    let view = view(&record(rules(19, 19, 5), "j10 k11"));
    let question = question(&view, 0);
    question.cancel.cancel();
    assert!(view.legal_cells().contains(StandardComputer.choose(&question, Level::Best).unwrap()));
    assert!(
        view.legal_cells()
            .contains(StandardComputer.analyze(&question, Scope::EachMove).unwrap().best)
    );
}

#[test]
fn a_full_board_has_no_move() {
    let full = Board::empty(rules(1, 1, 1)).with_mark("a1".parse().unwrap(), Player::X).unwrap();
    let question = Question::new(full, Player::O, Duration::ZERO);
    assert_eq!(StandardComputer.choose(&question, Level::Best), None);
    assert_eq!(StandardComputer.analyze(&question, Scope::EachMove), None);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_level_plays_legally_under_any_rules(
        columns in 1..=26_usize,
        rows in 1..=26_usize,
        in_a_row in prop_oneof![1..=7_usize, 1..=26_usize],
        exact: bool,
        moves in 0..600_usize,
        seed: u64,
    ) {
        let rules = rules(columns, rows, in_a_row.min(columns.max(rows))).with_exact(exact);
        let game = random_game(rules, moves, seed);
        let view = view(&game.clone().truncated(game.moves().len().saturating_sub(1 + seed as usize % 3)));
        let mut question = Question::about(&view, Duration::ZERO).unwrap();
        question.memory = Some(seed as usize % 100_000);
        for level in levels() {
            prop_assert!(view.legal_cells().contains(StandardComputer.choose(&question, level).unwrap()));
        }
        let analysis = StandardComputer.analyze(&question, Scope::EachMove).unwrap();
        prop_assert!(analysis.cells.iter().map(|&(cell, _)| cell).eq(view.legal_cells().iter()));
    }
}

/// These are the moves of a 64-bit machine. A change to how a level plays may change them.
#[test]
fn a_seed_gives_the_same_game_on_every_machine() {
    let mut game = Record::new(Rules::for_size("9".parse().unwrap()));
    for level in [Level::Easy, Level::Hard].repeat(6) {
        let cell = choose(&game, level, 2);
        game = game.then(cell);
    }
    assert_eq!(Cell::spell_list(game.moves()), "e5 e4 d3 d5 d6 f4 b7 g4 f3 d4 c4 h4");
}
