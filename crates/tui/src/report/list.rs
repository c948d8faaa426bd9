use std::array;
use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use tictactoe_domain::{GameId, PastGame, Player};

use super::printer::Printer;
use super::table::Table;
use crate::text::{self, local_time, players};

/// What the table says of a game. Its last column can be written only once all games are known.
struct Row<T> {
    /// The columns before the last. The first is the game's id.
    cells: [T; 8],
    /// The id of its series, its number in that, and the score after it. Each may be empty.
    series: [T; 3],
}

impl<'a> Row<&'a str> {
    /// Reads what [`GameList::row`] gives.
    fn unpack(text: &'a str) -> Self {
        let mut parts = text.split(['\t']);
        let mut next = |_| parts.next().unwrap_or_default();
        Self { cells: array::from_fn(&mut next), series: array::from_fn(next) }
    }
}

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
        // No cell has a tab, as users' text has lost its control characters.
        let Row { cells, series } = self.row_of(game);
        [cells.join("\t"), series.join("\t")].join("\t")
    }

    fn row_of(&self, game: &PastGame) -> Row<String> {
        let (record, series) = (&game.record, game.record.series());
        let [x, o] =
            Player::BOTH.map(|player| self.printer.user_text(&players::named_seat(record, player)));
        let (id, started) = (game.id.to_string(), local_time(game.started, "%Y-%m-%d %H:%M"));
        let rules = record.puzzle().map_or(text::rules::title(record), |id| format!("puzzle {id}"));
        let moves = record.moves().len().to_string();
        let cells = [id, started, rules, x, o, moves, text::result(game), text::help_given(game)];
        let Some(id) = &series.id else { return Row { cells, series: Default::default() } };
        let length = series.best_of.map(|games| format!("/{games}")).unwrap_or_default();
        let score = game.status.outcome().map(|_| series.clone().counting(game.status));
        let score = score.map(|score| self.printer.user_text(&players::standing(record, &score)));
        let number = format!("{}{length}", series.games().saturating_add(1));
        Row { cells, series: [id.to_string(), number, score.unwrap_or_default()] }
    }

    /// Every column of `row`. The last is empty for a game that is alone in its series.
    fn columns<'a>(&self, row: &'a Row<impl AsRef<str>>) -> [Cow<'a, str>; 9] {
        let (game, [id, number, score]) =
            (row.cells[0].as_ref(), row.series.each_ref().map(AsRef::as_ref));
        let last = || match score {
            _ if !self.series.contains(&self.hasher.hash_one(id)) => String::new(),
            "" => format!("{id:.6} {number}"),
            _ if self.taken_back.contains(&self.hasher.hash_one((id, game))) => {
                format!("{id:.6} {number}: taken back")
            }
            _ => format!("{id:.6} {number}: {score}"),
        };
        array::from_fn(|index| {
            row.cells.get(index).map_or_else(|| last().into(), |cell| cell.as_ref().into())
        })
    }

    /// Makes the columns wide enough for `row`.
    pub fn fit(&mut self, row: &str) {
        self.table.fit(&self.columns(&Row::unpack(row)));
    }

    /// The first line.
    pub fn heading(&self) -> String {
        self.table.heading(self.printer)
    }

    /// The line for `row`.
    pub fn line(&self, row: &str) -> String {
        self.table.line(&self.columns(&Row::unpack(row)))
    }
}

impl Printer {
    /// A table of games, in the order given and in local time.
    pub fn list<'a>(self, games: impl Iterator<Item = &'a PastGame>) -> String {
        let mut list = GameList::new(self);
        let games: Vec<&PastGame> = games.inspect(|game| list.note(game)).collect();
        let columns = |game| list.columns(&list.row_of(game)).map(String::from).into();
        let rows: Vec<_> = games.into_iter().map(columns).collect();
        list.table.print(self, &rows)
    }
}
