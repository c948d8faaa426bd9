//! What the search leaves out, and what it looks at less deeply. The numbers were tuned by matches,
//! so change one only where a match confirms it.
//!
//! A move's `gap` is how far its priority is below that of the likeliest move.

use super::score::Score;
use crate::computer::board::Threat;

/// Depths are in parts of a ply, so that they can be reduced by less than a whole one.
pub(super) const PLY: i32 = 8;

/// The depth that a move uses up. One that makes a threat leaves few replies, and is extended.
pub(super) fn cost(threat: Threat) -> i32 {
    match threat {
        Threat::None | Threat::Near => PLY,
        Threat::Three | Threat::DoubleThree => PLY * 3 / 8,
        _ => PLY / 2,
    }
}

/// Reverse futility pruning and razoring: whether `estimate` is so far above `alpha`, or below it,
/// that a search to `depth` is unlikely to bring it back.
pub(super) fn is_far_off(estimate: Score, alpha: Score, depth: i32, in_danger: bool) -> bool {
    let depth = depth.max(PLY / 2);
    let too_good = !in_danger && estimate + 23 - 54 * depth / PLY > alpha;
    let too_bad = estimate + 29 + 94 * depth * depth / (PLY * PLY) <= alpha;
    !alpha.is_decided() && (too_good || too_bad)
}

/// Late move pruning: whether to skip a move, and all that are less likely, after `tried` others.
pub(super) fn is_too_late(depth: i32, tried: usize, gap: i32) -> bool {
    tried as i32 >= 2 + 27 * depth / (10 * PLY) || gap > 282 + 114 * depth / PLY
}

/// Late move reductions: by how much less deeply to search a move after `tried` others. The
/// principal variation is reduced by less than the rest.
pub(super) fn reduction(depth: i32, tried: usize, gap: i32, is_principal: bool) -> i32 {
    let for_lateness = (log(depth / 2) - 2 * 8).max(0) * log(tried as i32 + 1) * 14 / 1600;
    let full = for_lateness + gap.clamp(0, 3000) * PLY / 300;
    if is_principal { full * 46 / 100 } else { full }
}

/// The same at the root, where no move is skipped.
pub(super) fn root_reduction(depth: i32, tried: usize, gap: i32) -> i32 {
    reduction(depth, tried, gap.min(1400), false) * 61 / 100
}

/// Eight times the binary logarithm, roughly, and at least 0.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2().cast_signed();
    8 * whole + ((number.max(1) << 3 >> whole) & 7)
}
