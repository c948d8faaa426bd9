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
    let (friend, saved) = (record.remote(), log.and_then(MoveLog::last_saved_game));
    let resume = match (friend.zip(way_back), saved) {
        (None, _) if friend.is_some() => String::new(),
        (Some((_, WayBack::Join(invitation, name))), _) => {
            let words = ["join".into(), quoted(invitation.to_string())].into_iter();
            let words = words.chain(name.map(|name| name_option("--name", &name, ascii)));
            let words = words.collect::<Vec<_>>().join(" ");
            if log.is_some() {
                path.command(&words)
            } else {
                command(&[&[words, "--no-log".into()]])
            }
        }
        (Some((_, WayBack::Host { listen, lan })), Some(id)) => path
            .command(&[vec![format!("host {id}")], listen_options(listen, lan)].concat().join(" ")),
        (None, Some(id)) => path.command(&format!("resume {id}")),
        // Between two games there is no position to give, and only the log has the score.
        _ if status.outcome().is_some() || record.moves().is_empty() => String::new(),
        (Some((friend, WayBack::Host { listen, lan })), None) => {
            let hosting = host_options(record, friend.opponent(), ascii);
            command(&[&hosting, &listen_options(listen, lan), &position_options(record)])
        }
        (None, None) => command(&[&player_options(record, ascii), &position_options(record)]),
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
