//! Fits the search's weights to games that the computer plays against itself, and prints them as
//! the text of `src/computer/eval/weights.rs`. Keep them only if a match confirms them.
//!
//! `cargo run --release -p tictactoe-engine --features tuning --example fit_weights -- GAMES MILLISECONDS`

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::{Cell, Computer, Engine, Level, Question, Record, Rules, Size, View};
use tictactoe_engine::tuning::{PAIRS, WEAK_PAIRS, cell_pairs, shape_names};
use tictactoe_engine::{StandardComputer, StandardEngine};

/// A weight's units for odds of e to 1.
const SCALE: f32 = 200.0;
const EPOCHS: usize = 12;
/// A loser's last moves only delay the end, and teach nothing about good ones.
const HOPELESS_PLIES: usize = 12;

/// How often each weight counts: first the mover's pairs of shapes, then the opponent's.
type Features = Vec<(u8, i16)>;

/// Alternatives, and which of them came true.
struct Sample {
    alternatives: Vec<Features>,
    chosen: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [games, milliseconds] = numbers[..] else {
        return Err("give GAMES and MILLISECONDS".into());
    };
    let (rules, mut rng) = (Rules::for_size(Size::new(15, 15)?), Rng::with_seed(games));
    let (mut results, mut moves) = (Vec::new(), Vec::new());
    for _ in 0..games {
        let views = self_play(rules, Duration::from_millis(milliseconds), &mut rng)?;
        learn_from(&views, &mut results, &mut moves);
    }
    let (values, priorities) = (fit(results, &mut rng), fit(moves, &mut rng));

    let mut out = io::stdout();
    writeln!(
        out,
        "//! Printed by the `fit_weights` example, from {games} games at {milliseconds} ms a move."
    )?;
    writeln!(
        out,
        "//! Each table has a row for the stronger of two shapes, and a column for the weaker."
    )?;
    writeln!(out, "\nuse super::features::PAIRS;")?;
    let tables = [
        ("MOVING", &values[..PAIRS]),
        ("WAITING", &values[PAIRS..]),
        ("ATTACK", &priorities[..PAIRS]),
        ("DEFENCE", &priorities[PAIRS..]),
    ];
    for (name, weights) in tables {
        writeln!(out, "\n#[rustfmt::skip]\npub(super) const {name}: [i16; PAIRS] = [")?;
        for (row, shape) in shape_names().enumerate() {
            let cells = weights[row * (row + 1) / 2..][..=row].iter();
            let cells: String =
                cells.map(|weight| format!("{:>5},", (weight * SCALE).round() as i16)).collect();
            writeln!(out, "    /* {shape:<9} */{cells}")?;
        }
        writeln!(out, "];")?;
    }
    Ok(())
}

/// The views of a game, from the end of a random opening.
fn self_play(rules: Rules, time: Duration, rng: &mut Rng) -> Result<Vec<View>, Box<dyn Error>> {
    let (column, row) = (rng.usize(..9), rng.usize(..9));
    let mut patch: Vec<Cell> =
        (0..49).filter_map(|i| Cell::new(column + i % 7, row + i / 7)).collect();
    rng.shuffle(&mut patch);
    let mut record = Record::new(rules).with_moves(patch.into_iter().take(rng.usize(2..=8)));
    let mut views = vec![StandardEngine.review(&record)?];
    while let Some(mut question) = views.last().and_then(|view| Question::about(view, time)) {
        question.seed = rng.u64(..);
        record = record.then(StandardComputer.choose(&question, Level::Best).ok_or("no move")?);
        views.push(StandardEngine.review(&record)?);
    }
    Ok(views)
}

fn learn_from(views: &[View], results: &mut Vec<Sample>, moves: &mut Vec<Sample>) {
    let Some(winner) = views.last().and_then(|view| view.status().outcome()?.winner()) else {
        return;
    };
    for (ply, (view, next)) in views.iter().zip(&views[1..]).enumerate() {
        let Some(me) = view.status().to_move() else { continue };
        let Some(cells) = cell_pairs(view.board(), me) else { continue };
        let mut counts = [0; 2 * PAIRS];
        for (index, _) in cells.iter().flat_map(|(_, sides)| features(*sides)) {
            counts[usize::from(index)] += i16::from(usize::from(index) % PAIRS >= WEAK_PAIRS);
        }
        let sum = (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0);
        let sum = sum
            .map(|(index, count)| (index, if usize::from(index) < PAIRS { count } else { -count }));
        results.push(Sample {
            alternatives: vec![sum.collect(), Vec::new()],
            chosen: usize::from(me != winner),
        });

        let chosen = cells.iter().position(|&(cell, _)| Some(cell) == next.last_move());
        if let Some(chosen) = chosen.filter(|_| me == winner || ply + HOPELESS_PLIES < views.len())
        {
            moves.push(Sample {
                alternatives: cells.iter().map(|(_, sides)| features(*sides)).collect(),
                chosen,
            });
        }
    }
}

/// Pairs of dead directions count for nothing, as a taken cell must.
fn features([mine, theirs]: [[usize; 6]; 2]) -> Features {
    let indexes = mine.into_iter().chain(theirs.map(|index| PAIRS + index));
    indexes.filter(|index| index % PAIRS > 0).map(|index| (index as u8, 1)).collect()
}

/// Softmax regression by stochastic gradient descent, with a step size for each weight (AdaGrad).
fn fit(mut samples: Vec<Sample>, rng: &mut Rng) -> [f32; 2 * PAIRS] {
    let (mut weights, mut squares) = ([0.0_f32; 2 * PAIRS], [10.0_f32; 2 * PAIRS]);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut samples);
        for sample in &samples {
            let score = |features: &Features| {
                features.iter().map(|&(i, n)| weights[usize::from(i)] * f32::from(n)).sum::<f32>()
            };
            let odds: Vec<f32> =
                sample.alternatives.iter().map(|f| score(f).clamp(-40.0, 40.0).exp()).collect();
            let (total, mut gradient) = (odds.iter().sum::<f32>(), [0.0; 2 * PAIRS]);
            for (index, features) in sample.alternatives.iter().enumerate() {
                let error = odds[index] / total - f32::from(index == sample.chosen);
                features
                    .iter()
                    .for_each(|&(i, n)| gradient[usize::from(i)] += error * f32::from(n));
            }
            for ((weight, square), slope) in weights.iter_mut().zip(&mut squares).zip(gradient) {
                *square += slope * slope;
                *weight -= 0.05 * slope / square.sqrt();
            }
        }
    }
    weights
}
