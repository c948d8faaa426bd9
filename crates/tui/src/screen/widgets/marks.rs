//! Large marks, worked out from their shapes for any size of cell.

use tictactoe_domain::Player;

/// Indexed by a character's inked quarters: top left 1, top right 2, bottom left 4, bottom right 8.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The characters of a mark in a cell of `width` by `height`, in reading order.
pub(super) fn drawing(player: Player, width: u16, height: u16, ascii: bool) -> Vec<char> {
    if ascii && height == 2 {
        // Letters in so few characters would read as several marks.
        let rows = if player == Player::X { [r"\/", r"/\"] } else { [r"/--\", r"\--/"] };
        return rows.map(|row| format!("{row:^0$}", usize::from(width))).concat().chars().collect();
    }
    // Lengths are in character widths, and a row is two of them tall.
    let (middle_x, middle_y) = (f32::from(width) / 2.0, f32::from(height));
    let radius = if height <= 3 { middle_y } else { middle_y * 0.7 + 0.5 };
    let stroke = (radius * 0.17).max(0.42);
    let inked = |x: f32, y: f32| {
        let (across, down) = ((x - middle_x).abs(), (y - middle_y).abs());
        match player {
            Player::X => (across - down).abs() <= stroke * 1.4 && across.max(down) <= radius * 0.95,
            Player::O => (across.hypot(down) - (radius - stroke)).abs() <= stroke,
        }
    };
    let character = |column: u16, row: u16| {
        let (x, y) = (f32::from(column), f32::from(row) * 2.0);
        let quarters = [(0.25, 0.5), (0.75, 0.5), (0.25, 1.5), (0.75, 1.5)].iter().enumerate();
        let ink: usize =
            quarters.map(|(bit, (dx, dy))| usize::from(inked(x + dx, y + dy)) << bit).sum();
        match (ascii, player) {
            (false, _) => QUARTERS[ink],
            (true, _) if ink.count_ones() < 2 => ' ',
            (true, Player::X) => 'X',
            (true, Player::O) => 'O',
        }
    };
    (0..height).flat_map(|row| (0..width).map(move |column| character(column, row))).collect()
}
