use crate::{Cell, CellSet, Player};

/// Marks of one player that belong together, such as an open three.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// Whose they are.
    pub player: Player,
    /// What they make. A winning line is `Win(Some(1))`.
    pub tactic: Tactic,
    /// The marks in each of its lines. An open four has one line. A double three has two, and so do
    /// two open twos that one move makes.
    pub lines: Vec<CellSet>,
    /// Where it can be made, if it is not on the board yet. That cell is in each line.
    pub at: Option<Cell>,
}

impl Shape {
    /// A shape that is on the board.
    pub const fn new(player: Player, tactic: Tactic, lines: Vec<CellSet>) -> Self {
        Self { player, tactic, lines, at: None }
    }

    /// The outer marks of each line, from the left or from below.
    pub fn ends(&self) -> impl Iterator<Item = [Cell; 2]> {
        let place = |cell: &Cell| (cell.column(), cell.row());
        let ends = move |line: &CellSet| {
            Some([line.iter().min_by_key(place)?, line.iter().max_by_key(place)?])
        };
        self.lines.iter().filter_map(ends)
    }

    /// The cells of all its lines.
    pub fn cells(&self) -> CellSet {
        self.lines.iter().flat_map(CellSet::iter).collect()
    }
}

/// A move, and what it does on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The move.
    pub cell: Cell,
    /// The strongest shape that it makes, or a double threat that it prepares.
    pub makes: Option<Shape>,
    /// The opponent's shapes that it blocks or prevents, the strongest first. Of an open four it blocks
    /// only one end.
    pub blocks: Vec<Shape>,
}

impl Effect {
    /// A move that makes and blocks nothing.
    pub const fn new(cell: Cell) -> Self {
        Self { cell, makes: None, blocks: Vec::new() }
    }
}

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
    /// A three that can become only a four with one cell in which to win.
    Three,
    /// Marks that can become an open three.
    OpenTwo,
    /// A four that cannot be blocked, as this cell is forbidden to the opponent.
    Trap(Cell),
}
