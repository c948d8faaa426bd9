//! The commands that read the whole log.

use std::collections::HashMap;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use tictactoe_tui::{GameList, Printer, Stats, printable};

use super::cli::{ListArgs, LogCommand};
use super::console::{print, say, warn};
use super::json::{self, GameJson, StatsJson};
use super::log_path::LogPath;
use super::log_reader::{LogReader, explain};
use super::spool::Spool;
use crate::log::Body;
use crate::log::read::{Content, Finding, Follower, Line, Listing, LoggedGame};

pub(super) fn run(command: LogCommand) -> Result<()> {
    match command {
        LogCommand::List(args) => list(&args),
        LogCommand::Stats(args) => stats(&args),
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

/// Gives `visit` each game of the log, and warns of faults.
fn each_game(args: &ListArgs, mut visit: impl FnMut(LoggedGame)) -> Result<()> {
    let mut reader = LogReader::new(&LogPath::of(&args.report.log))?;
    for found in reader.whole()? {
        match found? {
            Finding::Game(game) => visit(game),
            Finding::Fault(fault) => reader.warn_of(&fault),
        }
    }
    Ok(())
}

fn say_empty(args: &ListArgs) -> Result<()> {
    let other_way = (!args.all).then_some("add --all to see any without moves");
    Ok(print(Printer::PLAIN.no_games(&LogPath::of(&args.report.log).to_string(), other_way))?)
}

fn list(args: &ListArgs) -> Result<()> {
    let (mut table, json) = (GameList::new(args.report.look.printer()), args.report.json);
    let (mut listing, mut spool, mut tickets) = (Listing::new(args.all), Spool::new(), Vec::new());
    each_game(args, |logged| {
        if !json {
            table.note(&logged.game);
        }
        let mut keep = |logged: LoggedGame| {
            let row =
                if json { json::line(&GameJson::logged(&logged)) } else { table.row(&logged.game) };
            spool.keep(logged.order, &row)
        };
        tickets.extend(listing.offer(logged, &mut keep).map(keep));
    })?;
    tickets.extend(listing.finish());

    let failure = "cannot keep the list in a temporary file; TMPDIR names another folder";
    let mut out = BufWriter::new(io::stdout().lock());
    if !json {
        if tickets.is_empty() {
            return say_empty(args);
        }
        spool
            .rows(&mut tickets)
            .context(failure)?
            .try_for_each(|row| row.map(|row| table.fit(&row)))?;
        out.write_all(table.heading().as_bytes())?;
    }
    for row in spool.rows(&mut tickets).context(failure)? {
        out.write_all(if json { row? } else { table.line(&row?) }.as_bytes())?;
    }
    Ok(out.flush()?)
}

fn stats(args: &ListArgs) -> Result<()> {
    let (mut stats, mut listing, mut kinds) =
        (Stats::default(), Listing::new(args.all), HashMap::new());
    // Unfinished games that count alike are held as one.
    let mut share = |LoggedGame { game, .. }| {
        let kind = (
            game.record.rules(),
            game.record.seats(),
            game.record.moves().first().copied(),
            game.damaged,
        );
        Rc::clone(kinds.entry(kind).or_insert_with(|| Rc::new(game)))
    };
    each_game(args, |logged| {
        listing.offer(logged, &mut share).iter().for_each(|logged| stats.add(&logged.game))
    })?;
    listing.finish().for_each(|game| stats.add(&game));
    if args.report.json {
        return Ok(print(json::line(&StatsJson::of(&stats)))?);
    }
    if stats.total().games() + stats.damaged() == 0 {
        return say_empty(args);
    }
    Ok(print(args.report.look.printer().stats(&stats))?)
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
