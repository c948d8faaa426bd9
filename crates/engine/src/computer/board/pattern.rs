//! A number for what lies around a free cell along one direction.
//!
//! For five in a row it tells apart all that the four cells to each side can hold. For any other
//! length it says only which two shapes a mark there would make.

use std::sync::LazyLock;

use tictactoe_domain::{Rules, Variant};

use super::shape::{Classifier, Shape};

/// 0 where no mark is in reach. A line and its mirror image have the same.
pub(crate) type Pattern = u16;

const SHAPES: usize = Shape::ALL.len();
/// The patterns below this stand only for a pair of shapes.
const SHAPE_PATTERNS: usize = 1 + SHAPES * SHAPES;
const REACH: usize = 4;
/// Up to four cells before the edge, each of which is free, X's or O's.
const SIDES: usize = 1 + 3 + 9 + 27 + 81;
pub(crate) const PATTERNS: usize = SHAPE_PATTERNS + SIDES * (SIDES + 1) / 2;

/// A pattern, and X's and O's shape in it as numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    pub(super) pattern: Pattern,
    pub(super) shapes: [u8; 2],
}

impl Reading {
    /// The pattern that has only the shapes.
    fn of_shapes(shapes: [u8; 2]) -> Self {
        Self { pattern: 1 + u16::from(shapes[0]) * SHAPES as u16 + u16::from(shapes[1]), shapes }
    }
}

/// What reading a line of five in a row takes. It is small enough to stay in the first cache.
pub(super) struct Five {
    /// The number of each side, by X's usable cells and O's: before the middle, and after it.
    sides: [[u8; 256]; 2],
    /// By pair of sides: X's shape and O's, at four bits each.
    shapes: [u8; PATTERNS.next_power_of_two()],
}

static FIVE: LazyLock<Five> = LazyLock::new(|| {
    let mut five = Five { sides: [[0; 256]; 2], shapes: [0; _] };
    for (number, outward) in (0..).zip(sides()) {
        for (table, [x, o]) in five.sides.iter_mut().zip([outward.map(reversed), outward]) {
            table[(x << REACH | o) as usize] = number;
        }
    }
    let mut classifier = Classifier::freestyle(5);
    for usable in lines() {
        let [x, o] = classifier.shapes(usable, REACH);
        five.shapes[five.number(usable, REACH).0] = x << 4 | o;
    }
    five
});

/// For each side, the cells that X and O hold or could take, from the middle outward.
fn sides() -> impl Iterator<Item = [u32; 2]> + Clone {
    let all = (0..1 << REACH).flat_map(|x| (0..1 << REACH).map(move |o| [x, o]));
    // A cell that neither can use is beyond the edge, and so are all after it.
    all.filter(|&[x, o]: &[u32; 2]| ((x | o) + 1).is_power_of_two())
}

fn reversed(side: u32) -> u32 {
    side.reverse_bits() >> (32 - REACH)
}

/// A line of nine cells with a free middle for each pair of sides.
fn lines() -> impl Iterator<Item = [u32; 2]> {
    let line = |left: [u32; 2], right: [u32; 2]| {
        [0, 1].map(|p| reversed(left[p]) | 1 << REACH | right[p] << (REACH + 1))
    };
    sides()
        .enumerate()
        .flat_map(move |(index, left)| sides().take(index + 1).map(move |right| line(left, right)))
}

impl Five {
    /// The number of the pair of sides around `place`, and whether they hold a mark.
    #[inline(always)]
    fn number(&self, usable: [u32; 2], place: usize) -> (usize, bool) {
        let both = (u64::from(usable[0]) | u64::from(usable[1]) << 32) << REACH >> place;
        let (x, o) = (both as usize % 512, (both >> 32) as usize % 512);
        let a = usize::from(self.sides[0][x % 16 * 16 + o % 16]);
        let b = usize::from(self.sides[1][x / 32 * 16 + o / 32]);
        (SHAPE_PATTERNS + a.max(b) * (a.max(b) + 1) / 2 + a.min(b), x != o)
    }

    #[inline(always)]
    pub(super) fn read(&self, usable: [u32; 2], place: usize) -> Reading {
        let (number, has_mark) = self.number(usable, place);
        let both = self.shapes[number % self.shapes.len()];
        Reading {
            pattern: number as Pattern * Pattern::from(has_mark),
            shapes: [both >> 4, both & 15],
        }
    }
}

/// For each pattern: the one with X's marks and O's exchanged, and the one that has only its shapes.
pub(crate) fn relatives() -> Vec<[Pattern; 2]> {
    let mut relatives = vec![[0; 2]; PATTERNS];
    let shapes = (0..SHAPES as u8)
        .flat_map(|x| (0..SHAPES as u8).map(move |o| [[x, o], [o, x]].map(Reading::of_shapes)));
    let lines = lines().map(|[x, o]| [[x, o], [o, x]].map(|usable| FIVE.read(usable, REACH)));
    for [own, swapped] in shapes.chain(lines).filter(|[own, _]| own.pattern != 0) {
        relatives[usize::from(own.pattern)] =
            [swapped.pattern, Reading::of_shapes(own.shapes).pattern];
    }
    relatives
}

/// Reads lines under one set of rules.
#[derive(Clone)]
pub(super) struct Reader {
    classifier: Classifier,
    five: Option<&'static Five>,
    is_freestyle: bool,
}

impl Reader {
    pub(super) fn new(rules: Rules) -> Self {
        let five = (rules.in_a_row() == 5).then(|| &*FIVE);
        Self {
            classifier: Classifier::new(rules),
            five,
            is_freestyle: rules.variant() == Variant::Freestyle,
        }
    }

    /// How far to each side a mark can matter.
    pub(super) fn reach(&self) -> usize {
        self.classifier.reach
    }

    /// What reads the same and more quickly, under the usual rules of five in a row.
    pub(super) fn plain_five(&self) -> Option<&'static Five> {
        self.five.filter(|_| self.is_freestyle)
    }

    /// The work of one call of [`read`](Self::read).
    pub(super) fn cost(&self) -> usize {
        self.classifier.cost()
    }

    /// The free cell `place` of a row, column or diagonal. The bits of `usable` are the cells that
    /// each player holds or could take.
    #[inline(always)]
    pub(super) fn read(&mut self, usable: [u32; 2], place: usize) -> Reading {
        let five = self.five.map(|five| five.read(usable, place));
        if let Some(reading) = five.filter(|_| self.is_freestyle) {
            return reading;
        }
        let (shapes, reach) = (self.classifier.shapes(usable, place), self.reach());
        let marks_in_reach =
            u64::from(usable[0] ^ usable[1]) << reach >> place & ((2 << (2 * reach)) - 1);
        match five {
            // The other variants are the same game, except where a run would be too long or blocked.
            Some(reading) if reading.shapes == shapes => reading,
            _ if marks_in_reach == 0 => Reading { pattern: 0, shapes },
            _ => Reading::of_shapes(shapes),
        }
    }
}
