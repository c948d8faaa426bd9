//! Fits the network to the games that the `self_play` example prints, and writes
//! `src/computer/eval/weights.bin` to standard output. It starts from the weights in the file START,
//! or else from random ones. Keep the result only if a match confirms it.
//!
//! `cargo run --release -p tictactoe-engine --features tuning --example train -- EPOCHS RATE [START] < GAMES > WEIGHTS`

mod model;
mod samples;

use std::error::Error;
use std::io::{self, Write};

use fastrand::Rng;

use self::model::Model;

const BATCH: usize = 512;
/// One game in so many is kept back, to show whether the fit holds beyond its own games.
const KEPT_BACK: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [epochs, rate, start @ ..] = &words[..] else { return Err("give EPOCHS and RATE".into()) };
    let (epochs, rate): (usize, f32) = (epochs.parse()?, rate.parse()?);
    let mut rng = Rng::with_seed(1);
    let mut model = match start.first() {
        Some(path) => Model::read(&std::fs::read(path)?).ok_or("START is no file of weights")?,
        None => Model::new(&mut rng),
    };
    let (mut fitted, mut kept_back) = (Vec::new(), Vec::new());
    for (number, line) in io::stdin().lines().enumerate() {
        let samples =
            samples::of_game(&line?).map_err(|cause| format!("line {}: {cause}", number + 1))?;
        if number % KEPT_BACK == 0 { &mut kept_back } else { &mut fitted }.extend(samples);
    }
    writeln!(io::stderr(), "at the start, kept back {:.4?}", model.losses(&kept_back))?;
    for epoch in 0..epochs {
        rng.shuffle(&mut fitted);
        let batches = fitted.len().div_ceil(BATCH);
        for (number, batch) in fitted.chunks(BATCH).enumerate() {
            let progress = (epoch * batches + number) as f32 / (epochs * batches) as f32;
            model.learn(batch, rate * (1.0 - progress));
        }
        let [own, other] = [&fitted[..kept_back.len().min(fitted.len())], &kept_back]
            .map(|samples| model.losses(samples));
        writeln!(
            io::stderr(),
            "{} positions; losses of score and move {own:.4?}, kept back {other:.4?}",
            fitted.len()
        )?;
    }
    Ok(io::stdout().write_all(&model.file())?)
}
