//! What a mark in a free cell would make along one direction.

/// A shape is named by its marks. An open one can grow in two ways, which one reply cannot both
/// stop, and a wide one in more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 13] = [
        Self::Dead, Self::One, Self::OpenOne, Self::Two, Self::OpenTwo, Self::WideTwo, Self::WidestTwo,
        Self::Three, Self::OpenThree, Self::WideThree, Self::Four, Self::OpenFour, Self::Five,
    ];
}

/// A cell's shapes in the four directions, four bits each.
pub(crate) type Shapes = u16;

pub(crate) fn unpack(shapes: Shapes) -> Option<[Shape; 4]> {
    let shape =
        |direction: usize| Shape::ALL.get(usize::from(shapes >> (4 * direction) & 15)).copied();
    Some([shape(0)?, shape(1)?, shape(2)?, shape(3)?])
}

/// Works out shapes from the cells around a free one, and remembers them where lines are short.
#[derive(Clone)]
pub(super) struct Classifier {
    length: usize,
    is_exact: bool,
    /// How far to each side a mark can matter.
    pub(super) reach: usize,
    /// A cache, indexed by the cells around the free one. It holds both shapes plus one, or 0.
    known: Vec<u8>,
}

impl Classifier {
    /// The longest reach whose windows fit a table: 4^10 bytes.
    const TABLED_REACH: usize = 5;

    /// For wins by `length` in a row.
    pub(super) fn new(length: usize, is_exact: bool) -> Self {
        let reach = length - 1 + usize::from(is_exact);
        let known = vec![0; if reach <= Self::TABLED_REACH { 1 << (4 * reach) } else { 0 }];
        Self { length, is_exact, reach, known }
    }

    /// The work of one call of [`shapes`](Self::shapes).
    pub(super) fn cost(&self) -> usize {
        if self.known.is_empty() { self.reach } else { 1 }
    }

    /// X's and O's shape, as numbers, at the free cell `place` of a row, column or diagonal. The bits
    /// of `usable` are the cells that each player holds or could take.
    #[inline]
    pub(super) fn shapes(&mut self, usable: [u32; 2], place: usize) -> [u8; 2] {
        let reach = self.reach;
        let window = |bits: u32| u64::from(bits) << reach >> place;
        let (x, o, side) = (window(usable[0]), window(usable[1]), (1 << reach) - 1);
        let squeeze = |window: u64| (window & side) | (window >> 1 & side << reach);
        let index = (squeeze(x) << (2 * reach) | squeeze(o)) as usize;
        let both = match self.known.get(index) {
            Some(&known) if known != 0 => known - 1,
            _ => self.classify_and_cache(x, o, index),
        };
        [both >> 4, both & 15]
    }

    #[cold]
    fn classify_and_cache(&mut self, x: u64, o: u64, index: usize) -> u8 {
        let shape =
            |mine, theirs| classify(self.length, self.is_exact, self.reach, mine, theirs) as u8;
        let both = shape(x, o) << 4 | shape(o, x);
        if let Some(known) = self.known.get_mut(index) {
            *known = both + 1;
        }
        both
    }
}

/// `mine` and `theirs` are windows of usable cells, with the cell in question at bit `middle`.
fn classify(length: usize, is_exact: bool, middle: usize, mine: u64, theirs: u64) -> Shape {
    let own = (mine & !theirs) | 1 << middle;
    // Of the lines through the middle that can still be won, only those nearest to it count.
    let (mut fewest, mut previous, mut openings) = (u32::MAX, 0_u64, 0);
    for start in middle + 1 - length..=middle {
        let line = ((1 << length) - 1) << start;
        let flanks = (line << 1 | line >> 1) & !line;
        if line & !mine != 0 || (is_exact && flanks & own != 0) {
            continue;
        }
        let missing = line & !own;
        if missing.count_ones() < fewest {
            (fewest, openings) = (missing.count_ones(), 0);
        } else if missing.count_ones() > fewest {
            continue;
        } else if (missing ^ previous).count_ones() == 2 {
            // Filling what the two lines share leaves two different cells that win.
            openings += 1;
        }
        previous = missing;
    }
    let choices: &[Shape] = match fewest {
        u32::MAX => &[Shape::Dead],
        0 => &[Shape::Five],
        1 => &[Shape::Four, Shape::OpenFour],
        2 => &[Shape::Three, Shape::OpenThree, Shape::WideThree],
        3 => &[Shape::Two, Shape::OpenTwo, Shape::WideTwo, Shape::WidestTwo],
        _ if fewest as usize + 1 < length => &[Shape::Two],
        _ => &[Shape::One, Shape::OpenOne],
    };
    choices[openings.min(choices.len() - 1)]
}
