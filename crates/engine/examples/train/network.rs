//! The whole network in floating point: its losses, and their gradient.

use fearless_simd::{Level, Simd, dispatch};
use tictactoe_engine::tuning::{HEADS, POOL, WIDTH};

use crate::head::Head;
use crate::samples::{PATTERNS, Sample};
use crate::vector::{Lanes, Vector};

/// The weight of the move's loss beside the score's.
const MOVE_WEIGHT: f32 = 0.12;

/// A vector for the player to move, and one for the other.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [Vector; 2]);

impl Row {
    #[inline(always)]
    fn lanes<S: Simd>(&self, simd: S) -> [Lanes<S>; 2] {
        [Lanes::of(simd, &self.0[0]), Lanes::of(simd, &self.0[1])]
    }
}

const ZERO: Row = Row([[0.0; WIDTH]; 2]);

/// The weights, or a figure for each of them.
pub(crate) struct Network {
    /// By pattern.
    pub(crate) rows: Vec<Row>,
    pub(crate) heads: Vec<Head>,
}

impl Network {
    pub(crate) fn zero() -> Self {
        Self { rows: vec![ZERO; PATTERNS.len()], heads: vec![Head::ZERO; HEADS] }
    }

    /// The gradient for `samples`, and the mean cross-entropies of their scores and their best moves.
    pub(crate) fn gradient(&self, samples: &[Sample]) -> (Self, [f32; 2]) {
        let (mut gradient, mut losses, mut cells) = (Self::zero(), [0.0; 2], Vec::new());
        dispatch!(Level::new(), simd => for sample in samples {
            self.add_gradient(simd, sample, &mut cells, &mut gradient, &mut losses);
        });
        (gradient, losses.map(|loss| (loss / samples.len() as f64) as f32))
    }

    #[inline(always)]
    fn add_gradient<S: Simd>(
        &self,
        simd: S,
        sample: &Sample,
        cells: &mut Vec<Row>,
        gradient: &mut Self,
        losses: &mut [f64; 2],
    ) {
        let head = &self.heads[sample.head];
        let pass = head.forward(simd, self.pool(simd, sample, cells));
        let (chance, target) =
            (1.0 / (1.0 + (-pass.log_odds.clamp(-15.0, 15.0)).exp()), sample.chance);
        losses[0] -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());

        let (policy, mut by_priority) = (Row(pass.policy).lanes(simd), vec![0.0; cells.len()]);
        let mut by_policy = ZERO.lanes(simd);
        if let Some(best) = sample.best {
            for (priority, cell) in by_priority.iter_mut().zip(&cells[..sample.moves]) {
                let [mine, theirs] = cell.lanes(simd);
                *priority = (mine * policy[0] + theirs * policy[1]).sum();
            }
            losses[1] += into_slopes(&mut by_priority[..sample.moves], best);
            for (&slope, cell) in by_priority.iter().zip(&cells[..sample.moves]) {
                let [mine, theirs] = cell.lanes(simd);
                by_policy = [by_policy[0] + mine * slope, by_policy[1] + theirs * slope];
            }
        }

        let by_pool = head.backward(
            simd,
            &pass,
            chance - target,
            by_policy,
            &mut gradient.heads[sample.head],
        );
        let by_square =
            Row(bytemuck::cast(by_pool.map(|slope| [2.0 * slope / POOL; 2]))).lanes(simd);
        for ((patterns, cell), by_priority) in sample.cells.iter().zip(&*cells).zip(by_priority) {
            for (side, features) in cell.lanes(simd).into_iter().enumerate() {
                let slope = (features * by_square[side] + policy[side] * by_priority)
                    .where_positive(features);
                for &pattern in patterns {
                    slope.add_to(&mut gradient.rows[usize::from(pattern)].0[side]);
                }
            }
        }
    }

    /// It leaves each cell's features in `cells`.
    #[inline(always)]
    fn pool<S: Simd>(&self, simd: S, sample: &Sample, cells: &mut Vec<Row>) -> Vector {
        let mut squares = ZERO.lanes(simd);
        cells.clear();
        for patterns in &sample.cells {
            let mut sums = ZERO.lanes(simd);
            for &pattern in patterns {
                let [mine, theirs] = self.rows[usize::from(pattern)].lanes(simd);
                sums = [sums[0] + mine, sums[1] + theirs];
            }
            let [mine, theirs] = [sums[0].positive(), sums[1].positive()];
            squares = [squares[0] + mine * mine, squares[1] + theirs * theirs];
            cells.push(Row([mine.vector(), theirs.vector()]));
        }
        let pairs: [[f32; 2]; WIDTH] = bytemuck::cast([squares[0].vector(), squares[1].vector()]);
        pairs.map(|[one, other]| (one + other) / POOL)
    }
}

/// Turns each move's priority into the slope of the `best` move's softmax loss by it, and gives that loss.
fn into_slopes(figures: &mut [f32], best: usize) -> f64 {
    let top = figures.iter().copied().fold(f32::MIN, f32::max);
    figures.iter_mut().for_each(|priority| *priority = (*priority - top).max(-20.0).exp());
    let total: f32 = figures.iter().sum();
    let loss = -(figures[best] / total).ln();
    figures.iter_mut().for_each(|odds| *odds *= MOVE_WEIGHT / total);
    figures[best] -= MOVE_WEIGHT;
    loss.into()
}
