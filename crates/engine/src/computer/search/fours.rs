//! Wins by continuous fours, which pruning would hide: each is forced, and few look likely.

use tictactoe_domain::Player;

use crate::computer::board::{PatternBoard, Point, Shape, Threat};
use crate::computer::budget::{Budget, OutOfBudget};

/// The plies that such a win takes, if `me` has one. Nobody may have a five or `me` a fork at hand.
/// Each four must also make a three for the next to use, but for `spare` that make only a two.
pub(super) fn wins_by_fours(
    board: &mut PatternBoard,
    me: Player,
    spare: i32,
    budget: &mut Budget,
) -> Result<Option<i32>, OutOfBudget> {
    if board.strongest(me) < Threat::Four {
        return Ok(None);
    }
    let with_spare = |point: Point| match board.directions_with(Shape::Three, point, me) {
        2.. => (point, Some(spare)),
        _ => (
            point,
            (spare > 0 && board.directions_with(Shape::Two, point, me) > 1).then(|| spare - 1),
        ),
    };
    // A four that leads nowhere still wins if its block is forbidden.
    let is_tried = |&(point, spare): &(Point, Option<i32>)| {
        (spare.is_some() || board.restricts(me.opponent())) && board.is_legal(point, me)
    };
    let fours: Vec<_> =
        board.points_making(Threat::Four, me).map(with_spare).filter(is_tried).collect();
    for (point, spare) in fours {
        budget.visit(board.cost())?;
        let plies = board.with_mark(point, me, |board| after_four(board, me, spare, budget))?;
        if let Some(plies) = plies {
            return Ok(Some(plies + 2));
        }
    }
    Ok(None)
}

/// The plies that the win takes after the best block. Without `spare`, it tries no further four.
#[inline(always)]
fn after_four(
    board: &mut PatternBoard,
    me: Player,
    spare: Option<i32>,
    budget: &mut Budget,
) -> Result<Option<i32>, OutOfBudget> {
    let (you, mut longest) = (me.opponent(), board.has_five(me).then_some(1));
    for block in board.blocks(you) {
        let Some(spare) = spare else { return Ok(None) };
        let plies = board.with_mark(block, you, |board| match board.has_five(you) {
            false if board.has_fork(me) => Ok(Some(3)),
            false => wins_by_fours(board, me, spare, budget),
            true => Ok(None),
        })?;
        if plies.is_none() {
            return Ok(None);
        }
        longest = longest.max(plies);
    }
    Ok(longest)
}
