use crate::Cell;

/// What a move can make. The names are those of five in a row. At any length, a four is one mark
/// short of a win, and an open three can become two ways to win at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tactic {
    /// A proved win, in at most so many of the player's own moves where that is known.
    Win(Option<usize>),
    /// Two or more cells in which to win.
    Fork,
    /// A four and an open three.
    FourThree,
    /// Two open threes.
    DoubleThree,
    /// One cell in which to win.
    Four,
    /// An open three.
    OpenThree,
}
