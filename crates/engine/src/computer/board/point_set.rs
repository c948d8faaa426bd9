//! A set of points, a bit for each.

use tictactoe_domain::Size;

/// A cell's number in reading order, from 0.
pub(crate) type Point = usize;

pub(super) const WORDS: usize = (Size::MAX_SIDE * Size::MAX_SIDE).div_ceil(64);

#[derive(Clone, Copy, Default)]
pub(crate) struct PointSet(pub(super) [u64; WORDS]);

impl PointSet {
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    pub(crate) fn with(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().for_each(|point| self.0[point / 64] |= 1 << (point % 64));
        self
    }

    pub(crate) fn joined(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    /// In reading order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Point> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let point = 64 * index + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(point)
        })
    }
}
