//! The one question that every prover answers.

use tictactoe_domain::Rules;

use crate::computer::board::Point;
use crate::computer::budget::{Budget, OutOfBudget};

/// More moves than any proof has.
pub(super) const UNLIMITED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Mover,
    Opponent,
}

pub(super) trait Prover {
    /// Whether its reasoning holds under `rules`. It is never used where this is false.
    fn is_sound_for(rules: Rules) -> bool;

    /// Whether it can show that, after the player to move marks `point`, `attacker` wins with at
    /// most `within` more moves.
    fn wins_after(
        &mut self,
        point: Point,
        attacker: Side,
        within: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget>;
}
