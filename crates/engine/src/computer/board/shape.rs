//! What a mark in a free cell would make along one direction.

use tictactoe_domain::{PerPlayer, Player, Rules, Variant};

use crate::rules::line::is_exact_for;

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

/// What wins for one player.
#[derive(Clone, Copy)]
struct Goal {
    length: usize,
    is_exact: bool,
    /// Whether a run with the opponent's marks at both ends fails to win.
    can_be_blocked: bool,
}

/// Works out shapes from the cells around a free one, and remembers them where lines are short.
#[derive(Clone)]
pub(super) struct Classifier {
    goals: PerPlayer<Goal>,
    /// How far to each side a mark can matter.
    pub(super) reach: usize,
    /// A cache, indexed by the cells around the free one. It holds both shapes plus one, or 0.
    known: Vec<u8>,
}

impl Classifier {
    /// The longest reach whose windows fit a table: 4^10 bytes.
    const TABLED_REACH: usize = 5;

    pub(super) fn new(rules: Rules) -> Self {
        let (length, can_be_blocked) = (rules.in_a_row(), rules.variant() == Variant::Caro);
        let goal = |player| Goal { length, is_exact: is_exact_for(player, rules), can_be_blocked };
        let reach = length - usize::from(rules.variant() == Variant::Freestyle);
        Self::of(PerPlayer::from_fn(goal), reach)
    }

    /// For wins by `length` or more in a row.
    pub(super) fn freestyle(length: usize) -> Self {
        let goal = Goal { length, is_exact: false, can_be_blocked: false };
        Self::of(PerPlayer::new(goal, goal), length - 1)
    }

    fn of(goals: PerPlayer<Goal>, reach: usize) -> Self {
        let known = vec![0; if reach <= Self::TABLED_REACH { 1 << (4 * reach) } else { 0 }];
        Self { goals, reach, known }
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
        let in_reach = (2 << (2 * self.reach)) - 1;
        let shape = |player, mine: u64, theirs: u64| {
            classify(self.goals[player], self.reach, mine & in_reach, theirs & in_reach) as u8
        };
        let both = shape(Player::X, x, o) << 4 | shape(Player::O, o, x);
        if let Some(known) = self.known.get_mut(index) {
            *known = both + 1;
        }
        both
    }
}

/// `mine` and `theirs` are windows of usable cells, with the cell in question at bit `middle`.
fn classify(goal: Goal, middle: usize, mine: u64, theirs: u64) -> Shape {
    let Goal { length, is_exact, can_be_blocked } = goal;
    let own = (mine & !theirs) | 1 << middle;
    let (blockers, mut was_blocked_below) =
        (if can_be_blocked { theirs & !mine } else { 0 }, false);
    // Of the lines through the middle that can still be won, only those nearest to it count.
    let (mut fewest, mut previous, mut openings) = (u32::MAX, 0_u64, 0);
    for start in middle + 1 - length..=middle {
        let line = ((1 << length) - 1) << start;
        let flanks = (line << 1 | line >> 1) & !line;
        let [below, above] = ends_of_run(own | line, start).map(|end| end & blockers != 0);
        if line & !mine != 0 || (is_exact && flanks & own != 0) || (below && above) {
            continue;
        }
        let missing = line & !own;
        if missing.count_ones() < fewest {
            (fewest, openings) = (missing.count_ones(), 0);
        } else if missing.count_ones() > fewest {
            continue;
        } else if (missing ^ previous).count_ones() == 2 && !was_blocked_below && !above {
            // Filling what the two lines share leaves two different cells that win. If either line were
            // blocked at its outer end, a mark in the other's cell would stop both.
            openings += 1;
        }
        (previous, was_blocked_below) = (missing, below);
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

/// The cells just below and above the run of `marks` through `place`. 0 stands for one out of sight.
fn ends_of_run(marks: u64, place: usize) -> [u64; 2] {
    let below = (!marks & ((1 << place) - 1)).checked_ilog2().map_or(0, |place| 1 << place);
    [below, (marks + (1 << place)) & !marks]
}
