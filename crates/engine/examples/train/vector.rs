//! Arithmetic on rows of 32 numbers. The compiler's own vector code for it takes four times as long.

use std::ops::{Add, Mul};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use tictactoe_engine::tuning::{UNITS, WIDTH};

/// The values of a layer, or one player's features.
pub(crate) type Vector = [f32; 32];
const _: () = assert!(UNITS == 32 && WIDTH == 32);

/// A [`Vector`] in the processor's registers.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd>(f32x16<S>, f32x16<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(crate) fn of(simd: S, vector: &Vector) -> Self {
        Self(f32x16::from_slice(simd, &vector[..16]), f32x16::from_slice(simd, &vector[16..]))
    }

    #[inline(always)]
    pub(crate) fn vector(self) -> Vector {
        bytemuck::cast([self.0.to_array(), self.1.to_array()])
    }

    #[inline(always)]
    pub(crate) fn add_to(self, sum: &mut Vector) {
        *sum = (self + Self::of(self.0.simd, sum)).vector();
    }

    /// With 0 wherever `values` is not positive.
    #[inline(always)]
    pub(crate) fn where_positive(self, values: Self) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        Self(
            values.0.simd_gt(zero).select(self.0, zero),
            values.1.simd_gt(zero).select(self.1, zero),
        )
    }

    #[inline(always)]
    pub(crate) fn positive(self) -> Self {
        Self(self.0.max(0.0), self.1.max(0.0))
    }

    #[inline(always)]
    pub(crate) fn sum(self) -> f32 {
        (self.0 + self.1).reduce_sum()
    }
}

impl<S: Simd> Add for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<S: Simd> Mul for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1)
    }
}

impl<S: Simd> Mul<f32> for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

#[inline(always)]
pub(crate) fn add(sum: &mut Vector, other: &Vector) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
}
