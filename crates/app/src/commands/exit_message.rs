//! What is said when play is over: how the game stands, and how to get it back.

use anyhow::{Result, bail};
use tictactoe_domain::{Engine, Record};
use tictactoe_engine::StandardEngine;

use super::cli::LookArgs;
use super::command_line::{
    command, host_options, listen_options, name_option, player_options, position_options, quoted,
};
use super::console::{print, say};
use super::log_path::LogPath;
use crate::log::MoveLog;
use crate::remote::WayBack;

/// `way_back` is that of the last link, which `record` may or may not have been played over.
pub(super) fn print_status(
    record: &Record,
    way_back: Option<WayBack>,
    log: Option<&MoveLog>,
    path: &LogPath,
    look: &LookArgs,
) -> Result<()> {
    let (status, ascii) = (StandardEngine.review(record)?.status(), look.is_ascii());
    let saved = log.and_then(MoveLog::last_saved_game);
    let from_position = |start: &[String]| {
        // Between two games there is no position to give, and only the log has the score.
        let has_position = status.to_move().is_some() && !record.is_blank();
        has_position.then(|| command(&[start, &position_options(record)]))
    };
    let resume = match (record.remote(), way_back) {
        (None, _) => match saved {
            Some(id) => Some(path.command(&format!("resume {id}"))),
            None => from_position(&player_options(record, ascii)),
        },
        (Some(friend), Some(WayBack::Host { listen, lan })) => {
            let listen = listen_options(listen, lan);
            match saved {
                Some(id) => {
                    Some(path.command(&[vec![format!("host {id}")], listen].concat().join(" ")))
                }
                None => from_position(
                    &[host_options(record, friend.opponent(), ascii), listen].concat(),
                ),
            }
        }
        (Some(_), Some(WayBack::Join(invitation, name))) => {
            let name = name.map(|name| format!(" {}", name_option("--name", &name, ascii)));
            let join =
                format!("join {}{}", quoted(invitation.to_string()), name.unwrap_or_default());
            Some(if log.is_some() {
                path.command(&join)
            } else {
                command(&[&[join, "--no-log".into()]])
            })
        }
        (Some(_), None) => None,
    };
    // The terminal may be gone, which is no reason to fail.
    let _ = print(look.printer().parting(record, status, &resume.unwrap_or_default()));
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
