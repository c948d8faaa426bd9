//! Compares the chances of `analyze` with the results of self-play on 15x15, and says which scale of
//! the curve would fit them best. Check a new scale with another seed.
//!
//! `cargo run --release -p tictactoe-engine --example fit_chance -- GAMES MILLISECONDS SEED`

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::{Cell, Computer, Engine, Question, Record, Rules, Scope, Size, Value};
use tictactoe_engine::{StandardComputer, StandardEngine};

/// A position that was not proved. Both figures are percentages, for the player to move.
struct Sample {
    chance: f64,
    score: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [games, milliseconds, seed] = &words[..] else {
        return Err("give GAMES, MILLISECONDS and SEED".into());
    };
    let time = Duration::from_millis(milliseconds.parse()?);
    let (mut rng, mut samples, mut out) = (Rng::with_seed(seed.parse()?), Vec::new(), io::stdout());
    for _ in 0..games.parse::<usize>()? {
        samples.extend(play(time, &mut rng)?);
    }
    for band in (0..100).step_by(10).map(|low| f64::from(low)..f64::from(low + 10)) {
        let within = samples.iter().filter(|sample| band.contains(&sample.chance));
        let count = within.clone().count();
        let mean = |part: fn(&Sample) -> f64| within.clone().map(part).sum::<f64>() / count as f64;
        let (chance, score) = (mean(|sample| sample.chance), mean(|sample| sample.score));
        writeln!(out, "{band:?}: {count} positions, chance {chance:.0}, score {score:.0}")?;
    }
    Ok(writeln!(out, "multiply SCALE in chance.rs by {:.2}", best_factor(&samples))?)
}

/// One game, from two to six random marks near the middle.
fn play(time: Duration, rng: &mut Rng) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut middle: Vec<Cell> = (0..81).filter_map(|i| Cell::new(3 + i % 9, 3 + i / 9)).collect();
    rng.shuffle(&mut middle);
    middle.truncate(rng.usize(2..=6));
    let mut record = Record::new(Rules::for_size(Size::new(15, 15)?)).with_moves(middle);
    let mut chances = Vec::new();
    while let Some(question) = Question::about(&StandardEngine.review(&record)?, time) {
        let analysis = StandardComputer.analyze(&question, Scope::BestMove).ok_or("no move")?;
        if analysis.value == Value::Unknown {
            chances.push((analysis.chance, question.to_move));
        }
        record = record.then(analysis.best);
    }
    let winner =
        StandardEngine.review(&record)?.status().outcome().and_then(|outcome| outcome.winner());
    let sample = |(chance, mover)| Sample {
        chance: f64::from(chance),
        score: winner.map_or(50.0, |winner| 100.0 * f64::from(winner == mover)),
    };
    Ok(chances.into_iter().map(sample).collect())
}

/// The factor with the least squared error, from a grid.
fn best_factor(samples: &[Sample]) -> f64 {
    let error = |factor: f64| -> f64 {
        let rescaled = |chance: f64| 100.0 / (1.0 + (100.0 / chance - 1.0).powf(factor.recip()));
        samples.iter().map(|sample| (rescaled(sample.chance) - sample.score).powi(2)).sum()
    };
    let grid = (25..=400).map(|percent| f64::from(percent) / 100.0);
    grid.min_by(|&one, &other| error(one).total_cmp(&error(other))).unwrap_or(1.0)
}
