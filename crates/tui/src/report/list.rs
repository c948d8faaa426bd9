use tictactoe_domain::{PastGame, Player};

use super::printer::Printer;
use super::table::Table;
use crate::text::{self, local_time};

/// The table of [`Printer::list`], for more games than memory should hold. Keep each game's
/// [`row`](Self::row) anywhere, [`fit`](Self::fit) them all, and then print the heading and the lines.
#[derive(Clone, Debug)]
pub struct GameList {
    printer: Printer,
    table: Table,
}

impl GameList {
    /// A table without rows.
    pub fn new(printer: Printer) -> Self {
        Self {
            printer,
            table: Table::new(&["Game", "Started", "Rules", "X", "O", ">Moves", "Result"]),
        }
    }

    /// What the table says of `game`, in a form that is only for this type's other methods.
    pub fn row(&self, game: &PastGame) -> String {
        let (record, started) = (&game.record, local_time(game.started, "%Y-%m-%d %H:%M"));
        let [x, o] = Player::BOTH.map(|player| record.seats()[player]);
        format!(
            "{}\t{started}\t{}\t{x}\t{o}\t{}\t{}",
            game.id,
            record.rules(),
            record.moves().len(),
            text::result(game)
        )
    }

    /// Makes the columns wide enough for `row`.
    pub fn fit(&mut self, row: &str) {
        self.table.fit(row);
    }

    /// The first line.
    pub fn heading(&self) -> String {
        self.table.heading(self.printer)
    }

    /// The line for `row`.
    pub fn line(&self, row: &str) -> String {
        self.table.line(row)
    }
}

impl Printer {
    /// A table of games, in the order given and in local time.
    pub fn list<'a>(self, games: impl Iterator<Item = &'a PastGame>) -> String {
        let list = GameList::new(self);
        let rows: Vec<String> = games.map(|game| list.row(game)).collect();
        list.table.print(self, &rows)
    }
}
