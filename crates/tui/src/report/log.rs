//! Reports about a log as a whole. `log` is its name.

use super::printer::Printer;
use crate::text::{count, printable};

impl Printer {
    /// The line for a log without a game to list. `other_way` is a second way to see some.
    pub fn no_games(self, log: &str, other_way: Option<&str>) -> String {
        let other_way = other_way.map(|way| format!(", or {way}")).unwrap_or_default();
        printable(&format!("No games yet in {log}. Run tictactoe to play one{other_way}.")) + "\n"
    }

    /// One fault, in the form that editors can jump to.
    pub fn fault(self, log: &str, line: Option<u64>, cause: &str) -> String {
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{log}{line}: {cause}")) + "\n"
    }

    /// The line for a seal that still stands for the first so many `events`.
    pub fn seal_holds(self, events: u64) -> String {
        format!("The seal holds: it covers {} from the start.\n", count(events as usize, "event"))
    }

    /// The result of an audit of so many `games` that found no fault.
    pub fn audit(self, log: &str, games: usize) -> String {
        let log = printable(log);
        match games {
            0 => format!("No games yet in {log}, and no faults.\n"),
            _ => format!("{log}: {} replayed, no faults.\n", count(games, "game")),
        }
    }
}
