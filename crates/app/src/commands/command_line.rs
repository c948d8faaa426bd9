//! Command lines for the user to run: the inverse of what [`cli`](super::cli) parses.

use tictactoe_domain::{Cell, Player, Record, Seat};
use tictactoe_engine::{Format, GameFile, RuleOptions};
use tictactoe_tui::printable;

pub(super) fn rule_options(options: RuleOptions) -> Vec<String> {
    let size = options.size.map(|size| ["--size".into(), size.to_string()]);
    let length = options.in_a_row.map(|length| ["--in-a-row".into(), length.to_string()]);
    [size, length]
        .into_iter()
        .flatten()
        .flatten()
        .chain(options.exact.then(|| "--exact".into()))
        .collect()
}

pub(super) fn seat_options(record: &Record) -> Vec<String> {
    let seats = [("--x", Player::X), ("--o", Player::O)].map(|(name, p)| (name, record.seats()[p]));
    let computers = seats.into_iter().filter(|&(_, seat)| seat != Seat::Human);
    computers.flat_map(|(name, seat)| [name.into(), seat.to_string()]).collect()
}

/// A list of moves is a position string, and so needs the same rule options.
pub(super) fn position_options(record: &Record) -> Vec<String> {
    let rules = rule_options(GameFile::new(record.clone()).write(Format::Moves).needs);
    [rules, vec!["--moves".into(), Cell::spell_list(record.moves())]].concat()
}

/// A command that can be pasted into a shell.
pub(super) fn command(arguments: Vec<String>) -> String {
    let quoted = |word: &String| shlex::try_quote(word).map_or(word.clone(), String::from);
    let words: Vec<String> = arguments.iter().map(quoted).collect();
    printable(&format!("tictactoe {}", words.join(" ")))
}
