//! The commands that read the whole log.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail};
use tictactoe_tui::{Stats, printable};

use super::cli::{ListArgs, LogCommand};
use super::console::print;
use super::json::{self, GameJson, StatsJson};
use crate::log::{Finding, Listing, LogPath, LoggedGame, Warnings, follow};

pub(super) fn run(command: LogCommand) -> Result<()> {
    match command {
        LogCommand::List(args) => list(&args),
        LogCommand::Stats(args) => stats(&args),
        LogCommand::Verify(log) => verify(&LogPath::of(&log)),
        LogCommand::Follow { log, look } => follow(&LogPath::of(&log), look.printer()),
        LogCommand::Path(log) => {
            Ok(print([LogPath::of(&log).path().as_os_str().as_encoded_bytes(), b"\n"].concat())?)
        }
    }
}

/// Gives `visit` each game that `args` asks for, in no set order, and warns of faults.
fn each_game(args: &ListArgs, mut visit: impl FnMut(LoggedGame)) -> Result<()> {
    let place = LogPath::of(&args.report.log);
    let (mut listing, mut warnings) = (Listing::new(args.all), Warnings::new(&place));
    place.read_all(|finding| match finding {
        // Only `show` tells a game's events, and here they would fill memory.
        Finding::Game(game) => listing
            .offer(LoggedGame { events: Vec::new(), ..game })
            .into_iter()
            .for_each(&mut visit),
        Finding::Fault(fault) => warnings.add(&fault),
    })?;
    listing.finish().for_each(visit);
    Ok(())
}

fn say_empty(args: &ListArgs) -> Result<()> {
    let place = printable(&LogPath::of(&args.report.log).to_string());
    let hint = if args.all { "" } else { ", or add --all to see any without moves" };
    Ok(print(format!("No games yet in {place}. Run tictactoe to play one{hint}.\n"))?)
}

fn list(args: &ListArgs) -> Result<()> {
    let mut games = Vec::new();
    each_game(args, |game| games.push(game))?;
    games.sort_unstable_by_key(|game| game.order);
    if args.report.json {
        let mut out = BufWriter::new(io::stdout().lock());
        for game in &games {
            out.write_all(json::line(&GameJson::logged(game))?.as_bytes())?;
        }
        return Ok(out.flush()?);
    }
    if games.is_empty() {
        return say_empty(args);
    }
    Ok(print(args.report.look.printer().list(games.iter().map(|logged| &logged.game)))?)
}

fn stats(args: &ListArgs) -> Result<()> {
    let mut stats = Stats::default();
    each_game(args, |logged| stats.add(&logged.game))?;
    if args.report.json {
        return Ok(print(json::line(&StatsJson::of(&stats))?)?);
    }
    if stats.total().games() + stats.damaged() == 0 {
        return say_empty(args);
    }
    Ok(print(args.report.look.printer().stats(&stats))?)
}

fn verify(place: &LogPath) -> Result<()> {
    let (mut games, mut faults, name) = (0_u64, 0_u64, printable(&place.to_string()));
    place.read_all(|finding| match finding {
        Finding::Game(_) => games += 1,
        Finding::Fault(fault) => {
            faults += 1;
            // A closed pipe must not turn a failed audit into a quiet success.
            let _ = print(format!("{name}:{}: {}\n", fault.line, printable(&fault.cause)));
        }
    })?;
    let plural = |number: u64| if number == 1 { "" } else { "s" };
    match (games, faults) {
        (0, 0) => Ok(print(format!("No games yet in {name}, and no faults.\n"))?),
        (_, 0) => {
            Ok(print(format!("{name}: {games} game{} replayed, no faults.\n", plural(games)))?)
        }
        _ => bail!("{faults} fault{} in {place}", plural(faults)),
    }
}
