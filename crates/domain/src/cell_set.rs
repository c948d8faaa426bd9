use std::fmt;

use crate::{Cell, Size};

const SIDE: usize = Size::MAX_SIDE;
const WORD: usize = u64::BITS as usize;
const WORDS: usize = (SIDE * SIDE).div_ceil(WORD);

/// A set of cells, cheap to copy, that iterates in reading order: the top row first, from the left.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = locate(cell);
        self.0[word] & bit != 0
    }

    /// Adds `cell`, if it is not there yet.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = locate(cell);
        self.0[word] |= bit;
    }

    /// Takes `cell` out, if it is there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = locate(cell);
        self.0[word] &= !bit;
    }

    /// How many cells it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<'_> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *self.0.get(word + 1)?;
                word += 1;
            }
            let index = word * WORD + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Cell::new(index % SIDE, SIDE - 1 - index / SIDE)
        })
    }
}

#[inline]
fn locate(cell: Cell) -> (usize, u64) {
    let index = (SIDE - 1 - cell.row()) * SIDE + cell.column();
    (index / WORD, 1 << (index % WORD))
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
