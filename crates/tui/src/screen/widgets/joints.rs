//! What joins the stones of a winning line across the gaps between them.

use std::iter::successors;

use ratatui::layout::Position;
use tictactoe_domain::{Cell, View};

use crate::screen::layout::Geometry;

/// A step to the right and down, and its stroke. Without one, the stones themselves grow together.
const WAYS: [(isize, usize, Option<char>); 4] =
    [(1, 0, None), (0, 1, None), (1, 1, Some('╲')), (-1, 1, Some('╱'))];

/// Each gap in sight, with its stroke. Only stones of one row have any.
pub(super) fn joints(view: &View, board: &Geometry) -> Vec<(Position, Option<char>)> {
    let (size, winning, mut joints) = (view.rules().size(), view.winning_cells(), Vec::new());
    let middle = |cell| {
        let inside = board.inside(cell).filter(|inside| inside.height == 1)?;
        Some(Position::new(inside.x + inside.width / 2, inside.y))
    };
    let between = |pair: &[Cell]| {
        let (from, to) = (middle(pair[0])?, middle(pair[1])?);
        (to.y - from.y != 1).then(|| Position::new(from.x.midpoint(to.x), from.y.midpoint(to.y)))
    };
    for (right, down, stroke) in WAYS {
        let next = |&cell: &Cell| {
            let (x, y) = size.point_of(cell)?;
            let next = size.cell_at(x.checked_add_signed(right)?, y + down)?;
            winning.contains(next).then_some(next)
        };
        let runs = winning.iter().map(|first| successors(Some(first), next).collect::<Vec<_>>());
        // Two lines that win at once may also touch in other ways.
        for run in runs.filter(|run| run.len() >= view.rules().in_a_row()) {
            joints.extend(run.windows(2).filter_map(between).map(|gap| (gap, stroke)));
        }
    }
    joints
}
