use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use tictactoe_domain::{GameId, PastGame, Player};

use super::printer::Printer;
use super::table::{Table, cells};
use crate::text::{self, local_time, players};

/// The table of [`Printer::list`], for more games than memory should hold. [`note`](Self::note) each
/// game and keep its [`row`](Self::row) anywhere, [`fit`](Self::fit) them all, and then print the heading and the lines.
#[derive(Clone, Debug)]
pub struct GameList {
    printer: Printer,
    table: Table,
    /// Hashes of the series that are more than one game, and of the games whose result was taken
    /// back. Later games tell of both, so a row is completed only when it is printed.
    series: HashSet<u64>,
    taken_back: HashSet<u64>,
    hasher: RandomState,
}

impl GameList {
    /// A table without rows.
    pub fn new(printer: Printer) -> Self {
        let table = Table::new(&[
            "Game", "Started", "Rules", "X", "O", ">Moves", "Result", "Help", "Series",
        ]);
        Self {
            printer,
            table,
            series: HashSet::new(),
            taken_back: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    /// Hears of a game that may or may not get a row. Tell it of all before the first [`fit`](Self::fit).
    pub fn note(&mut self, game: &PastGame) {
        let series = game.record.series();
        let Some(id) = series.id.as_ref().map(GameId::as_str) else { return };
        let is_played = game.status.outcome().is_some() || !game.record.moves().is_empty();
        if series.best_of.is_some() || (series.games() > 0 && is_played) {
            self.series.insert(self.hasher.hash_one(id));
        }
        self.taken_back.extend(
            game.record.continues().map(|earlier| self.hasher.hash_one((id, earlier.as_str()))),
        );
    }

    /// What the table says of `game`, in a form that is only for this type's other methods.
    pub fn row(&self, game: &PastGame) -> String {
        let (record, started) = (&game.record, local_time(game.started, "%Y-%m-%d %H:%M"));
        let [x, o] =
            Player::BOTH.map(|player| self.printer.user_text(&players::named_seat(record, player)));
        let (rules, moves, result) = (record.rules(), record.moves().len(), text::result(game));
        let (id, help) = (&game.id, text::help_given(game));
        let mut row = format!("{id}\t{started}\t{rules}\t{x}\t{o}\t{moves}\t{result}\t{help}");
        let Some(id) = &record.series().id else { return row };
        // Three more cells hold what the last column is made from.
        let (series, number) = (record.series(), record.series().games().saturating_add(1));
        let length = series.best_of.map(|games| format!("/{games}")).unwrap_or_default();
        row += &format!("\t{id}\t{number}{length}\t");
        if game.status.outcome().is_some() {
            let standing = players::standing(record, &series.clone().counting(game.status));
            row += &self.printer.user_text(&standing);
        }
        row
    }

    /// `row` with its last column, which is empty for a game that is alone in its series.
    fn complete<'a>(&self, row: &'a str) -> Cow<'a, str> {
        let cells: Vec<&str> = cells(row).collect();
        let [game, _, _, _, _, _, _, _, id, number, standing] = cells[..] else {
            return row.into();
        };
        let before = &row
            [..row.len() - [id, number, standing].iter().map(|cell| 1 + cell.len()).sum::<usize>()];
        match standing {
            _ if !self.series.contains(&self.hasher.hash_one(id)) => before.into(),
            "" => format!("{before}\t{id:.6} {number}").into(),
            _ if self.taken_back.contains(&self.hasher.hash_one((id, game))) => {
                format!("{before}\t{id:.6} {number}: taken back").into()
            }
            _ => format!("{before}\t{id:.6} {number}: {standing}").into(),
        }
    }

    /// Makes the columns wide enough for `row`.
    pub fn fit(&mut self, row: &str) {
        self.table.fit(&self.complete(row));
    }

    /// The first line.
    pub fn heading(&self) -> String {
        self.table.heading(self.printer)
    }

    /// The line for `row`.
    pub fn line(&self, row: &str) -> String {
        self.table.line(&self.complete(row))
    }
}

impl Printer {
    /// A table of games, in the order given and in local time.
    pub fn list<'a>(self, games: impl Iterator<Item = &'a PastGame>) -> String {
        let mut list = GameList::new(self);
        let games: Vec<&PastGame> = games.inspect(|game| list.note(game)).collect();
        let rows: Vec<String> =
            games.iter().map(|game| list.complete(&list.row(game)).into()).collect();
        list.table.print(self, &rows)
    }
}
