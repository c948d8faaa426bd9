//! What is said when play is over: how the game stands, and how to get it back.

use anyhow::{Result, bail};
use tictactoe_domain::{Engine, Record};
use tictactoe_engine::StandardEngine;

use super::cli::LookArgs;
use super::command_line::{command, player_options, position_options};
use super::console::{print, say};
use super::log_path::LogPath;
use crate::log::MoveLog;

/// `go_on` is the command that takes a logged game up again.
pub(super) fn print_status(
    record: &Record,
    go_on: &str,
    log: Option<&MoveLog>,
    path: &LogPath,
    look: &LookArgs,
) -> Result<()> {
    let status = StandardEngine.review(record)?.status();
    let resume = match log.and_then(MoveLog::last_saved_game) {
        Some(id) => path.command(&format!("{go_on} {id}")),
        // Between two games there is no position to give, and only the log has the score.
        None if status.outcome().is_some() || record.moves().is_empty() => String::new(),
        None => command(&[&player_options(record, look.is_ascii()), &position_options(record)]),
    };
    // The terminal may be gone, which is no reason to fail.
    let _ = print(look.printer().parting(record, status, &resume));
    Ok(())
}

/// Prints a command for each game that is not on record, and fails if there is one.
pub(super) fn report_unsaved(log: &MoveLog, path: &LogPath) -> Result<()> {
    let unsaved = log.unsaved();
    for record in &unsaved {
        // A finished game cannot be played on, but it can be looked at.
        let is_over = StandardEngine.review(record)?.status().outcome().is_some();
        let start = if is_over { vec!["analyze".into()] } else { player_options(record, false) };
        say(format_args!("Not saved: {}", command(&[&start, &position_options(record)])));
    }
    if !unsaved.is_empty() {
        bail!("moves could not be written to {path}; each command above brings its game back");
    }
    Ok(())
}
