//! Fits the network to the games that the `self_play` example prints, and writes
//! `src/computer/eval/weights.bin` to standard output. It starts from random weights.
//! Keep the result only if a match confirms it.
//!
//! `cargo run --release -p tictactoe-engine --features tuning --example train -- EPOCHS RATE < GAMES > WEIGHTS`

mod head;
mod model;
mod network;
mod samples;
mod vector;

use std::error::Error;
use std::io::{self, Write};

use fastrand::Rng;

use self::model::Model;

const BATCH: usize = 2048;
/// The rate rises over so many batches at first, while the means of the gradient are still poor.
const WARM_UP: f32 = 200.0;
/// One game in so many is kept back, to show whether the fit holds beyond its own games.
const KEPT_BACK: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [epochs, rate] = &words[..] else { return Err("give EPOCHS and RATE".into()) };
    let (epochs, rate): (usize, f32) = (epochs.parse()?, rate.parse()?);
    let mut rng = Rng::with_seed(1);
    let mut model = Model::new(&mut rng);
    let (mut fitted, mut kept_back) = (Vec::new(), Vec::new());
    for (number, line) in io::stdin().lines().enumerate() {
        let samples =
            samples::of_game(&line?).map_err(|cause| format!("line {}: {cause}", number + 1))?;
        if number % KEPT_BACK == 0 { &mut kept_back } else { &mut fitted }.extend(samples);
    }
    for epoch in 0..epochs {
        rng.shuffle(&mut fitted);
        let batches = fitted.len().div_ceil(BATCH);
        for (number, batch) in fitted.chunks(BATCH).enumerate() {
            let done = (epoch * batches + number) as f32;
            model.learn(
                batch,
                rate * (1.0 - done / (epochs * batches) as f32) * (done / WARM_UP).min(1.0),
            );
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
