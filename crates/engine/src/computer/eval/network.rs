//! The network and its weights, which the `train` example writes.
//!
//! Each pattern has a short vector for each player. A free cell's features are the sum of its four
//! patterns' vectors, less any negative part. They give the cell's priority as a move, and their sum
//! over the board goes through one hidden layer to give the score.

use std::sync::LazyLock;

use tictactoe_domain::Player;
use wide::{f32x4, i16x8, i32x4};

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

/// X's features, and then O's.
pub(super) type Features = [i16x8; 2 * WIDTH / 8];

type Layer = [f32x4; HIDDEN / 4];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row(Features);

pub(super) struct Network {
    /// By pattern. There is room to spare, so that a mask can stand in for a bounds check.
    rows: Box<[Row; PATTERNS.next_power_of_two()]>,
    /// These are by the player to move, whose features the file has first.
    policy: [Features; 2],
    hidden: [[Layer; 2 * WIDTH]; 2],
    bias: Layer,
    output: Layer,
}

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights.bin")));

impl Network {
    fn read(file: &[u8]) -> Self {
        let mut weights = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || weights.next().unwrap_or_default();
        let vectors: Vec<[i16; WIDTH]> =
            (0..PATTERNS).map(|_| std::array::from_fn(|_| next())).collect();
        let mut rows = vec![Row::default(); PATTERNS.next_power_of_two()];
        for ((Row(row), own), [other, _]) in rows.iter_mut().zip(&vectors).zip(relatives()) {
            *row = in_lanes([*own, vectors[usize::from(other)]].as_flattened());
        }
        let policy = std::array::from_fn(|_| next());
        let mut layer = |unit: f32| {
            std::array::from_fn(|_| {
                f32x4::from_array(std::array::from_fn(|_| f32::from(next()) / unit))
            })
        };
        let hidden = std::array::from_fn(|_| layer(UNIT * PATTERN_UNIT * POOL));
        Self {
            rows: rows
                .try_into()
                .unwrap_or_else(|_| unreachable!("the length is that of the array")),
            policy: for_each_mover(policy).map(|weights| in_lanes(&weights)),
            hidden: for_each_mover(hidden),
            bias: layer(UNIT),
            output: layer(UNIT / SCALE as f32),
        }
    }

    #[inline(always)]
    pub(super) fn features(&self, patterns: [Pattern; 4]) -> Features {
        let [a, b, c, d] =
            patterns.map(|pattern| &self.rows[usize::from(pattern) % self.rows.len()].0);
        std::array::from_fn(|at| (a[at] + b[at] + c[at] + d[at]).max(i16x8::ZERO))
    }

    #[inline(always)]
    pub(super) fn priority(&self, patterns: [Pattern; 4], me: Player) -> i32 {
        let (features, weights) = (self.features(patterns), &self.policy[me as usize]);
        let sum = features.iter().zip(weights).fold(i32x4::ZERO, |sum, (a, b)| sum + a.dot(*b));
        sum.reduce_add() / ((PATTERN_UNIT * UNIT) as i32 / SCALE)
    }

    /// `sum` is the features of all free cells together.
    pub(super) fn score(&self, sum: &Features, me: Player) -> i32 {
        let mut hidden = self.bias;
        for (feature, weights) in
            sum.map(i16x8::to_array).as_flattened().iter().zip(&self.hidden[me as usize])
        {
            let feature = f32x4::splat(feature.cast_unsigned().into());
            hidden.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += feature * *weight);
        }
        let terms = hidden.iter().zip(&self.output);
        let terms = terms.map(|(unit, weight)| unit.fast_max(f32x4::ZERO) * *weight);
        terms.fold(i32x4::ZERO, |sum, term| sum + term.fast_trunc_int()).reduce_add()
    }
}

fn in_lanes(numbers: &[i16]) -> Features {
    std::array::from_fn(|at| numbers.as_chunks::<8>().0[at].into())
}

fn for_each_mover<T: Copy>(for_x: [T; 2 * WIDTH]) -> [[T; 2 * WIDTH]; 2] {
    [for_x, std::array::from_fn(|at| for_x[(at + WIDTH) % (2 * WIDTH)])]
}
