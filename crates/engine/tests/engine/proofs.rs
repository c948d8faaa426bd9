//! The computer's values and moves, against a plain minimax.

use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use tictactoe_domain::{
    Analysis, Board, Cell, Computer, Engine, Game, Level, Question, Reason, Record, Rules, Scope,
    Turn, Value,
};
use tictactoe_engine::{StandardComputer, StandardEngine};

use crate::support::{random_game, record, rules, seeded, view};

/// So long that only a fault can use it up.
const AMPLE: Duration = Duration::from_secs(120);
const WON: i32 = 100;

#[derive(Default)]
struct Minimax(HashMap<Board, i32>);

impl Minimax {
    /// Each move's score for its player: `WON` less the plies to the end for a win, and the
    /// opposite for a loss.
    fn scores(&mut self, game: &mut impl Game) -> Vec<(Cell, i32)> {
        let cells = *game.view().legal_cells();
        let score = |cell| {
            let view = game.turn().unwrap().play(cell).unwrap();
            let (board, outcome) = (view.board().clone(), view.status().outcome());
            let reply = match (outcome, self.0.get(&board)) {
                (Some(outcome), _) => outcome.winner().map_or(0, |_| -WON),
                (None, Some(&known)) => known,
                (None, None) => {
                    let best = self.scores(game).into_iter().map(|(_, score)| score).max().unwrap();
                    *self.0.entry(board).or_insert(best)
                }
            };
            game.undo().unwrap();
            (cell, -reply + reply.signum())
        };
        cells.iter().map(score).collect()
    }
}

fn value(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

fn analyze(record: &Record, time: Duration, scope: Scope) -> Analysis {
    StandardComputer.analyze(&Question::about(&view(record), time).unwrap(), scope).unwrap()
}

/// The analysis must be exact, and `levels` must play a quickest win, a draw or a slowest loss.
fn check(minimax: &mut Minimax, record: &Record, levels: &[Level], time: Duration) {
    let scores = minimax.scores(&mut StandardEngine.start(record).unwrap());
    let best = scores.iter().map(|&(_, score)| score).max().unwrap();
    let analysis = analyze(record, AMPLE, Scope::EachMove);
    let values: Vec<_> = scores.iter().map(|&(cell, score)| (cell, value(score))).collect();
    assert_eq!((analysis.value, &analysis.cells), (value(best), &values), "{record:?}");
    assert!(scores.contains(&(analysis.best, best)), "{analysis:?} in {record:?}");
    if let Reason::WinsIn(moves) = analysis.reason {
        assert_eq!(2 * moves as i32 - 1, WON - best, "{record:?}");
    }
    for &level in levels {
        let cell =
            StandardComputer.choose(&Question::about(&view(record), time).unwrap(), level).unwrap();
        assert!(scores.contains(&(cell, best)), "{level:?} plays {cell} in {record:?}");
    }
}

#[test]
fn all_3x3_positions_are_played_perfectly_even_with_no_time() {
    let (mut seen, mut open, mut minimax) =
        (HashMap::new(), vec![Record::default()], Minimax::default());
    let levels = [Level::Hard, Level::Eight, Level::Nine, Level::Best];
    while let Some(record) = open.pop() {
        let view = view(&record);
        if view.status().to_move().is_some() && seen.insert(view.board().clone(), ()).is_none() {
            check(&mut minimax, &record, &levels, Duration::ZERO);
            open.extend(view.legal_cells().iter().map(|cell| record.clone().then(cell)));
        }
    }
    assert_eq!(seen.len(), 4_520);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn other_small_boards_agree_with_minimax(
        (columns, rows) in prop_oneof![(2..=5_usize, 3..=5_usize), (5..=14_usize, Just(1)), (5..=8_usize, Just(2))],
        in_a_row in 2..=4_usize,
        exact: bool,
        free in 5..=10_usize,
        seed: u64,
    ) {
        let rules = rules(columns, rows, in_a_row.min(columns.max(rows))).with_exact(exact);
        let mut games = (0..20).map(|n| random_game(rules, (columns * rows).saturating_sub(free), seed ^ n));
        let record = games.find(|record| view(record).status().to_move().is_some());
        prop_assume!(record.is_some());
        check(&mut Minimax::default(), &record.unwrap(), &[Level::Best], AMPLE);
    }
}

#[test]
fn the_known_values_are_proved_from_the_empty_board() {
    for (columns, rows, in_a_row, value) in [
        (3, 3, 3, Value::Draw),
        (4, 3, 3, Value::Win),
        (4, 4, 3, Value::Win),
        (4, 4, 4, Value::Draw),
        (6, 4, 4, Value::Draw),
        (5, 5, 4, Value::Draw),
        (6, 5, 4, Value::Win),
        (6, 6, 5, Value::Draw),
    ] {
        let empty = Record::new(rules(columns, rows, in_a_row));
        assert_eq!(analyze(&empty, AMPLE, Scope::BestMove).value, value, "{}", empty.rules());
    }
}

#[test]
fn what_is_not_proved_is_unknown() {
    let analysis = analyze(&record(rules(15, 15, 5), "h8"), Duration::ZERO, Scope::EachMove);
    assert_eq!((analysis.value, analysis.reason), (Value::Unknown, Reason::Promising));
    assert_eq!(analysis.cells.len(), 224);
    assert!(analysis.cells.iter().all(|&(_, value)| value == Value::Unknown));
}

#[test]
fn hints_give_their_reasons() {
    let (classic, five) = (Rules::default(), rules(15, 15, 5));
    for (rules, moves, value, reason, cells) in [
        (classic, "a1 a2 b1 b2", Value::Win, Reason::Wins, "c1"),
        (classic, "a1 b2 b1", Value::Draw, Reason::Blocks, "c1"),
        (classic, "a1 b2 c3 a3", Value::Win, Reason::Blocks, "c1"),
        (classic, "b2 b1 a1 c3", Value::Win, Reason::Fork, "a2 a3"),
        (classic, "b2", Value::Draw, Reason::HoldsDraw, "a1 a3 c1 c3"),
        (five, "h8 a1 i8 a15 j8 o1", Value::Win, Reason::Fork, "g8 k8"),
        (five, "h8 a1 i8 a15 j9 o1 j10 o15", Value::Win, Reason::WinsIn(3), "j8"),
        (five, "h8 a1 i8 a15 j8 o1 k8", Value::Loss, Reason::Blocks, "g8 l8"),
        // Six in a row would not win, so X has to block instead.
        (
            five.with_exact(true),
            "c8 a1 d8 a2 e8 a3 g8 o1 h8 a4",
            Value::Unknown,
            Reason::Blocks,
            "a5",
        ),
    ] {
        let time = if value == Value::Unknown { Duration::ZERO } else { AMPLE };
        let analysis = analyze(&record(rules, moves), time, Scope::BestMove);
        assert_eq!((analysis.value, analysis.reason), (value, reason), "{moves}");
        assert!(Cell::parse_list(cells).unwrap().contains(&analysis.best), "{moves}: {analysis:?}");
    }
}

/// Too large for minimax: a claimed win or loss must come about against a searching defender.
#[test]
fn values_claimed_on_large_boards_come_true() {
    let mut claims = HashMap::new();
    for seed in 0..180 {
        let small = random_game(rules(9, 9, 5), 20 + seed % 20, seed as u64);
        let moves = small.moves().iter().map(|cell| cell.offset(2, 2).unwrap());
        let mut record = Record::new(rules(13, 13, 5).with_exact(seed % 3 == 0)).with_moves(moves);
        let Some(mover) = view(&record).status().to_move() else { continue };
        let analysis = analyze(&record, Duration::ZERO, Scope::BestMove);
        let (winner, limit) = match (analysis.value, analysis.reason) {
            (Value::Win, Reason::WinsIn(moves)) => (mover, record.moves().len() + 2 * moves - 1),
            (Value::Loss, _) => (mover.opponent(), usize::MAX),
            _ => continue,
        };
        while let Some(question) = Question::about(&view(&record), AMPLE) {
            let level = if question.to_move == winner { Level::Best } else { Level::Hard };
            record = record.then(StandardComputer.choose(&question, level).unwrap());
        }
        assert_eq!(view(&record).status().outcome().unwrap().winner(), Some(winner), "{seed}");
        assert!(record.moves().len() <= limit, "{seed}");
        *claims.entry(analysis.value).or_insert(0) += 1;
    }
    assert!(claims[&Value::Win] >= 10 && claims[&Value::Loss] >= 5, "{claims:?}");
}
