//! What a prover finds.

use tictactoe_domain::Value;

use crate::computer::board::Point;

/// More moves than any proof has.
pub(crate) const UNLIMITED: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Proof {
    pub(crate) value: Value,
    pub(crate) best: Point,
    /// The most moves that the winner needs, where that was worked out.
    pub(crate) moves: Option<usize>,
}

impl Proof {
    /// How far ahead it reaches, where `free` cells are left.
    pub(crate) fn plies(self, free: usize) -> u32 {
        let plies = self.moves.map(|moves| 2 * moves - usize::from(self.value == Value::Win));
        plies.unwrap_or(free) as u32
    }

    /// What follows for a position from the values of all its moves.
    pub(crate) fn from_each(values: &[(Point, Value)]) -> Option<Self> {
        let first_with = |wanted| values.iter().find(|&&(_, value)| value == wanted);
        let &(best, value) = [Value::Win, Value::Unknown, Value::Draw, Value::Loss]
            .into_iter()
            .find_map(first_with)?;
        (value != Value::Unknown).then_some(Self { value, best, moves: None })
    }
}
