//! The shape of a review's chart, which the full screen also draws.

use std::ops::Range;

use tictactoe_domain::{Chance, Judgement, Player, Review};

/// `player`'s chance after so many moves.
pub(crate) fn chance_at(review: &Review, ply: usize, player: Player) -> Chance {
    let judged = ply.checked_sub(1).and_then(|index| review.moves.get(index));
    judged.map_or(review.start, |judged| judged.chance).for_player(player)
}

/// X's chance over a game, as bars that go up from the middle for X, and down for O.
pub(crate) struct Chart<'a> {
    review: &'a Review,
    pub(crate) width: usize,
}

impl<'a> Chart<'a> {
    /// Each position gets as many whole columns of `room` as it can, up to three.
    pub(crate) fn new(review: &'a Review, room: usize) -> Self {
        let positions = review.moves.len() + 1;
        Self { review, width: (positions * (room / positions).clamp(1, 3)).min(room) }
    }

    /// The positions that `column` stands for, by their number of moves.
    pub(crate) fn plies(&self, column: usize) -> Range<usize> {
        let first = |column| column * (self.review.moves.len() + 1) / self.width;
        first(column)..first(column + 1).max(first(column) + 1)
    }

    /// The marked move in `column`, or the last if there are several.
    pub(crate) fn marked(&self, column: usize) -> Option<&'a Judgement> {
        let moves = self.plies(column).filter_map(|ply| self.review.moves.get(ply.checked_sub(1)?));
        moves.rev().find(|judged| judged.mark.is_some())
    }

    /// Whether `column` is the first of those that stand for the same position.
    pub(crate) fn is_first(&self, column: usize) -> bool {
        column == 0 || self.plies(column - 1) != self.plies(column)
    }

    /// `?` under each marked move.
    pub(crate) fn sign(&self, column: usize) -> char {
        if self.is_first(column) && self.marked(column).is_some() { '?' } else { ' ' }
    }

    /// The character in `row` of `column`, counted from the top, where each side has `half` rows.
    /// A side's bar is drawn in half rows.
    pub(crate) fn bar(&self, column: usize, row: usize, half: usize) -> Option<(Player, char)> {
        let (side, distance) =
            if row < half { (Player::X, half - 1 - row) } else { (Player::O, row - half) };
        let chance = chance_at(self.review, self.plies(column).end - 1, side);
        let lead = usize::from(chance.percent().saturating_sub(50));
        match ((lead * 2 * half + 25) / 50).saturating_sub(2 * distance) {
            0 => None,
            1 => Some((side, if side == Player::X { '▄' } else { '▀' })),
            _ => Some((side, '█')),
        }
    }
}
