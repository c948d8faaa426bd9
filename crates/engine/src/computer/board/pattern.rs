//! A number for what lies around a free cell along one direction.
//!
//! For five in a row it tells apart all that the four cells to each side can hold. For any other
//! length it says only which two shapes a mark there would make.

use std::sync::LazyLock;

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

/// The pattern around the free cell `place`, whose `shapes` are known. The bits of `usable` are the
/// cells that each player holds or could take.
pub(super) fn of(
    classifier: Classifier,
    usable: [u32; 2],
    place: usize,
    shapes: [Shape; 2],
) -> Pattern {
    let reach = classifier.reach;
    let marks_in_reach =
        u64::from(usable[0] ^ usable[1]) << reach >> place & ((2 << (2 * reach)) - 1);
    // The other variants are the same game, except where a run would be too long or blocked.
    if classifier.length() == 5 && Classifier::freestyle(5).shapes(usable, place) == shapes {
        of_five(usable, place)
    } else if marks_in_reach == 0 {
        0
    } else {
        of_shapes(shapes)
    }
}

fn of_shapes([x, o]: [Shape; 2]) -> Pattern {
    1 + x as Pattern * SHAPES as Pattern + o as Pattern
}

fn of_five(usable: [u32; 2], place: usize) -> Pattern {
    /// By X's usable cells and O's, from the middle outward.
    static SIDE_NUMBERS: LazyLock<[[usize; 16]; 16]> = LazyLock::new(|| {
        let mut numbers = [[0; 16]; 16];
        sides().enumerate().for_each(|(number, [x, o])| numbers[x as usize][o as usize] = number);
        numbers
    });
    let [x, o] = usable.map(|bits| (u64::from(bits) << REACH >> place) as u32 % 512);
    let before = SIDE_NUMBERS[reversed(x % 16) as usize][reversed(o % 16) as usize];
    let after = SIDE_NUMBERS[x as usize / 32][o as usize / 32];
    let (less, more) = (before.min(after), before.max(after));
    if x == o { 0 } else { (SHAPE_PATTERNS + more * (more + 1) / 2 + less) as Pattern }
}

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

/// For each pattern, the one with X's marks and O's exchanged.
pub(crate) fn swapped() -> Vec<Pattern> {
    for_each(|[x, o]| of_shapes([o, x]), |[x, o]| of_five([o, x], REACH))
}

/// For each pattern, the one that has only its shapes.
#[cfg(feature = "tuning")]
pub(crate) fn only_shapes() -> Vec<Pattern> {
    for_each(of_shapes, |line| of_shapes(Classifier::freestyle(5).shapes(line, REACH)))
}

/// A table by pattern. Those without a mark, which are never read, stand for themselves.
fn for_each(
    by_shapes: fn([Shape; 2]) -> Pattern,
    by_line: fn([u32; 2]) -> Pattern,
) -> Vec<Pattern> {
    let mut table: Vec<Pattern> = (0..PATTERNS as Pattern).collect();
    for shapes in Shape::ALL.into_iter().flat_map(|x| Shape::ALL.map(|o| [x, o])) {
        table[usize::from(of_shapes(shapes))] = by_shapes(shapes);
    }
    for line in lines().filter(|[x, o]| x != o) {
        table[usize::from(of_five(line, REACH))] = by_line(line);
    }
    table
}
