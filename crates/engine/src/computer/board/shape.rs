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

    #[inline(always)]
    pub(super) fn numbered(number: u8) -> Self {
        Self::ALL[usize::from(number).min(Self::ALL.len() - 1)]
    }
}

/// What wins for one player.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Goal {
    length: usize,
    is_exact: bool,
    /// Whether a run with the opponent's marks at both ends fails to win.
    can_be_blocked: bool,
}

/// Works out shapes from the cells around a free one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Classifier {
    goals: PerPlayer<Goal>,
    /// How far to each side a mark can matter.
    pub(super) reach: usize,
}

impl Classifier {
    pub(super) fn new(rules: Rules) -> Self {
        let (length, can_be_blocked) = (rules.in_a_row(), rules.variant() == Variant::Caro);
        let goal = |player| Goal { length, is_exact: is_exact_for(player, rules), can_be_blocked };
        let reach = length - usize::from(rules.variant() == Variant::Freestyle);
        Self { goals: PerPlayer::from_fn(goal), reach }
    }

    /// For wins by `length` or more in a row.
    pub(super) fn freestyle(length: usize) -> Self {
        let goal = Goal { length, is_exact: false, can_be_blocked: false };
        Self { goals: PerPlayer::new(goal, goal), reach: length - 1 }
    }

    /// How many in a row win.
    pub(super) fn length(self) -> usize {
        self.goals[Player::X].length
    }

    /// X's and O's shape at the free cell `place` of a row, column or diagonal. The bits of `usable`
    /// are the cells that each player holds or could take.
    pub(super) fn shapes(self, usable: [u32; 2], place: usize) -> [Shape; 2] {
        let Self { goals, reach } = self;
        let [x, o] =
            usable.map(|bits| u64::from(bits) << reach >> place & ((2 << (2 * reach)) - 1));
        [classify(goals[Player::X], reach, x, o), classify(goals[Player::O], reach, o, x)]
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
