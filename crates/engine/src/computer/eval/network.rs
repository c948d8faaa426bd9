//! The network and its weights, which the `train` example writes.
//!
//! Each pattern has a vector for each player. A free cell's features are the sum of its four patterns'
//! vectors, less any negative part. Their squares are summed over the board, two features to a sum, and
//! go through a hidden layer. From there a second layer gives the score, and another says how much each
//! feature of a cell counts toward its priority as a move.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};
use tictactoe_domain::{Player, Rules, Variant};

use super::layer::{INPUTS, Layer, VALUE_BITS, WEIGHT_BITS};
use crate::computer::board::pattern::{self, PATTERNS, Pattern};

/// How many features a cell has for each player.
pub(crate) const WIDTH: usize = 32;
/// What 1 is in a feature, as a power of two.
pub(crate) const FEATURE_BITS: u32 = 7;
/// The sums over the board are divided by two to the power of this.
pub(crate) const POOL_BITS: u32 = 4;
/// The score, or the priority, that multiplies the odds by e.
pub(crate) const SCALE: i32 = 200;
/// See [`head_for`].
pub(crate) const HEADS: usize = 4;

/// Little-endian `i16`: each pattern's vector for X, and then each head's fields in order. A file of
/// another length does not compile.
static FILE: &[u8; 2 * (PATTERNS * WIDTH + HEADS * (4 * Layer::NUMBERS + INPUTS))] =
    include_bytes!("weights.bin");

pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(Network::read);

/// Which head judges a position. The same shapes are worth less where they are forbidden, or are blocked
/// more easily.
#[inline]
pub(crate) fn head_for(rules: Rules, to_move: Player) -> usize {
    match rules.variant() {
        Variant::Renju => 1 + to_move as usize,
        Variant::Caro => 3,
        _ => 0,
    }
}

/// A number for each feature of X's, and of O's.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Row([[i16; WIDTH]; 2]);

/// The squared features of some cells together: X's, and O's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Pool([[i32; WIDTH / 2]; 2]);

/// All that follows the pool. It takes the features of the player to move first.
pub(super) struct Head {
    hidden: Layer,
    second: Layer,
    policy: [Layer; 2],
    output: [i16; INPUTS],
}

pub(super) struct Network {
    /// By pattern. There is room to spare, so that a mask can stand in for a bounds check.
    rows: Box<[Row; PATTERNS.next_power_of_two()]>,
    pub(super) heads: [Head; HEADS],
}

impl Network {
    fn read() -> Self {
        let mut numbers = FILE.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let next = &mut || numbers.next().unwrap_or_default();
        let mut rows = vec![Row::default(); PATTERNS.next_power_of_two()];
        for (pattern, swapped) in pattern::swapped().into_iter().enumerate() {
            rows[pattern].0[0] = from_fn(|_| next());
            rows[usize::from(swapped)].0[1] = rows[pattern].0[0];
        }
        Self {
            rows: rows
                .try_into()
                .unwrap_or_else(|_| unreachable!("the length is that of the array")),
            heads: from_fn(|_| Head {
                hidden: Layer::read(next),
                second: Layer::read(next),
                policy: from_fn(|_| Layer::read(next)),
                output: from_fn(|_| next()),
            }),
        }
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, pattern: Pattern, player: usize) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.rows[usize::from(pattern) % self.rows.len()].0[player])
    }

    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, [a, b, c, d]: [Pattern; 4], player: usize) -> i16x32<S> {
        (self.vector(simd, a, player) + self.vector(simd, b, player))
            + (self.vector(simd, c, player) + self.vector(simd, d, player))
    }

    /// Adds a cell to `pool`, or with a `sign` of -1 takes it out.
    #[inline(always)]
    pub(super) fn count<S: Simd>(
        &self,
        simd: S,
        pool: &mut Pool,
        patterns: [Pattern; 4],
        sign: i32,
    ) {
        for (player, pool) in pool.0.iter_mut().enumerate() {
            (i32x16::load_array_ref(simd, pool) + squares(self.sum(simd, patterns, player)) * sign)
                .store_array(pool);
        }
    }

    /// Brings `pool` up to date for cells in each of which one pattern took the place of another.
    #[inline(always)]
    pub(super) fn update<S: Simd>(
        &self,
        simd: S,
        pool: &mut Pool,
        changes: impl Iterator<Item = ([Pattern; 4], [Pattern; 2])>,
    ) {
        let mut sums =
            [i32x16::load_array_ref(simd, &pool.0[0]), i32x16::load_array_ref(simd, &pool.0[1])];
        for (patterns, [old, new]) in changes {
            for (player, sum) in sums.iter_mut().enumerate() {
                let now = self.sum(simd, patterns, player);
                let before = now - self.vector(simd, new, player) + self.vector(simd, old, player);
                *sum += squares(now) - squares(before);
            }
        }
        pool.0 = [sums[0].to_array(), sums[1].to_array()];
    }

    /// `weights` are from [`Head::policy`].
    #[inline(always)]
    pub(super) fn priority<S: Simd>(&self, simd: S, weights: &Row, patterns: [Pattern; 4]) -> i32 {
        let mut sum = i32x16::splat(simd, 0);
        for (player, weights) in weights.0.iter().enumerate() {
            sum += self
                .sum(simd, patterns, player)
                .max(0)
                .pairwise_dot_product(i16x32::load_array_ref(simd, weights));
        }
        in_points(sum.reduce_sum(), FEATURE_BITS + WEIGHT_BITS)
    }
}

impl Head {
    #[inline(always)]
    fn hidden<S: Simd>(&self, simd: S, pool: &Pool, me: Player) -> i16x32<S> {
        let excess = 2 * FEATURE_BITS + POOL_BITS - VALUE_BITS;
        let mine = i32x16::load_array_ref(simd, &pool.0[me as usize]) >> excess;
        let theirs = i32x16::load_array_ref(simd, &pool.0[me.opponent() as usize]) >> excess;
        self.hidden.apply(simd, mine.saturating_narrow(theirs), VALUE_BITS).max(0)
    }

    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, pool: &Pool, me: Player) -> i32 {
        let second = self.second.apply(simd, self.hidden(simd, pool, me), VALUE_BITS).max(0);
        let sum = second.pairwise_dot_product(i16x32::load_array_ref(simd, &self.output));
        in_points(sum.reduce_sum(), VALUE_BITS + WEIGHT_BITS)
    }

    /// How much each feature of a cell counts toward its priority.
    #[inline(always)]
    pub(super) fn policy<S: Simd>(&self, simd: S, pool: &Pool, me: Player) -> Row {
        let (hidden, mut weights) = (self.hidden(simd, pool, me), Row::default());
        for (layer, player) in self.policy.iter().zip([me, me.opponent()]) {
            layer.apply(simd, hidden, WEIGHT_BITS).store_array(&mut weights.0[player as usize]);
        }
        weights
    }
}

#[inline(always)]
fn squares<S: Simd>(sum: i16x32<S>) -> i32x16<S> {
    let features = sum.max(0);
    features.pairwise_dot_product(features)
}

/// 1 is two to the power of `bits` in `log_odds`.
#[inline(always)]
fn in_points(log_odds: i32, bits: u32) -> i32 {
    ((i64::from(log_odds) * i64::from(SCALE)) >> bits) as i32
}
