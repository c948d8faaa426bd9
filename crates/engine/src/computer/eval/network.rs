//! The network and its weights, which the `train` example writes.
//!
//! Each pattern has a short vector for each player. A free cell's features are the sum of its four
//! patterns' vectors, less any negative part. They give the cell's priority as a move, and their sum
//! over the board goes through one hidden layer to give the score.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};
use tictactoe_domain::Player;

use crate::computer::board::pattern::{PATTERNS, Pattern, relatives};

/// How many features a cell has for each player.
pub(crate) const WIDTH: usize = 16;
/// How many units the hidden layer has.
pub(crate) const HIDDEN: usize = 16;
/// What 1 is in the file, where every weight is a little-endian `i16`: for the patterns' vectors,
/// and for the rest.
pub(crate) const PATTERN_UNIT: f32 = 128.0;
/// See [`PATTERN_UNIT`].
pub(crate) const UNIT: f32 = 1024.0;
/// The sum over the board is divided by this before the hidden layer.
pub(crate) const POOL: f32 = 16.0;
/// The score, or the priority, that multiplies the odds by e.
pub(crate) const SCALE: i32 = 200;

/// The features of both players, X's first, are handled in blocks of this many.
const LANES: usize = 32;
const BLOCKS: usize = 2 * WIDTH / LANES;

/// The features of all free cells together.
pub(super) type Sum = [[i32; LANES]; BLOCKS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[i16; LANES]; BLOCKS]);

pub(super) struct Network {
    /// By pattern. There is room to spare, so that a mask can stand in for a bounds check.
    rows: Box<[Row; PATTERNS.next_power_of_two()]>,
    /// These are by the player to move, whose features the file has first.
    policy: [Row; 2],
    /// For each pair of features, their two weights for each unit.
    hidden: [[[i16; 2 * HIDDEN]; WIDTH]; 2],
    bias: [i32; HIDDEN],
    output: [i32; HIDDEN],
}

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights.bin")));

impl Network {
    fn read(file: &[u8]) -> Self {
        let mut weights = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || weights.next().unwrap_or_default();
        let vectors: Vec<[i16; WIDTH]> =
            (0..PATTERNS).map(|_| std::array::from_fn(|_| next())).collect();
        let in_lanes = |numbers: &[i16]| Row(std::array::from_fn(|at| numbers.as_chunks().0[at]));
        let mut rows = vec![Row([[0; LANES]; BLOCKS]); PATTERNS.next_power_of_two()];
        for ((row, own), [other, _]) in rows.iter_mut().zip(&vectors).zip(relatives()) {
            *row = in_lanes([*own, vectors[usize::from(other)]].as_flattened());
        }
        let policy = std::array::from_fn(|_| next());
        let hidden: [[i16; HIDDEN]; _] = std::array::from_fn(|_| std::array::from_fn(|_| next()));
        Self {
            rows: rows
                .try_into()
                .unwrap_or_else(|_| unreachable!("the length is that of the array")),
            policy: for_each_mover(policy).map(|weights| in_lanes(&weights)),
            hidden: for_each_mover(hidden).map(|weights| {
                std::array::from_fn(|pair| {
                    std::array::from_fn(|at| weights[2 * pair + at % 2][at / 2])
                })
            }),
            bias: std::array::from_fn(|_| i32::from(next()) * (PATTERN_UNIT * POOL) as i32),
            output: std::array::from_fn(|_| next().into()),
        }
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, pattern: Pattern, block: usize) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.rows[usize::from(pattern) % self.rows.len()].0[block])
    }

    #[inline(always)]
    fn raw<S: Simd>(&self, simd: S, [a, b, c, d]: [Pattern; 4], block: usize) -> i16x32<S> {
        self.row(simd, a, block)
            + self.row(simd, b, block)
            + self.row(simd, c, block)
            + self.row(simd, d, block)
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&self, simd: S, sum: &mut Sum, patterns: [Pattern; 4]) {
        for (block, sum) in sum.iter_mut().enumerate() {
            add_to(simd, sum, self.raw(simd, patterns, block).max(0));
        }
    }

    #[inline(always)]
    pub(super) fn update<S: Simd>(
        &self,
        simd: S,
        sum: &mut Sum,
        taken: [Pattern; 4],
        changes: impl Iterator<Item = ([Pattern; 4], [Pattern; 2])>,
    ) {
        let mut gains = [i16x32::splat(simd, 0); BLOCKS];
        for (block, gain) in gains.iter_mut().enumerate() {
            *gain -= self.raw(simd, taken, block).max(0);
        }
        for (patterns, [old, new]) in changes {
            for (block, gain) in gains.iter_mut().enumerate() {
                let now = self.raw(simd, patterns, block);
                let before = now - self.row(simd, new, block) + self.row(simd, old, block);
                *gain += now.max(0) - before.max(0);
            }
        }
        for (sum, gain) in sum.iter_mut().zip(gains) {
            add_to(simd, sum, gain);
        }
    }

    #[inline(always)]
    pub(super) fn priority<S: Simd>(&self, simd: S, patterns: [Pattern; 4], me: Player) -> i32 {
        let mut sum = i32x16::splat(simd, 0);
        for (block, weights) in self.policy[me as usize].0.iter().enumerate() {
            sum += self
                .raw(simd, patterns, block)
                .max(0)
                .pairwise_dot_product(i16x32::load_array_ref(simd, weights));
        }
        sum.reduce_sum() / ((PATTERN_UNIT * UNIT) as i32 / SCALE)
    }

    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, sum: &Sum, me: Player) -> i32 {
        let mut hidden = i32x16::load_array_ref(simd, &self.bias);
        for (block, weights) in sum.iter().zip(self.hidden[me as usize].as_chunks::<16>().0) {
            let [low, high] =
                [i32x16::from_slice(simd, &block[..16]), i32x16::from_slice(simd, &block[16..])];
            let pairs: i32x16<S> = low.saturating_narrow(high).bitcast();
            for (&pair, weights) in pairs.as_array().iter().zip(weights) {
                let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                hidden += pair.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
            }
        }
        (((hidden.max(0) >> 13) * i32x16::load_array_ref(simd, &self.output)).reduce_sum() >> 6)
            * SCALE
            / 4096
    }
}

#[inline(always)]
fn add_to<S: Simd>(simd: S, sum: &mut [i32; LANES], more: i16x32<S>) {
    let (low, high) = more.widen();
    for (sum, more) in sum.as_chunks_mut().0.iter_mut().zip([low, high]) {
        (i32x16::load_array_ref(simd, sum) + more).store_array(sum);
    }
}

fn for_each_mover<T: Copy>(for_x: [T; 2 * WIDTH]) -> [[T; 2 * WIDTH]; 2] {
    [for_x, std::array::from_fn(|at| for_x[(at + WIDTH) % (2 * WIDTH)])]
}
