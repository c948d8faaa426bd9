//! Relevance zones: the points where one more mark of the defender's could spoil a win.

use crate::computer::board::Point;

const WORDS: usize = 11;

#[derive(Clone, Copy, Default)]
pub(super) struct Zone([u64; WORDS]);

impl Zone {
    pub(super) fn contains(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    pub(super) fn with(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().for_each(|point| self.0[point / 64] |= 1 << (point % 64));
        self
    }

    pub(super) fn joined(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}
