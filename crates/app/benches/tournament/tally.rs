//! The score of a match, and the sequential test that can end it early.

/// The log of the odds at which the test stops: it is wrong one time in twenty, either way.
const DECISIVE: f64 = 2.94;
/// With fewer pairs than this the spread is not yet known.
const FEWEST_PAIRS: usize = 20;

/// The first brain's mean score in each pair of games. The two games of an opening are not
/// independent, but the pairs are.
#[derive(Default)]
pub(crate) struct Tally(pub(crate) Vec<f64>);

impl Tally {
    fn mean_and_variance(&self) -> (f64, f64) {
        let count = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / count;
        (mean, (self.0.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count).max(0.01))
    }

    /// Whether the first brain is `elo` stronger rather than level, once the generalized sequential
    /// probability ratio test can tell.
    pub(crate) fn verdict(&self, elo: f64) -> Option<bool> {
        let ((mean, variance), better) =
            (self.mean_and_variance(), 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let ratio =
            self.0.len() as f64 * (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance);
        (self.0.len() >= FEWEST_PAIRS && ratio.abs() >= DECISIVE).then_some(ratio > 0.0)
    }

    /// The score and the Elo difference, each with its 95% interval.
    pub(crate) fn summary(&self) -> String {
        let (mean, variance) = self.mean_and_variance();
        let margin = 1.96 * (variance / self.0.len() as f64).sqrt();
        let [low, elo, high] = [mean - margin, mean, mean + margin].map(|score| {
            let score = score.clamp(0.001, 0.999);
            400.0 * (score / (1.0 - score)).log10()
        });
        format!(
            "{:.1}% ± {:.1}, or {elo:+.0} Elo ({low:+.0} to {high:+.0})",
            100.0 * mean,
            100.0 * margin
        )
    }
}
