//! The puzzles that come with the game.

use std::sync::LazyLock;

use tictactoe_domain::{Board, Cell, Player, Puzzle, Record, Rules, Setup};

/// One a line: the id, which begins with the kind; the rating; the size; the rule; the game so far; the solution.
/// An id keeps its meaning, so a line may be added but never taken out.
const LINES: &str = include_str!("built_in.txt");

/// Over a thousand puzzles from the computer's own games, the easiest first. They are read at the first call.
///
/// ```
/// use tictactoe_domain::{Engine, Outcome, PuzzleKind};
/// use tictactoe_engine::{StandardEngine, built_in_puzzles};
///
/// let puzzle = built_in_puzzles().iter().find(|it| it.kind == PuzzleKind::Fours).ok_or("none")?;
/// let end = StandardEngine.review(&puzzle.start.clone().with_moves(puzzle.solution.clone()))?;
/// assert_eq!(end.status().outcome().and_then(Outcome::winner), Some(puzzle.start.first_player()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn built_in_puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let mut all: Vec<Puzzle> = LINES.lines().filter_map(read).collect();
        all.sort_by_key(|puzzle| puzzle.rating);
        all
    });
    &ALL
}

fn read(line: &str) -> Option<Puzzle> {
    let [id, rating, size, rule, game, solution] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let rules = Rules::for_size(size.parse().ok()?).with_variant(rule.parse().ok()?).ok()?;
    let (mut board, mut player) = (Board::empty(rules), Player::X);
    for cell in Cell::parse_list(game).ok()? {
        (board, player) = (board.with_mark(cell, player).ok()?, player.opponent());
    }
    let start = Record::new(rules).with_setup(Some(Setup::new(&board, player))).ok()?;
    let (kind, solution) = (id.split('-').next()?.parse().ok()?, Cell::parse_list(solution).ok()?);
    let mut puzzle = Puzzle::new(id.parse().ok()?, kind, start, solution);
    puzzle.rating = rating.parse().ok()?;
    Some(puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_read_and_all_take_at_most_200_kb() {
        assert_eq!(built_in_puzzles().len(), LINES.lines().count());
        assert!(LINES.len() <= 200_000);
    }

    /// Logs have these ids. A rating or a solution may change.
    #[test]
    fn each_id_keeps_its_position() {
        let words = LINES.lines().take(1071).flat_map(|line| line.split(' ').enumerate());
        let kept =
            words.filter(|(place, _)| ![1, 5].contains(place)).flat_map(|(_, word)| word.bytes());
        assert_eq!(
            kept.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            2_637_520_216
        );
    }
}
