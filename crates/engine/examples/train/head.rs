//! A head of the network in floating point, and its gradient.

use fearless_simd::Simd;
use tictactoe_engine::tuning::UNITS;

use crate::vector::{Lanes, Vector, add};

/// A row of weights for each input, and a row of biases.
type Layer = [Vector; UNITS + 1];

/// The weights, or a figure for each of them.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Head {
    hidden: Layer,
    second: Layer,
    policy: [Layer; 2],
    output: Vector,
}

/// What a head makes of one position.
pub(crate) struct Pass {
    pool: Vector,
    hidden: Vector,
    second: Vector,
    pub(crate) log_odds: f32,
    /// The weights of a cell's features in its priority.
    pub(crate) policy: [Vector; 2],
}

impl Head {
    pub(crate) const ZERO: Self = {
        let layer = [[0.0; UNITS]; UNITS + 1];
        Self { hidden: layer, second: layer, policy: [layer; 2], output: [0.0; UNITS] }
    };

    /// At first the policy is the same in all positions.
    pub(crate) fn random(mut weight: impl FnMut() -> f32) -> Self {
        let mut head = Self::ZERO;
        head.rows().flatten().for_each(|it| *it = weight());
        head.policy.iter_mut().for_each(|layer| layer[..UNITS].fill([0.0; UNITS]));
        head
    }

    /// In the order of the file.
    pub(crate) fn rows(&mut self) -> impl Iterator<Item = &mut Vector> {
        let layers = [&mut self.hidden, &mut self.second].into_iter().chain(&mut self.policy);
        layers.flatten().chain([&mut self.output])
    }

    pub(crate) fn add(&mut self, mut other: Self) {
        self.rows().zip(other.rows()).for_each(|(row, other)| add(row, other));
    }

    #[inline(always)]
    pub(crate) fn forward<S: Simd>(&self, simd: S, pool: Vector) -> Pass {
        let hidden = forward(simd, &self.hidden, &pool).positive().vector();
        let second = forward(simd, &self.second, &hidden).positive();
        let policy = [
            forward(simd, &self.policy[0], &hidden).vector(),
            forward(simd, &self.policy[1], &hidden).vector(),
        ];
        let log_odds = (second * Lanes::of(simd, &self.output)).sum();
        Pass { pool, hidden, second: second.vector(), log_odds, policy }
    }

    /// From the loss's slopes by the outputs of `pass`: adds to `gradient`, and gives the slope by the pool.
    #[inline(always)]
    pub(crate) fn backward<S: Simd>(
        &self,
        simd: S,
        pass: &Pass,
        by_log_odds: f32,
        by_policy: [Lanes<S>; 2],
        gradient: &mut Self,
    ) -> Vector {
        let (hidden, second) = (Lanes::of(simd, &pass.hidden), Lanes::of(simd, &pass.second));
        (second * by_log_odds).add_to(&mut gradient.output);
        let by_second = (Lanes::of(simd, &self.output) * by_log_odds).where_positive(second);
        let mut by_hidden =
            backward(simd, &self.second, &pass.hidden, by_second, &mut gradient.second);
        for ((layer, slope), gradient) in
            self.policy.iter().zip(by_policy).zip(&mut gradient.policy)
        {
            by_hidden = by_hidden + backward(simd, layer, &pass.hidden, slope, gradient);
        }
        backward(
            simd,
            &self.hidden,
            &pass.pool,
            by_hidden.where_positive(hidden),
            &mut gradient.hidden,
        )
        .vector()
    }
}

#[inline(always)]
fn forward<S: Simd>(simd: S, layer: &Layer, inputs: &Vector) -> Lanes<S> {
    let mut outputs = Lanes::of(simd, &layer[UNITS]);
    for (row, &input) in layer.iter().zip(inputs) {
        outputs = outputs + Lanes::of(simd, row) * input;
    }
    outputs
}

/// Gives the slope by the inputs.
#[inline(always)]
fn backward<S: Simd>(
    simd: S,
    layer: &Layer,
    inputs: &Vector,
    slope: Lanes<S>,
    gradient: &mut Layer,
) -> Lanes<S> {
    let mut by_inputs = [0.0; UNITS];
    for at in 0..UNITS {
        (slope * inputs[at]).add_to(&mut gradient[at]);
        by_inputs[at] = (Lanes::of(simd, &layer[at]) * slope).sum();
    }
    slope.add_to(&mut gradient[UNITS]);
    Lanes::of(simd, &by_inputs)
}
