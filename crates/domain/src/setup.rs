use std::fmt;

use crate::{Board, CellSet, Invalid, PerPlayer, Player, Rules, Size};

/// Marks that stand on the board before the first move, and who makes that move. It displays as
/// a [`Board`] does.
///
/// ```
/// use tictactoe_domain::{Player, Record, Setup};
///
/// let setup = Setup::parse("X../.../...", None)?;
/// let record = Record::default().with_setup(Some(setup))?;
/// assert_eq!(record.first_player(), Player::O);
/// assert_eq!(record.starting_board().mark("a3".parse()?), Some(Player::X));
/// assert!(record.moves().is_empty());
/// # Ok::<(), tictactoe_domain::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    size: Size,
    marks: PerPlayer<CellSet>,
    to_move: Player,
}

impl Setup {
    /// The marks of `board`, whatever its rules.
    pub fn new(board: &Board, to_move: Player) -> Self {
        let marks = PerPlayer::from_fn(|player| *board.marks(player));
        Self { size: board.rules().size(), marks, to_move }
    }

    /// Reads rows from the top, such as `X.O/.XO/..X`, in any letter case. Spaces do not count, and
    /// a line end may stand for `/`. Without `to_move`, X moves where the counts are equal, and O
    /// where X has one more.
    ///
    /// # Errors
    /// The rows are no board, or the counts do not say who moves.
    pub fn parse(rows: &str, to_move: Option<Player>) -> Result<Self, Invalid> {
        let rows = || {
            let rows = rows.split(['/', '\n']).filter(|row| !row.trim().is_empty());
            rows.map(|row| row.chars().filter(|c| !c.is_whitespace()))
        };
        let size = Size::new(rows().next().map_or(0, Iterator::count), rows().count())?;
        let mut marks = PerPlayer::<CellSet>::default();
        for (y, row) in rows().enumerate() {
            let (length, first) = (row.clone().count(), size.columns());
            if length != first {
                let cause = format!(
                    "row {} from the top has {length} cells, and the first has {first}",
                    y + 1
                );
                return Err(Invalid::new(cause));
            }
            for (x, sign) in row.enumerate().filter(|&(_, sign)| sign != '.') {
                let sign = sign.to_string();
                let player = sign.parse().map_err(|_| Invalid::text(&sign, "X, O or a dot"))?;
                marks[player].extend(size.cell_at(x, y));
            }
        }
        let [x, o] = Player::BOTH.map(|player| marks[player].len());
        let to_move = match to_move {
            Some(player) => player,
            None if x == o => Player::X,
            None if x == o + 1 => Player::O,
            None => return Err(Invalid::new(format!("{x} X and {o} O do not say who is to move"))),
        };
        Ok(Self { size, marks, to_move })
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Who makes the first move.
    pub const fn to_move(&self) -> Player {
        self.to_move
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.marks == PerPlayer::default()
    }

    /// The caller has checked that `rules` have this size.
    pub(crate) fn board(&self, rules: Rules) -> Board {
        Board::of(rules, self.marks)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board(Rules::for_size(self.size)).fmt(f)
    }
}
