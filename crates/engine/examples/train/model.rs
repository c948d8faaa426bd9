//! The network in floating point, its gradients, and the Adam optimizer.

use std::array::from_fn;

use fastrand::Rng;
use tictactoe_engine::tuning::{HIDDEN, POOL, UNITS, WIDTH};

use crate::samples::{PATTERNS, Sample};

const BOTH: usize = 2 * WIDTH;
/// The weight of the move's loss beside the score's.
const MOVE_WEIGHT: f32 = 0.15;
/// Rare patterns are pulled toward where they began: at first, the vector of their shapes.
const DECAY: f32 = 0.15;

type Vector = [f32; BOTH];

/// The weights, or a figure for each of them.
#[derive(Clone)]
struct Weights {
    /// A pattern's vector is its own part and that of its shapes together.
    patterns: Vec<[f32; WIDTH]>,
    policy: Vector,
    hidden: [[f32; HIDDEN]; BOTH],
    bias: [f32; HIDDEN],
    output: [f32; HIDDEN],
}

impl Weights {
    fn zero() -> Self {
        let patterns = vec![[0.0; WIDTH]; PATTERNS.len()];
        Self {
            patterns,
            policy: [0.0; BOTH],
            hidden: [[0.0; HIDDEN]; BOTH],
            bias: [0.0; HIDDEN],
            output: [0.0; HIDDEN],
        }
    }

    /// In the order of the file.
    fn parts(&mut self) -> [&mut [f32]; 5] {
        [
            self.patterns.as_flattened_mut(),
            &mut self.policy,
            self.hidden.as_flattened_mut(),
            &mut self.bias,
            &mut self.output,
        ]
    }

    /// The entries of `patterns` that make up the vector of `pattern`. No mark in reach has none.
    fn sources(pattern: usize) -> impl Iterator<Item = usize> {
        let shapes = usize::from(PATTERNS[pattern][1]);
        [pattern, if shapes == pattern { 0 } else { shapes }]
            .into_iter()
            .filter(|&source| source != 0)
    }

    fn vector(&self, pattern: usize) -> [f32; WIDTH] {
        Self::sources(pattern)
            .fold([0.0; WIDTH], |sum, source| from_fn(|at| sum[at] + self.patterns[source][at]))
    }

    /// Each pattern's vector for the player to move, and for the other.
    fn rows(&self) -> Vec<Vector> {
        let vectors: Vec<_> = (0..PATTERNS.len()).map(|pattern| self.vector(pattern)).collect();
        let row = |(own, &[swapped, _]): (&[f32; WIDTH], &[u16; 2])| {
            let mut row = [0.0; BOTH];
            row[..WIDTH].copy_from_slice(own);
            row[WIDTH..].copy_from_slice(&vectors[usize::from(swapped)]);
            row
        };
        vectors.iter().zip(&*PATTERNS).map(row).collect()
    }
}

pub(crate) struct Model {
    weights: Weights,
    first_patterns: Vec<[f32; WIDTH]>,
    /// Adam's running means of the gradient and of its square.
    means: [Weights; 2],
}

impl Model {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        let mut weights = Weights::zero();
        weights.parts().into_iter().flatten().for_each(|weight| *weight = 0.4 * (rng.f32() - 0.5));
        for (pattern, own) in weights.patterns.iter_mut().enumerate() {
            *own = if Weights::sources(pattern).count() == 1 { *own } else { [0.0; WIDTH] };
        }
        Self::from_weights(weights)
    }

    /// Goes on from a [`file`](Self::file). `None` if it has another length.
    pub(crate) fn read(file: &[u8]) -> Option<Self> {
        let mut numbers = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut weights = Weights::zero();
        for (part, unit) in weights.parts().into_iter().zip(UNITS) {
            for weight in part {
                *weight = f32::from(numbers.next()?) / unit;
            }
        }
        let whole = weights.patterns.clone();
        for (pattern, own) in weights.patterns.iter_mut().enumerate() {
            Weights::sources(pattern).skip(1).for_each(|shapes| add(own, &whole[shapes], -1.0));
        }
        numbers.next().is_none().then(|| Self::from_weights(weights))
    }

    fn from_weights(weights: Weights) -> Self {
        let first_patterns = weights.patterns.clone();
        Self { weights, first_patterns, means: [Weights::zero(), Weights::zero()] }
    }

    /// The mean losses of the score and of the move.
    pub(crate) fn losses(&self, samples: &[Sample]) -> [f32; 2] {
        self.gradient(samples).1
    }

    pub(crate) fn learn(&mut self, batch: &[Sample], rate: f32) {
        let (mut gradient, _) = self.gradient(batch);
        let [means, squares] = &mut self.means;
        let parts = self
            .weights
            .parts()
            .into_iter()
            .zip(gradient.parts())
            .zip(means.parts())
            .zip(squares.parts());
        for (((weights, slopes), means), squares) in parts {
            for (((weight, slope), mean), square) in
                weights.iter_mut().zip(slopes).zip(means).zip(squares)
            {
                // The small constants keep the means clear of the slow numbers next to zero.
                *mean += 0.1 * (*slope + 1e-12 - *mean);
                *square += 0.005 * (*slope * *slope + 1e-12 - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-3);
            }
        }
        for (pattern, own) in self.weights.patterns.iter_mut().enumerate() {
            if Weights::sources(pattern).count() == 2 {
                let first = &self.first_patterns[pattern];
                *own = from_fn(|at| own[at] + DECAY * rate * (first[at] - own[at]));
            }
        }
    }

    fn gradient(&self, samples: &[Sample]) -> (Weights, [f32; 2]) {
        let (rows, mut gradient) = (self.weights.rows(), Weights::zero());
        let (mut row_slopes, mut losses, mut features) =
            (vec![[0.0; BOTH]; rows.len()], [0.0; 2], Vec::new());
        for sample in samples {
            features.clear();
            features.extend(sample.cells.iter().map(|patterns| -> Vector {
                let [a, b, c, d] = patterns.map(|pattern| &rows[usize::from(pattern)]);
                from_fn(|at| (a[at] + b[at] + c[at] + d[at]).max(0.0))
            }));
            let pool_slope =
                self.score_slope(&features, sample.chance, &mut gradient, &mut losses[0]);
            let move_slopes =
                self.move_slopes(&features[..sample.moves], sample.best, &mut losses[1]);
            let move_slopes = move_slopes.into_iter().chain(std::iter::repeat(0.0));
            let (policy, mut policy_slope) = (self.weights.policy, gradient.policy);
            for ((patterns, cell), move_slope) in
                sample.cells.iter().zip(&features).zip(move_slopes)
            {
                add(&mut policy_slope, cell, move_slope);
                let slope: Vector = from_fn(|at| {
                    if cell[at] > 0.0 { pool_slope[at] + move_slope * policy[at] } else { 0.0 }
                });
                for &pattern in patterns.iter().filter(|&&pattern| pattern != 0) {
                    add(&mut row_slopes[usize::from(pattern)], &slope, 1.0);
                }
            }
            gradient.policy = policy_slope;
        }
        for (pattern, slopes) in row_slopes.iter().enumerate() {
            let halves =
                [pattern, PATTERNS[pattern][0].into()].into_iter().zip(slopes.as_chunks().0);
            for (pattern, half) in halves {
                Weights::sources(pattern)
                    .for_each(|source| add(&mut gradient.patterns[source], half, 1.0));
            }
        }
        (gradient, losses.map(|loss| loss / samples.len() as f32))
    }

    /// The slope of the score's cross-entropy by any one cell's features.
    fn score_slope(
        &self,
        features: &[Vector],
        target: f32,
        gradient: &mut Weights,
        loss: &mut f32,
    ) -> Vector {
        let Weights { hidden, bias, output, .. } = &self.weights;
        let (mut pool, mut units) = ([0.0; BOTH], *bias);
        features.iter().for_each(|cell| add(&mut pool, cell, 1.0 / POOL));
        hidden.iter().zip(pool).for_each(|(weights, input)| add(&mut units, weights, input));
        let units = units.map(|unit| unit.max(0.0));
        let chance = 1.0 / (1.0 + (-dot(&units, output).clamp(-15.0, 15.0)).exp());
        *loss -= target * chance.ln() + (1.0 - target) * (1.0 - chance).ln();

        let unit_slopes: [f32; HIDDEN] =
            from_fn(|at| if units[at] > 0.0 { (chance - target) * output[at] } else { 0.0 });
        add(&mut gradient.output, &units, chance - target);
        add(&mut gradient.bias, &unit_slopes, 1.0);
        gradient
            .hidden
            .iter_mut()
            .zip(pool)
            .for_each(|(slopes, input)| add(slopes, &unit_slopes, input));
        from_fn(|at| dot(&hidden[at], &unit_slopes) / POOL)
    }

    /// The slope of the best move's softmax loss by each move's priority.
    fn move_slopes(&self, moves: &[Vector], best: Option<usize>, loss: &mut f32) -> Vec<f32> {
        let Some(best) = best else { return Vec::new() };
        let priorities: Vec<f32> =
            moves.iter().map(|cell| dot(cell, &self.weights.policy)).collect();
        let top = priorities.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> =
            priorities.iter().map(|priority| (priority - top).max(-20.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        *loss -= (odds[best] / total).ln();
        (0..moves.len())
            .map(|at| MOVE_WEIGHT * (odds[at] / total - f32::from(at == best)))
            .collect()
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        let patterns = (0..PATTERNS.len()).map(|pattern| self.weights.vector(pattern)).collect();
        let mut weights = Weights { patterns, ..self.weights.clone() };
        let parts = weights.parts().into_iter().zip(UNITS);
        let numbers = parts
            .flat_map(|(part, unit)| part.iter().map(move |weight| (weight * unit).round() as i16));
        numbers.flat_map(i16::to_le_bytes).collect()
    }
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], other: &[f32; N], times: f32) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += times * other);
}

/// It sums in eight lanes, which the compiler may not do by itself.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let lanes = one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0);
    lanes.fold([0.0; 8], |sum, (a, b)| from_fn(|at| sum[at] + a[at] * b[at])).iter().sum()
}
