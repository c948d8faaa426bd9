//! SGF's set-up before the first move: `AB`, `AW` and `AE` add and remove stones, and `PL` says who
//! is to move.

use tictactoe_domain::{Board, PerPlayer, Player, Rules, Setup, Size};

use super::sgf_syntax::{COLOR, point, spell_point};

#[derive(Default)]
pub(super) struct Stones {
    /// From the top, with a bit for each column, as the size may not be known yet.
    rows: PerPlayer<[u32; Size::MAX_SIDE]>,
    pub(super) to_move: Option<Player>,
}

impl Stones {
    /// Gives `points` to `owner`, or empties them. They are one point, or a rectangle such as `aa:cb`.
    pub(super) fn put(&mut self, points: &str, owner: Option<Player>) -> Result<(), String> {
        let (first, last) = points.split_once(':').unwrap_or((points, points));
        let Some(((x1, y1), (x2, y2))) = point(first).zip(point(last)) else {
            return if points.is_empty() { Ok(()) } else { Err(format!("[{points}] is no point")) };
        };
        let columns = (2 << x1.max(x2)) - (1 << x1.min(x2));
        for player in Player::BOTH {
            for row in &mut self.rows[player][y1.min(y2)..=y1.max(y2)] {
                *row = if owner == Some(player) { *row | columns } else { *row & !columns };
            }
        }
        Ok(())
    }

    /// Reads a color as a letter or a word, or as an old file's number.
    pub(super) fn set_to_move(&mut self, color: &str) {
        self.to_move = match color.to_ascii_lowercase().as_str() {
            "b" | "black" | "1" => Some(Player::X),
            "w" | "white" | "2" => Some(Player::O),
            _ => None,
        };
    }

    pub(super) fn count(&self, player: Player) -> u32 {
        self.rows[player].iter().map(|row| row.count_ones()).sum()
    }

    pub(super) fn setup(&self, size: Size, to_move: Player) -> Result<Setup, String> {
        let mut board = Board::empty(Rules::for_size(size));
        for player in Player::BOTH {
            for (y, row) in self.rows[player].into_iter().enumerate() {
                for x in (0..Size::MAX_SIDE).filter(|x| row >> x & 1 == 1) {
                    let marked =
                        size.cell_at(x, y).and_then(|cell| board.with_mark(cell, player).ok());
                    board = marked.ok_or_else(|| {
                        format!(
                            "the set-up stone [{}] is off the {size} board",
                            spell_point((x, y))
                        )
                    })?;
                }
            }
        }
        Ok(Setup::new(&board, to_move))
    }
}

pub(super) fn write(board: &Board, to_move: Player) -> String {
    let mut text = String::new();
    for player in Player::BOTH.into_iter().filter(|&player| !board.marks(player).is_empty()) {
        let points =
            board.marks(player).iter().filter_map(|cell| board.rules().size().point_of(cell));
        text += &format!("A{}", COLOR[player]);
        text.extend(points.map(|point| format!("[{}]", spell_point(point))));
    }
    text + &format!("PL[{}]", COLOR[to_move])
}
