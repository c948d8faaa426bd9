//! The levels that do not search.

use fastrand::Rng;
use tictactoe_domain::Player;

use super::patterns::{Grid, Point, Threat};

/// Takes a win, blocks one time in two, and otherwise plays anywhere near the other marks.
pub(super) fn easy(grid: &Grid, me: Player, rng: &mut Rng) -> Option<Point> {
    let notices_danger = rng.bool();
    let mut any = |wanted: &dyn Fn(Point) -> bool| {
        rng.choice(grid.free_points().filter(|&point| wanted(point)).collect::<Vec<_>>())
    };
    any(&|point| grid.threat(point, me) == Threat::Five)
        .or_else(|| {
            any(&|point| notices_danger && grid.threat(point, me.opponent()) == Threat::Five)
        })
        .or_else(|| any(&|point| grid.is_near(point)))
        .or_else(|| any(&|_| true))
}

/// Takes a win and blocks one. Otherwise it plays one of the few moves that look best by
/// themselves, without a thought for the reply.
pub(super) fn medium(
    grid: &Grid,
    me: Player,
    likeliest_first: &[Point],
    rng: &mut Rng,
) -> Option<Point> {
    const CHOICES: usize = 3;
    let completing =
        |player| likeliest_first.iter().find(move |&&p| grid.threat(p, player) == Threat::Five);
    let forced = completing(me).or_else(|| completing(me.opponent()));
    forced.or_else(|| rng.choice(likeliest_first.iter().take(CHOICES))).copied()
}
