//! SGF's set-ups: `AB`, `AW` and `AE` add and remove stones, and `PL` says who is to move.

use tictactoe_domain::{Board, PerPlayer, Player, Record, Rules, Setup, Size};

use super::sgf_syntax::{COLOR, point, spell_point};

#[derive(Clone, Copy, Default)]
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

    pub(super) fn place(&mut self, (x, y): (usize, usize), owner: Option<Player>) {
        for player in Player::BOTH {
            let row = &mut self.rows[player][y];
            *row = *row & !(1 << x) | u32::from(owner == Some(player)) << x;
        }
    }

    fn owner(&self, (x, y): (usize, usize)) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.rows[player][y] >> x & 1 == 1)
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

    /// Who is to move if nothing says so: whoever has fewer stones, or else X.
    pub(super) fn likely_to_move(&self) -> Player {
        if self.count(Player::X) > self.count(Player::O) { Player::O } else { Player::X }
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

    /// Turns these stones into those of `setup`, and gives the properties that do so.
    pub(super) fn change_to(&mut self, setup: Setup) -> String {
        let (size, mut text) = (setup.size(), String::new());
        let start = Record::new(Rules::for_size(size)).with_setup(Some(setup)).unwrap_or_default();
        let board = start.starting_board();
        for (name, owner) in [("AB", Some(Player::X)), ("AW", Some(Player::O)), ("AE", None)] {
            let cells = size.cells().filter(|&cell| board.mark(cell) == owner);
            let points = cells.filter_map(|cell| size.point_of(cell));
            let changed: Vec<_> = points.filter(|&point| self.owner(point) != owner).collect();
            text += if changed.is_empty() { "" } else { name };
            for point in changed {
                self.place(point, owner);
                text += &format!("[{}]", spell_point(point));
            }
        }
        text + &format!("PL[{}]", COLOR[setup.to_move()])
    }
}
