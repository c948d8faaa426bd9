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
    if board.count(Threat::Four, me) + board.count(Threat::FourThree, me) == 0 {
        return Ok(None);
    }
    let with_spare = |point: Point| match board.directions_with(Shape::Three, point, me) {
        2.. => Some((point, spare)),
        _ => (spare > 0 && board.directions_with(Shape::Two, point, me) > 1)
            .then_some((point, spare - 1)),
    };
    let fours: Vec<(Point, i32)> =
        board.points_making(Threat::Four, me).filter_map(with_spare).collect();
    for (point, spare) in fours {
        budget.visit(board.cost())?;
        let after_block = |board: &mut PatternBoard| match board.count(Threat::Five, me.opponent())
        {
            0 if board.count(Threat::Fork, me) > 0 => Ok(Some(3)),
            0 => wins_by_fours(board, me, spare, budget),
            _ => Ok(None),
        };
        let plies = board.with_mark(point, me, |board| {
            let block = board.points_making(Threat::Five, me).next();
            block.map_or(Ok(None), |block| board.with_mark(block, me.opponent(), after_block))
        })?;
        if let Some(plies) = plies {
            return Ok(Some(plies + 2));
        }
    }
    Ok(None)
}
