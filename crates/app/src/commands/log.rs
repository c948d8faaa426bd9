//! The commands under `log`.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use tictactoe_tui::{Printer, printable};

use super::cli::LogCommand;
use super::console::{print, say, warn};
use super::log_games;
use super::log_path::LogPath;
use super::log_reader::{LogReader, explain};
use crate::log::Body;
use crate::log::read::{Content, Finding, Follower, Line};

pub(super) fn run(command: LogCommand) -> Result<()> {
    match command {
        LogCommand::List(args) => log_games::list(&args),
        LogCommand::Stats(args) => log_games::stats(&args),
        LogCommand::Verify(log) => verify(&LogPath::of(&log)),
        LogCommand::Follow { log, look } => follow(&LogPath::of(&log), look.printer()),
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

fn verify(path: &LogPath) -> Result<()> {
    let (mut games, mut faults, name) = (0, 0_u64, path.to_string());
    let reader = LogReader::new(path)?;
    for found in reader.whole()? {
        match found? {
            Finding::Game(_) => games += 1,
            Finding::Fault(fault) => {
                faults += 1;
                // A closed pipe must not turn a failed audit into a quiet success.
                let _ = reader.without_progress(|| {
                    print(Printer::PLAIN.fault(&name, fault.line, &fault.cause))
                });
            }
        }
    }
    drop(reader);
    match faults {
        0 => Ok(print(Printer::PLAIN.audit(&name, games))?),
        1 => bail!("1 fault in {path}"),
        _ => bail!("{faults} faults in {path}"),
    }
}

/// It returns only at the end of standard input, or on an error.
fn follow(path: &LogPath, printer: Printer) -> Result<()> {
    let lines = if path.is_stdin() {
        Follower::stream(io::stdin().lock())
    } else {
        let lines = Follower::path(path.path().into()).map_err(|error| explain(path, error))?;
        say(format_args!("Following {path}. Ctrl-C stops."));
        lines
    };
    for line in lines {
        let Line { number, content } = line.map_err(|error| explain(path, error))?;
        let entry = match content {
            Content::Entry(entry) => {
                entry.and_then(|entry| Ok((entry.body?, entry.time, entry.game)))
            }
            Content::Damaged { cause, .. } => Err(cause.into()),
            Content::Foreign => continue,
        };
        match entry {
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
