//! How many puzzles of each sort are made.

use std::ops::RangeInclusive;

use tictactoe_domain::PuzzleKind::{self, Block, Defend, Fork, Fours, Threats, Win};
use tictactoe_domain::{Invalid, Rules, Variant};

/// A kind, the moves of its win or its threat, and how many there are on 3x3, on 15x15 and in renju.
const COUNTS: [(PuzzleKind, RangeInclusive<usize>, [usize; 3]); 13] = [
    (Win, 1..=1, [8, 60, 10]),
    (Block, 1..=1, [8, 60, 10]),
    (Fork, 2..=2, [8, 70, 15]),
    (Fours, 2..=3, [4, 90, 20]),
    (Fours, 4..=5, [0, 100, 20]),
    (Fours, 6..=8, [0, 45, 10]),
    (Fours, 9..=20, [0, 5, 0]),
    (Threats, 4..=5, [0, 110, 10]),
    (Threats, 6..=7, [0, 110, 5]),
    (Threats, 8..=12, [0, 60, 0]),
    (Defend, 2..=2, [4, 80, 10]),
    (Defend, 3..=4, [0, 100, 10]),
    (Defend, 5..=10, [0, 30, 0]),
];

pub(crate) struct Wanted {
    pub(crate) rules: Rules,
    pub(crate) kind: PuzzleKind,
    lengths: RangeInclusive<usize>,
    /// How many are still to be found, and how many in all.
    pub(crate) count: usize,
    total: usize,
}

impl Wanted {
    pub(crate) fn takes(&self, rules: Rules, kind: PuzzleKind, length: usize) -> bool {
        self.count > 0 && (self.rules, self.kind) == (rules, kind) && self.lengths.contains(&length)
    }

    /// In percent.
    pub(crate) fn share_left(&self) -> usize {
        100 * self.count / self.total.max(1)
    }
}

pub(crate) fn all() -> Result<Vec<Wanted>, Invalid> {
    let five = Rules::for_size("15".parse()?);
    let rules = [Rules::default(), five, five.with_variant(Variant::Renju)?];
    let sorts = COUNTS.into_iter().flat_map(|(kind, lengths, counts)| {
        let sort = move |(rules, count)| Wanted {
            rules,
            kind,
            lengths: lengths.clone(),
            count,
            total: count,
        };
        rules.into_iter().zip(counts).map(sort)
    });
    Ok(sorts.collect())
}
