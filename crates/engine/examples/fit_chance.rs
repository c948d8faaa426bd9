//! Fits the curve from the search's score to a chance, or checks the one in use, by self-play on
//! 15x15. The two use different games.
//!
//! `cargo run --release -p tictactoe-engine --features tuning --example fit_chance -- fit|check GAMES MILLISECONDS`

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::{Cell, Computer, Engine, Question, Record, Rules, Scope, Size, Value};
use tictactoe_engine::tuning::search_score;
use tictactoe_engine::{StandardComputer, StandardEngine};

/// A figure for a position, and the score from 0 to 1 that its player to move went on to get.
type Sample = (f64, f64);

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [task, games, milliseconds] = &words[..] else {
        return Err("give fit or check, GAMES and MILLISECONDS".into());
    };
    let (games, time, mut out) =
        (games.parse()?, Duration::from_millis(milliseconds.parse()?), io::stdout());
    if task == "fit" {
        let think = |question: &Question| {
            search_score(question).map(|(cell, score)| (cell, score.map(f64::from)))
        };
        let (even, scale) = fit(&self_play(games, time, 1, think)?);
        return Ok(writeln!(out, "const EVEN: f32 = {even:.1};\nconst SCALE: f32 = {scale:.1};")?);
    }
    let think = |question: &Question| {
        let analysis = StandardComputer.analyze(question, Scope::BestMove)?;
        Some((analysis.best, (analysis.value == Value::Unknown).then(|| analysis.chance.into())))
    };
    let samples = self_play(games, time, 2, think)?;
    for band in (0..100).step_by(10).map(|low| f64::from(low)..f64::from(low + 10)) {
        let within: Vec<&Sample> =
            samples.iter().filter(|(chance, _)| band.contains(chance)).collect();
        let mean = |part: fn(&Sample) -> f64| {
            within.iter().copied().map(part).sum::<f64>() / within.len() as f64
        };
        let (chance, score) = (mean(|sample| sample.0), 100.0 * mean(|sample| sample.1));
        writeln!(
            out,
            "{band:?}: {} positions, chance {chance:.0}, score {score:.0}",
            within.len()
        )?;
    }
    Ok(())
}

/// Games from two to six random marks near the middle, in which `think` gives each move and its figure.
fn self_play(
    games: usize,
    time: Duration,
    seed: u64,
    think: impl Fn(&Question) -> Option<(Cell, Option<f64>)>,
) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (rules, mut rng, mut samples) =
        (Rules::for_size(Size::new(15, 15)?), Rng::with_seed(seed), Vec::new());
    for _ in 0..games {
        let mut middle: Vec<Cell> =
            (0..81).filter_map(|i| Cell::new(3 + i % 9, 3 + i / 9)).collect();
        rng.shuffle(&mut middle);
        let (mut record, mut figures) =
            (Record::new(rules).with_moves(middle.into_iter().take(rng.usize(2..=6))), Vec::new());
        while let Some(question) = Question::about(&StandardEngine.review(&record)?, time) {
            let (cell, figure) = think(&question).ok_or("no move")?;
            figures.extend(figure.map(|figure| (figure, question.to_move)));
            record = record.then(cell);
        }
        let winner =
            StandardEngine.review(&record)?.status().outcome().and_then(|outcome| outcome.winner());
        samples.extend(figures.into_iter().map(|(figure, mover)| {
            (figure, winner.map_or(0.5, |winner| f64::from(winner == mover)))
        }));
    }
    Ok(samples)
}

/// The even score and the scale with the least squared error, from a grid.
fn fit(samples: &[Sample]) -> (f64, f64) {
    let error = |(even, scale): (f64, f64)| -> f64 {
        samples
            .iter()
            .map(|(score, result)| (1.0 / (1.0 + ((even - score) / scale).exp()) - result).powi(2))
            .sum()
    };
    let grid = (-20..=20)
        .flat_map(|even| (5..=100).map(move |scale| (f64::from(even * 10), f64::from(scale * 10))));
    grid.map(|curve| (error(curve), curve))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, curve)| curve)
        .unwrap_or_default()
}
