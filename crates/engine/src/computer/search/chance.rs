//! From a score to an expected result. The `fit_chance` example prints these numbers.

use tictactoe_domain::Chance;

use super::score::Score;

/// The score that gives an even chance, and the score that multiplies the odds by e.
const EVEN: f32 = 0.0;
const SCALE: f32 = 350.0;
/// A score short of a forced win is never taken for more than this.
const MOST: f32 = 97.0;

pub(crate) fn chance(score: Score) -> Chance {
    let percent = 100.0 / (1.0 + ((EVEN - score.points() as f32) / SCALE).exp());
    Chance::estimate(
        if score.is_decided() { percent } else { percent.clamp(100.0 - MOST, MOST) }.round() as u8,
    )
}
