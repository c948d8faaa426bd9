//! Each player's wins, losses and draws.

use std::cmp::Reverse;
use std::collections::HashMap;

use tictactoe_domain::{Name, PastGame, Player, Seat};

use super::printer::Printer;
use super::table::Table;

/// How many of the latest games make up the form.
const FORM: usize = 10;
/// A log may name any number of players. The table has those with the most games.
const PLAYERS_LISTED: usize = 30;

/// How one player's finished games went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// Games won.
    pub wins: usize,
    /// Games lost.
    pub losses: usize,
    /// Games drawn.
    pub draws: usize,
    /// `W`, `L` or `D` for each of the last ten, the newest last.
    pub form: String,
}

impl Results {
    fn add(&mut self, player: Player, winner: Option<Player>) {
        let (count, letter) = match winner {
            Some(winner) if winner == player => (&mut self.wins, 'W'),
            Some(_) => (&mut self.losses, 'L'),
            None => (&mut self.draws, 'D'),
        };
        *count += 1;
        if self.form.len() == FORM {
            self.form.remove(0);
        }
        self.form.push(letter);
    }

    fn games(&self) -> usize {
        self.wins + self.losses + self.draws
    }
}

/// One player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerResults {
    /// Their name as it was first spelled, or else their seat.
    pub player: String,
    /// Against everyone. Who played both sides of a game has both results.
    pub overall: Results,
    /// Against each level of the computer that they have met, the weakest first.
    pub against: Vec<(Seat, Results)>,
}

/// By name or seat, in lower case.
#[derive(Clone, Debug, Default)]
pub(super) struct Records(HashMap<String, PlayerResults>);

impl Records {
    pub(super) fn add(&mut self, PastGame { record, status, .. }: &PastGame) {
        let Some(outcome) = status.outcome() else { return };
        for player in Player::BOTH {
            let name =
                record.names()[player].as_ref().map_or(record.seats()[player].name(), Name::as_str);
            let PlayerResults { overall, against, .. } =
                self.0.entry(name.to_lowercase()).or_insert_with(|| PlayerResults {
                    player: name.into(),
                    overall: Results::default(),
                    against: Vec::new(),
                });
            overall.add(player, outcome.winner());
            let opponent = record.seats()[player.opponent()];
            if opponent != Seat::Human {
                let strength = |seat| Seat::ALL.iter().position(|&other| other == seat);
                let found =
                    against.binary_search_by_key(&strength(opponent), |&(seat, _)| strength(seat));
                let index =
                    found.inspect_err(|&at| against.insert(at, (opponent, Results::default())));
                against[index.unwrap_or_else(|at| at)].1.add(player, outcome.winner());
            }
        }
    }

    pub(super) fn busiest_first(&self) -> Vec<&PlayerResults> {
        let mut players: Vec<_> = self.0.values().collect();
        players.sort_by_key(|results| (Reverse(results.overall.games()), &results.player));
        players
    }
}

impl Printer {
    /// A table after an empty line, or nothing if no game was finished.
    pub(super) fn records(self, records: &Records) -> String {
        let (players, mut rows) = (records.busiest_first(), Vec::new());
        let row = |player: &str, against: &str, results: &Results| {
            let Results { wins, losses, draws, form } = results;
            let (games, percent) =
                (results.games(), (100 * wins + 50 * draws) as f64 / results.games() as f64);
            let counts = [games, *wins, *losses, *draws].map(|count| count.to_string());
            [
                &[player.into(), against.into()],
                &counts[..],
                &[format!("{percent:.0}%"), form.clone()],
            ]
            .concat()
        };
        for PlayerResults { player, overall, against } in players.iter().take(PLAYERS_LISTED) {
            let player = self.user_text(player);
            match &against[..] {
                [(seat, only)] if only == overall => rows.push(row(&player, seat.name(), only)),
                _ => {
                    rows.push(row(&player, "all", overall));
                    rows.extend(
                        against.iter().map(|(seat, results)| row("", seat.name(), results)),
                    );
                }
            }
        }
        if rows.is_empty() {
            return String::new();
        }
        let headings = [
            "Player",
            "Against",
            ">Games",
            ">Wins",
            ">Losses",
            ">Draws",
            ">Score",
            "Form (newest last)",
        ];
        let more = match players.len().saturating_sub(PLAYERS_LISTED) {
            0 => String::new(),
            more => format!("And {more} more with fewer games.\n"),
        };
        format!("\n{}{more}", Table::new(&headings).print(self, &rows))
    }
}
