//! How a round's work is shared among the positions. Most goes where it could move the turning point.

use std::ops::RangeInclusive;

use tictactoe_domain::{Chance, Review, Value};

use super::study::Study;

/// A move that gave up so many points is notable, and one that gave up fewer may still get a mark.
const NOTABLE: u8 = 5;
const NEARLY_NOTABLE: u8 = 3;
/// With such a chance, a deeper search may change whether the loser was still in the game.
const ON_THE_EDGE: RangeInclusive<u8> = 33..=47;
pub(super) const NOTABLE_WEIGHT: u32 = 4;
const RIVAL_WEIGHT: u32 = 8;
const TURNING_WEIGHT: u32 = 12;

/// A weight for each of `studies`, where X has `chances`. A proved position has none.
pub(super) fn weights(
    review: &Review,
    chances: &[Chance],
    studies: &[Study],
    is_even: bool,
) -> Vec<u32> {
    let change = |index: usize| {
        chances.get(index + 1).map_or(0, |it| it.percent().abs_diff(chances[index].percent()))
    };
    let losers = |index: usize| Some(chances[index].for_player(review.loser?).percent());
    let last_lead = (0..chances.len()).rfind(|&index| losers(index) > Some(*ON_THE_EDGE.end()));
    let turning_point = review.turning_point().map(|judged| judged.ply - 1);
    // An earlier move of the loser's would be the turning point if it had a mark.
    let is_rival = |index: usize| {
        Some(studies[index].me) == review.loser
            && Some(index) >= last_lead
            && turning_point.is_none_or(|turn| index < turn)
            && change(index) >= NEARLY_NOTABLE
    };
    let weight = |index: usize| {
        let is_on_the_edge =
            Some(index) > last_lead && losers(index).is_some_and(|it| ON_THE_EDGE.contains(&it));
        // A move is judged by the position before it, and by the one after.
        let mut moves = index.saturating_sub(1)..=index;
        match studies[index].can_solve {
            _ if turning_point.is_some_and(|turn| moves.contains(&turn)) => TURNING_WEIGHT,
            _ if moves.any(is_rival) || is_on_the_edge => RIVAL_WEIGHT,
            _ if change(index) >= NOTABLE => NOTABLE_WEIGHT,
            // Each small change may be only an error of the shallow search, and they add up.
            can_solve => (can_solve || change(index) > 0).into(),
        }
    };
    let unproved = |weight: &dyn Fn(usize) -> u32| -> Vec<u32> {
        let of =
            |index: usize| if chances[index].value() == Value::Unknown { weight(index) } else { 0 };
        (0..studies.len()).map(of).collect()
    };
    let uneven = Some(unproved(&weight)).filter(|all| !is_even && all.iter().any(|&it| it > 0));
    uneven.unwrap_or_else(|| unproved(&|_| 1))
}
