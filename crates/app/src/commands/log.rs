//! The commands under `log`.

use std::io::{self, IsTerminal};

use anyhow::Result;
use tictactoe_tui::printable;

use super::cli::{LogCommand, ReportArgs};
use super::console::{print, say, warn};
use super::log_path::LogPath;
use super::log_reader::explain;
use super::{json, log_audit, log_games};
use crate::log::Body;
use crate::log::read::{Content, Follower, Line};

pub(super) fn run(command: LogCommand) -> Result<()> {
    match command {
        LogCommand::List(args) => log_games::list(&args),
        LogCommand::Stats(args) => log_games::stats(&args),
        LogCommand::Verify(args) => log_audit::verify(&args),
        LogCommand::Seal(log) => log_audit::seal(&LogPath::of(&log)),
        LogCommand::Follow(args) => follow(&args),
        LogCommand::Path(log) => {
            // A script needs the exact bytes, and a terminal must not act on them.
            let path = LogPath::of(&log);
            let shown = printable(&path.to_string());
            let exact = path.path().as_os_str().as_encoded_bytes();
            Ok(print(
                [if io::stdout().is_terminal() { shown.as_bytes() } else { exact }, b"\n"].concat(),
            )?)
        }
    }
}

/// It returns only at the end of standard input, or on an error.
fn follow(args: &ReportArgs) -> Result<()> {
    let (path, printer) = (&LogPath::of(&args.log), args.look.printer());
    let lines = if path.is_stdin() {
        Follower::stream(io::stdin().lock())
    } else {
        let lines = Follower::path(path.path().into()).map_err(|error| explain(path, error))?;
        say(format_args!("Following {path}. Ctrl-C stops."));
        lines
    };
    for line in lines {
        let (Line { number, content }, text) = line.map_err(|error| explain(path, error))?;
        let entry = match content {
            Content::Entry(entry) => {
                entry.and_then(|entry| Ok((entry.body?, entry.time, entry.game)))
            }
            Content::Damaged { cause, .. } => Err(cause.into()),
            Content::Foreign => continue,
        };
        match entry {
            Ok(_) if args.json => print(json::on_one_line(&text))?,
            Ok((body, time, id)) => {
                let opening =
                    if let Body::Started(record) = &body { Some(&**record) } else { None };
                body.event()
                    .map_or(Ok(()), |event| print(printer.event(time, &id, event, opening)))?;
            }
            Err(cause) => warn(format_args!("{path}:{number}: {cause}")),
        }
    }
    Ok(())
}
