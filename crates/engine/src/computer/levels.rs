//! Choosing without a search.

use fastrand::Rng;
use tictactoe_domain::Player;

use super::board::{PatternBoard, Point, Threat};

/// Takes a win, blocks one time in two, and otherwise plays anywhere near the other marks.
pub(super) fn easy(board: &PatternBoard, me: Player, rng: &mut Rng) -> Option<Point> {
    let notices_danger = rng.bool();
    let mut any = |wanted: &dyn Fn(Point) -> bool| {
        rng.choice(board.free_points().filter(|&point| wanted(point)).collect::<Vec<_>>())
    };
    any(&|point| board.threat(point, me) == Threat::Five)
        .or_else(|| {
            any(&|point| notices_danger && board.threat(point, me.opponent()) == Threat::Five)
        })
        .or_else(|| any(&|point| board.is_near(point)))
        .or_else(|| any(&|_| true))
}

/// Takes a win and blocks one. Otherwise it plays one of the few moves that look best by
/// themselves, without a thought for the reply.
pub(super) fn medium(
    board: &PatternBoard,
    me: Player,
    likeliest_first: &[Point],
    rng: &mut Rng,
) -> Option<Point> {
    const CHOICES: usize = 3;
    let any_likely = || rng.choice(likeliest_first.iter().take(CHOICES)).copied();
    forced_move(board, me, likeliest_first).or_else(any_likely)
}

/// The first of `moves` that wins on the spot, or else that blocks the opponent's win.
pub(super) fn forced_move(board: &PatternBoard, me: Player, moves: &[Point]) -> Option<Point> {
    let completing = |player| moves.iter().find(|&&p| board.threat(p, player) == Threat::Five);
    completing(me).or_else(|| completing(me.opponent())).copied()
}
