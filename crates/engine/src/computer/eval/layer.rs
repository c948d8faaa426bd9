//! A fully connected layer. It is in whole numbers, so vectors of every width give the same results.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// How many inputs each layer has.
pub(crate) const INPUTS: usize = 32;
/// What 1 is in a weight, and in a layer's inputs and outputs, as a power of two.
pub(crate) const WEIGHT_BITS: u32 = 11;
pub(super) const VALUE_BITS: u32 = 8;

/// It has 32 outputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Layer {
    /// For each pair of inputs and each half of the outputs, the pair's two weights for each output.
    weights: [[[i16; 32]; 2]; INPUTS / 2],
    bias: [[i32; 16]; 2],
}

impl Layer {
    /// How many numbers a layer takes in the file: a row of weights for each input, and a row of biases.
    pub(super) const NUMBERS: usize = (INPUTS + 1) * 32;

    pub(super) fn read(numbers: &mut impl FnMut() -> i16) -> Self {
        let rows: [[i16; 32]; INPUTS + 1] = from_fn(|_| from_fn(|_| numbers()));
        Self {
            weights: from_fn(|pair| {
                from_fn(|half| from_fn(|at| rows[2 * pair + at % 2][16 * half + at / 2]))
            }),
            bias: from_fn(|half| {
                from_fn(|at| i32::from(rows[INPUTS][16 * half + at]) << VALUE_BITS)
            }),
        }
    }

    /// The outputs, in which 1 is two to the power of `bits`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: i16x32<S>, bits: u32) -> i16x32<S> {
        let [low, high] = &self.bias;
        let (mut low, mut high) =
            (i32x16::load_array_ref(simd, low), i32x16::load_array_ref(simd, high));
        for (&pair, [for_low, for_high]) in
            inputs.bitcast::<i32x16<S>>().as_array().iter().zip(&self.weights)
        {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(i16x32::load_array_ref(simd, for_low));
            high += pair.pairwise_dot_product(i16x32::load_array_ref(simd, for_high));
        }
        let excess = WEIGHT_BITS + VALUE_BITS - bits;
        let half = 1 << (excess - 1);
        ((low + half) >> excess).saturating_narrow((high + half) >> excess)
    }
}
