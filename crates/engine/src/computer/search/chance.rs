//! From a score to an expected result. The `fit_chance` example fits the curve.

use tictactoe_domain::Chance;

use super::score::Score;

/// The score that multiplies the odds by e.
const SCALE: f32 = 290.0;
/// A score short of a forced win is never taken for more than this.
const MOST: f32 = 97.0;

pub(crate) fn chance(score: Score) -> Chance {
    let percent = 100.0 / (1.0 + (-score.points() as f32 / SCALE).exp());
    Chance::estimate(
        if score.is_decided() { percent } else { percent.clamp(100.0 - MOST, MOST) }.round() as u8,
    )
}
