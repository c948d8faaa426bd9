//! What the search leaves out, and what it looks at less deeply. The numbers were tuned by matches,
//! so change one only where a match confirms it.
//!
//! A move's `gap` is how far its priority is below that of the likeliest move.

use super::depth::Depth;
use super::score::Score;
use crate::computer::board::Threat;

const THREE_COST: Depth = Depth::eighths(3);
const FOUR_COST: Depth = Depth::eighths(4);

/// The depth that a move uses up. One that makes a threat leaves few replies, and is extended.
pub(super) fn cost(threat: Threat) -> Depth {
    match threat {
        Threat::None | Threat::Near => Depth::PLY,
        Threat::Three | Threat::DoubleThree => THREE_COST,
        _ => FOUR_COST,
    }
}

const DANGER_HORIZON: Depth = Depth::eighths(-2);

/// Whether the depth is used up. A player who faces a fork gets a little more, to answer it.
pub(super) fn is_leaf(depth: Depth, in_danger: bool) -> bool {
    depth <= if in_danger { DANGER_HORIZON } else { Depth::ZERO }
}

/// The margins at less depth than this are the same.
const LEAST_MARGIN_DEPTH: Depth = Depth::eighths(4);
const FUTILITY_BASE: i32 = -23;
const FUTILITY_PER_PLY: i32 = 54;
const RAZOR_BASE: i32 = 29;
const RAZOR_PER_SQUARE_PLY: i32 = 94;

/// Reverse futility pruning and razoring: whether `estimate` is so far above `alpha`, or below it,
/// that a search to `depth` is unlikely to bring it back.
pub(super) fn is_far_off(estimate: Score, alpha: Score, depth: Depth, in_danger: bool) -> bool {
    let depth = depth.max(LEAST_MARGIN_DEPTH);
    let futility = FUTILITY_BASE + depth.times(FUTILITY_PER_PLY);
    let razor = RAZOR_BASE + depth.times(depth.times(RAZOR_PER_SQUARE_PLY));
    !alpha.is_decided()
        && ((!in_danger && estimate - futility > alpha) || estimate + razor <= alpha)
}

const UNKNOWN_FROM: Depth = Depth::plies(4);
const UNKNOWN_REDUCTION: Depth = Depth::eighths(3);

/// Internal iterative reduction: a position that no shallower search kept is seldom important.
pub(super) fn for_unknown(depth: Depth) -> Depth {
    if depth >= UNKNOWN_FROM { depth - UNKNOWN_REDUCTION } else { depth }
}

const LEAST_TRIED: i32 = 2;
const TRIED_PER_TEN_PLIES: i32 = 27;
const WIDEST_GAP_BASE: i32 = 282;
const WIDEST_GAP_PER_PLY: i32 = 114;

/// Late move pruning: whether to skip a move, and all that are less likely, after `tried` others.
pub(super) fn is_too_late(depth: Depth, tried: usize, gap: i32) -> bool {
    tried as i32 >= LEAST_TRIED + depth.times(TRIED_PER_TEN_PLIES) / 10
        || gap > WIDEST_GAP_BASE + depth.times(WIDEST_GAP_PER_PLY)
}

/// The product of the logarithms of depth and lateness that is worth an eighth of a ply.
const LATENESS_PER_EIGHTH: i32 = 114;
/// The gap that is worth a ply, and the most that counts.
const GAP_PER_PLY: i32 = 300;
const WIDEST_GAP: i32 = 3000;
const PRINCIPAL_PERCENT: i32 = 46;

/// Late move reductions: by how much less deeply to search a move after `tried` others. The
/// principal variation is reduced by less than the rest.
pub(super) fn reduction(depth: Depth, tried: usize, gap: i32, is_principal: bool) -> Depth {
    let log_plies = (log(depth.in_eighths()) - log(Depth::PLY.in_eighths())).max(0);
    let for_lateness = log_plies * log(tried as i32 + 1) / LATENESS_PER_EIGHTH;
    let for_gap = gap.clamp(0, WIDEST_GAP) * Depth::PLY.in_eighths() / GAP_PER_PLY;
    Depth::eighths(for_lateness + for_gap).percent(if is_principal {
        PRINCIPAL_PERCENT
    } else {
        100
    })
}

const WIDEST_ROOT_GAP: i32 = 1400;
const ROOT_PERCENT: i32 = 61;

/// The same at the root, where no move is skipped.
pub(super) fn root_reduction(depth: Depth, tried: usize, gap: i32) -> Depth {
    reduction(depth, tried, gap.min(WIDEST_ROOT_GAP), false).percent(ROOT_PERCENT)
}

/// A move that beats alpha though it was reduced by more than this is searched again.
pub(super) const TRUSTED_REDUCTION: Depth = Depth::eighths(9);

const PLIES_PER_DETOUR: i32 = 3;
const MOST_DETOURS: i32 = 2;

/// How many detours a search for continuous fours may take at `depth`. Pruning would hide such a win,
/// as few of its moves look likely.
pub(super) fn detours(depth: Depth) -> u32 {
    (depth.times(1) / PLIES_PER_DETOUR).clamp(0, MOST_DETOURS).cast_unsigned()
}

/// Eight times the binary logarithm, roughly, and at least 0.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2().cast_signed();
    8 * whole + ((number.max(1) << 3 >> whole) & 7)
}
