//! What is said when play is over: how the game stands, and how to get it back.

use anyhow::{Result, bail};
use tictactoe_domain::{Cell, Engine, Player, Record, Rules, Seat};
use tictactoe_engine::StandardEngine;
use tictactoe_tui::{Printer, printable};

use super::console::{print, say};
use crate::log::{LogPath, MoveLog};

pub(super) fn say_how_it_stands(
    record: &Record,
    log: Option<&MoveLog>,
    place: &LogPath,
    printer: Printer,
) -> Result<()> {
    let resume = match log.and_then(MoveLog::last_saved_game) {
        Some(id) => [vec!["resume".into(), id.to_string()], place.option()].concat(),
        None => [seat_options(record), position_options(record)].concat(),
    };
    let status = StandardEngine.review(record)?.status();
    // The terminal may be gone, which is no reason to fail.
    let _ = print(printer.parting(record, status, &command(resume)));
    Ok(())
}

/// Prints a command for each game that is not on record, and fails if there is one.
pub(super) fn hand_back_unsaved(log: &MoveLog, place: &LogPath) -> Result<()> {
    let unsaved = log.unsaved();
    for record in &unsaved {
        // A finished game cannot be played on, but it can be looked at.
        let is_over = StandardEngine.review(record)?.status().outcome().is_some();
        let start = if is_over { vec!["analyze".into()] } else { seat_options(record) };
        say(format_args!("Not saved: {}", command([start, position_options(record)].concat())));
    }
    if !unsaved.is_empty() {
        bail!("moves could not be written to {place}; each command above brings its game back");
    }
    Ok(())
}

fn seat_options(record: &Record) -> Vec<String> {
    let seats = [("--x", Player::X), ("--o", Player::O)].map(|(name, p)| (name, record.seats()[p]));
    let computers = seats.into_iter().filter(|&(_, seat)| seat != Seat::Human);
    computers.flat_map(|(name, seat)| [name.into(), seat.to_string()]).collect()
}

/// Options that have their defaults are left out.
fn position_options(record: &Record) -> Vec<String> {
    let (rules, mut words) = (record.rules(), Vec::new());
    if rules.size() != Rules::default().size() {
        words.extend(["--size".into(), rules.size().to_string()]);
    }
    if rules.in_a_row() != Rules::for_size(rules.size()).in_a_row() {
        words.extend(["--in-a-row".into(), rules.in_a_row().to_string()]);
    }
    if rules.exact() {
        words.push("--exact".into());
    }
    words.extend(["--moves".into(), Cell::spell_list(record.moves())]);
    words
}

/// A command line that can be pasted into a shell.
fn command(arguments: Vec<String>) -> String {
    let quoted = |word: &String| shlex::try_quote(word).map_or(word.clone(), String::from);
    let words: Vec<String> = arguments.iter().map(quoted).collect();
    printable(&format!("tictactoe {}", words.join(" ")))
}
