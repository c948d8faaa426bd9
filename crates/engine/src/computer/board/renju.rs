//! Renju's forbidden moves, told from the shapes. It agrees with the rules, and asks them the rare case
//! in which one move's threes depend on whether others are forbidden.

use tictactoe_domain::Player;

use super::pattern_board::PatternBoard;
use super::point_set::Point;
use super::shape::Shape;
use super::threat::Threat;
use crate::rules::renju;

const FIVE: usize = 5;
/// The work of asking the rules. It is mostly less, but many times more where threes depend on each other.
const ASKING_WORK: usize = 2_000;

fn is_open_three(shape: Shape) -> bool {
    matches!(shape, Shape::OpenThree | Shape::WideThree)
}

fn has_two_threes(shapes: [Shape; 4]) -> bool {
    shapes.into_iter().filter(|&shape| is_open_three(shape)).count() > 1
}

impl PatternBoard {
    pub(super) fn is_forbidden(&self, point: Point) -> bool {
        let (threat, shapes) = (self.threat(point, Player::X), self.shapes(point, Player::X));
        let is_straight = |direction| {
            shapes[direction] == Shape::OpenFour
                && self.run(point, direction, Player::X).0 == FIVE - 1
        };
        let is_double_four =
            || self.directions_with(Shape::Four, point, Player::X) > 1 || !(0..4).any(is_straight);
        threat != Threat::Five
            && ((0..4).any(|direction| self.is_overline(point, direction))
                || (threat == Threat::Fork && is_double_four())
                || (has_two_threes(shapes) && self.is_double_three(point)))
    }

    /// Whether `point` is forbidden now, or could be after a mark of O's. That can make a three real.
    pub(super) fn may_be_forbidden(&self, point: Point) -> bool {
        self.threat(point, Player::X) >= Threat::Fork
            || has_two_threes(self.shapes(point, Player::X))
            || (0..4).any(|direction| self.is_overline(point, direction))
    }

    fn is_overline(&self, point: Point, direction: usize) -> bool {
        self.shapes(point, Player::X)[direction] == Shape::Dead
            && self.run(point, direction, Player::X).0 > FIVE
    }

    fn is_double_three(&self, point: Point) -> bool {
        let (mut possible, mut sure) = (0, 0);
        for direction in 0..4 {
            let fours = self.straight_fours(point, direction);
            possible += usize::from(fours.iter().any(Option::is_some));
            sure += usize::from(
                fours.into_iter().flatten().any(|four| self.is_harmless(four, direction)),
            );
        }
        sure > 1 || (possible > 1 && self.ask_the_rules(point))
    }

    /// Whether a four in `point` along `direction` is surely allowed, and no five.
    fn is_harmless(&self, point: Point, direction: usize) -> bool {
        let (shapes, others) =
            (self.shapes(point, Player::X), (0..4).filter(|&other| other != direction));
        others.clone().all(|other| shapes[other] < Shape::Four && !self.is_overline(point, other))
            && others.filter(|&other| is_open_three(shapes[other])).count() < 2
    }

    #[cold]
    fn ask_the_rules(&self, point: Point) -> bool {
        self.count_extra_work(ASKING_WORK);
        self.cell(point).is_some_and(|cell| renju::forbidden(&self.marks(), cell).is_some())
    }
}
