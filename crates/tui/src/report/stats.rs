use std::cmp::Reverse;
use std::collections::HashMap;

use crossterm::style::{ContentStyle, Stylize};
use tictactoe_domain::{Cell, PastGame, PerPlayer, Player, Rules, Seat};

use super::printer::Printer;
use super::records::{PlayerResults, Records};
use super::table::Table;
use crate::text::count;

/// How many of the most played openings get a row of their own.
const OPENINGS_LISTED: usize = 9;

/// How a number of games turned out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won by each side.
    pub wins: PerPlayer<usize>,
    /// Games drawn.
    pub draws: usize,
    /// Games without a result.
    pub unfinished: usize,
    /// The moves of all finished games together.
    moves: usize,
}

impl Tally {
    /// All games, finished or not.
    pub fn games(&self) -> usize {
        self.wins[Player::X] + self.wins[Player::O] + self.draws + self.unfinished
    }

    /// The mean length of the finished games, if there are any.
    pub fn mean_moves(&self) -> Option<f64> {
        let finished = self.games() - self.unfinished;
        (finished > 0).then(|| self.moves as f64 / finished as f64)
    }

    fn add(&mut self, game: &PastGame) {
        let Some(outcome) = game.status.outcome() else { return self.unfinished += 1 };
        self.moves += game.record.moves().len();
        match outcome.winner() {
            Some(winner) => self.wins[winner] += 1,
            None => self.draws += 1,
        }
    }

    const HEADINGS: [&str; 6] =
        [">Games", ">X wins", ">O wins", ">Draws", ">Unfinished", ">Mean moves"];

    fn columns(&self) -> impl Iterator<Item = String> {
        let [x, o] = Player::BOTH.map(|player| self.wins[player]);
        let mean = self.mean_moves().map_or_else(|| "-".into(), |mean| format!("{mean:.1}"));
        [self.games(), x, o, self.draws, self.unfinished]
            .map(|n| n.to_string())
            .into_iter()
            .chain([mean])
    }
}

/// Results gathered a game at a time, in memory that grows only with the number of players.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    total: Tally,
    damaged: usize,
    /// With whether the games opened with swap2.
    by_setting: HashMap<(Rules, bool, PerPlayer<Seat>), Tally>,
    by_opening: HashMap<Rules, HashMap<Cell, Tally>>,
    records: Records,
}

impl Stats {
    /// Counts `game`. A damaged one counts only as [`damaged`](Self::damaged).
    pub fn add(&mut self, game: &PastGame) {
        if game.damaged {
            return self.damaged += 1;
        }
        let (rules, has_swap2) = (game.record.rules(), game.record.swap2().is_some());
        self.total.add(game);
        self.records.add(game);
        self.by_setting.entry((rules, has_swap2, game.record.seats())).or_default().add(game);
        if let Some(&opening) =
            game.record.moves().first().filter(|_| game.record.setup().is_none() && !has_swap2)
        {
            self.by_opening.entry(rules).or_default().entry(opening).or_default().add(game);
        }
    }

    /// All whole games together.
    pub fn total(&self) -> Tally {
        self.total
    }

    /// Everyone who has finished a game, those with the most games first. Names that differ only in
    /// letter case are one player. The form follows the order in which the games were added.
    pub fn players(&self) -> Vec<&PlayerResults> {
        self.records.busiest_first()
    }

    /// How many games were left out because they are damaged.
    pub fn damaged(&self) -> usize {
        self.damaged
    }
}

impl Printer {
    /// Results by rules and seats and by player, and for each set of rules by opening move, with a
    /// heat map once those are many enough.
    pub fn stats(self, stats: &Stats) -> String {
        let mut rows: Vec<(Vec<String>, Tally)> = Vec::new();
        for (&(rules, has_swap2, seats), &tally) in &stats.by_setting {
            let [x, o] = Player::BOTH.map(|player| seats[player].to_string());
            rows.push((
                vec![format!("{rules}{}", if has_swap2 { ", swap2" } else { "" }), x, o],
                tally,
            ));
        }
        rows.sort_by_key(|(names, tally)| (Reverse(tally.games()), names.clone()));
        rows.push((vec!["All".into(), String::new(), String::new()], stats.total));
        let mut text = self.tallies(&["Rules", "X", "O"], rows);
        if stats.damaged > 0 {
            text += &format!("Not counted: {}.\n", count(stats.damaged, "damaged game"));
        }

        text += &self.records(&stats.records);

        let mut boards: Vec<_> = stats.by_opening.iter().collect();
        boards.sort_by_cached_key(|(rules, _)| (rules.size().area(), rules.to_string()));
        for (&rules, openings) in boards {
            let mut rows: Vec<_> =
                openings.iter().map(|(c, &t)| (vec![c.to_string()], t)).collect();
            rows.sort_by_key(|(name, tally)| (Reverse(tally.games()), name.clone()));
            if let [(name, _)] = &rows[..] {
                text += &format!("\nThe only opening move on {rules}: {}.\n", name.concat());
                continue;
            }
            // A few cells on a large board show no pattern.
            let has_map = 3 * rows.len() >= rules.size().columns().max(rules.size().rows());
            let map = if has_map { self.heat_map(rules, openings) + "\n" } else { String::new() };
            rows.truncate(OPENINGS_LISTED);
            let title = self.heading(&format!("Opening moves on {rules}"));
            text += &format!("\n{title}\n\n{map}{}", self.tallies(&["Opening"], rows));
        }
        text
    }

    fn tallies(self, names: &[&'static str], rows: Vec<(Vec<String>, Tally)>) -> String {
        let row = |(names, tally): (Vec<_>, Tally)| [names, tally.columns().collect()].concat();
        let rows: Vec<_> = rows.into_iter().map(row).collect();
        Table::new(&[names, &Tally::HEADINGS].concat()).print(self, &rows)
    }

    fn heat_map(self, rules: Rules, openings: &HashMap<Cell, Tally>) -> String {
        let most = openings.values().map(Tally::games).max().unwrap_or(1);
        let width = most.to_string().len();
        self.grid(rules.size(), width, |cell| {
            let Some(games) = openings.get(&cell).map(Tally::games) else {
                return self.faint(&format!("{:>width$}", '.'));
            };
            let heat = match (games * 3).div_ceil(most) {
                1 => ContentStyle::new().white().on_dark_blue(),
                2 => ContentStyle::new().black().on_dark_yellow(),
                _ => ContentStyle::new().white().on_dark_red().bold(),
            };
            self.paint(&format!("{games:>width$}"), heat)
        })
    }
}
