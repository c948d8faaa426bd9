use tictactoe_domain::Puzzle;

use super::printer::Printer;
use super::table::Table;
use crate::text::local_time;

impl Printer {
    /// A table of puzzles, which gives no solution away.
    pub fn puzzles(self, puzzles: &[Puzzle]) -> String {
        let row = |Puzzle { id, kind, start, rating, origin, .. }: &Puzzle| {
            let origin = origin.as_ref().map(|it| {
                format!(
                    "{}, move {}, {}",
                    it.game,
                    it.ply,
                    local_time(it.started, "%Y-%m-%d %H:%M")
                )
            });
            let (rules, to_move) = (start.starting_board().rules(), start.first_player());
            vec![
                id.to_string(),
                kind.to_string(),
                rating.to_string(),
                rules.to_string(),
                to_move.to_string(),
                origin.unwrap_or_default(),
            ]
        };
        let rows: Vec<Vec<String>> = puzzles.iter().map(row).collect();
        Table::new(&["Puzzle", "Kind", ">Rating", "Rules", "To move", "From game"])
            .print(self, &rows)
    }
}
