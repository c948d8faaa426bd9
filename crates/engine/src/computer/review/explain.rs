//! Finding the shape that shows what was wrong with a move. It reads only what the moves of two lines do.

use tictactoe_domain::{Cell, Effect, Shape, Tactic, Why};

use crate::computer::naming::Urgency;

pub(super) type Explanation = (Why, Option<Shape>);

/// The shape that decides `attack`, if its first player wins at its end. That is the first double threat.
pub(super) fn decisive_shape(attack: &[Effect]) -> Option<Shape> {
    let own = || attack.iter().step_by(2).filter_map(|it| Some((it.cell, it.makes.as_ref()?)));
    let first = |is_wanted: fn(&Shape) -> bool| own().find(|(_, shape)| is_wanted(shape));
    let five = first(|shape| Urgency::of(shape) == Urgency::Five)?;
    let (cell, shape) = first(|shape| Urgency::of(shape) >= Urgency::DoubleThree).unwrap_or(five);
    Some(coming(shape, cell))
}

/// `shape` as it is before the move in `cell` makes it.
fn coming(shape: &Shape, cell: Cell) -> Shape {
    let mut shape = shape.clone();
    shape.at.get_or_insert(cell);
    shape
}

/// The most telling difference between the move `played` and the `better` one, where no win can be shown.
/// Each comes with the play that is expected after it.
pub(super) fn explain(
    (played, reply): (&Effect, &[Effect]),
    (better, other_reply): (&Effect, &[Effect]),
) -> Explanation {
    // What the opponent does after either move is not the fault of one.
    let is_same = reply.first().map(|it| it.cell) == other_reply.first().map(|it| it.cell);
    let allows = |each, last| allows(reply, each, last).filter(|_| !is_same);
    let about = |why: Why, shape: &Shape| (why, Some(shape.clone()));
    let misses = |least: Urgency| {
        let shape = better.makes.as_ref().filter(|shape| Urgency::of(shape) >= least)?;
        Some(about(Why::Misses(shape.tactic), &coming(shape, better.cell)))
    };
    let blocks_badly = || {
        let both = played.blocks.first().filter(|&shape| better.blocks.first() == Some(shape))?;
        Some(about(Why::BlocksBadly, both))
    };
    let wastes = |least: Urgency| {
        let is_forced = played.blocks.first().map(Urgency::of) >= Some(Urgency::OpenThree);
        let shape = played.makes.as_ref().filter(|it| !is_forced && it.at.is_none())?;
        let is_blocked = reply.first()?.blocks.iter().any(|it| it.lines == shape.lines);
        (is_blocked && Urgency::of(shape) >= least).then(|| about(Why::Wastes, shape))
    };
    let left = better.blocks.iter().find(|&shape| !played.blocks.contains(shape));
    let misses_more = || {
        let rival = urgency(played).max(left.map(Urgency::of));
        misses(Urgency::OpenTwo).filter(|_| urgency(better) > rival)
    };
    let leaves = || {
        let shape = left?;
        Some(about(shape.at.map_or(Why::Leaves, |at| Why::Allows(shape.tactic, at)), shape))
    };
    misses(Urgency::DoubleThree)
        .or_else(|| allows(Urgency::OpenThree, Urgency::DoubleThree))
        .or_else(blocks_badly)
        .or_else(|| wastes(Urgency::OpenThree))
        .or_else(misses_more)
        .or_else(leaves)
        .or_else(|| allows(Urgency::OpenThree, Urgency::OpenThree))
        .or_else(|| wastes(Urgency::OpenTwo))
        .or_else(|| misses(Urgency::OpenTwo).filter(|_| urgency(better) > urgency(played)))
        .or_else(|| allows(Urgency::OpenTwo, Urgency::OpenTwos))
        .unwrap_or((Why::Unexplained, None))
}

pub(super) fn urgency(effect: &Effect) -> Option<Urgency> {
    effect.makes.as_ref().map(Urgency::of)
}

/// The opponent's attack in `reply`, if `each` of its moves makes at least so much until one makes `last`.
fn allows(reply: &[Effect], each: Urgency, last: Urgency) -> Option<Explanation> {
    let mut attack = reply.iter().step_by(2).take_while(|&effect| urgency(effect) >= Some(each));
    let is_made = |effect: &&Effect| effect.makes.as_ref().is_some_and(|shape| shape.at.is_none());
    let first = attack.clone().next().filter(is_made)?;
    let last = attack.find(|effect| is_made(effect) && urgency(effect) >= Some(last))?;
    let (tactic, shape) = (first.makes.as_ref()?.tactic, last.makes.as_ref()?);
    // From an open four on it would be a win that nothing has proved, and a lone four says little.
    (Urgency::of(shape) < Urgency::Fork && shape.tactic != Tactic::Four)
        .then(|| (Why::Allows(tactic, first.cell), Some(coming(shape, last.cell))))
}
