//! `log list` and `log stats`: the games that the filters choose.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::rc::Rc;

use anyhow::{Context, Result};
use tictactoe_domain::{Name, PastGame, Player};
use tictactoe_tui::{GameList, Printer, Stats};

use super::cli::{FilterArgs, ListArgs, ResultName};
use super::console::{print, say, usage};
use super::json::{self, GameJson, StatsJson};
use super::log_path::LogPath;
use super::log_reader::LogReader;
use super::spool::{SPOOL_FAILURE, Spool, Ticket};
use crate::log::read::{Filter, GameResult, Listing, LoggedGame, Query, Who};

impl FilterArgs {
    fn filter(&self) -> Result<Filter> {
        if self.player.len() > 2 {
            return Err(usage("--player: a game has only two players"));
        }
        let who = |name: &Name| Who::new(name.as_str());
        Ok(Filter {
            since: self.since.map(|when| when.first),
            until: self.until.map(|when| when.last),
            size: self.size,
            variant: self.rule,
            result: self.result.map(|result| match result {
                ResultName::X => GameResult::Won(Player::X),
                ResultName::O => GameResult::Won(Player::O),
                ResultName::Draw => GameResult::Drawn,
                ResultName::Unfinished => GameResult::Unfinished,
            }),
            players: self.player.iter().map(who).collect(),
            winner: self.winner.as_ref().map(who),
            loser: self.loser.as_ref().map(who),
            is_without_puzzles: false,
        })
    }

    /// Drops all but the newest of `games`, if `--last` was given, and sorts them oldest first.
    fn keep_last<T>(&self, games: &mut Vec<T>, order: fn(&T) -> usize) {
        games.sort_unstable_by_key(order);
        games.drain(..self.last.map_or(0, |last| games.len().saturating_sub(last)));
    }
}

/// Gives `visit` the games of the log: with `--last`, maybe only those near its end.
fn each_game(args: &ListArgs, filter: &Filter, visit: impl FnMut(LoggedGame)) -> Result<()> {
    let query = args.filter.last.map(|count| Query::Matching { count, filter, all: args.all });
    LogReader::new(&LogPath::of(&args.report.log))?.each_game(query, visit)
}

fn say_empty(args: &ListArgs) -> Result<()> {
    let log = LogPath::of(&args.report.log);
    if args.filter.filter()? != Filter::default() || args.filter.last.is_some() {
        say(format_args!("No game in {log} matches."));
    } else if !args.report.json {
        let other_way = (!args.all).then_some("add --all to see any without moves");
        print(Printer::PLAIN.no_games(&log.to_string(), other_way))?;
    }
    Ok(())
}

pub(super) fn list(args: &ListArgs) -> Result<()> {
    let (filter, json) = (args.filter.filter()?, args.report.json);
    let mut table = GameList::new(args.report.look.printer());
    let (mut listing, mut spool, mut tickets) = (Listing::new(args.all), Spool::new(), Vec::new());
    each_game(args, &filter, |logged| {
        if !json {
            table.note(&logged.game);
        }
        let mut keep = |logged: LoggedGame| {
            let row = || {
                if json { json::line(&GameJson::logged(&logged)) } else { table.row(&logged.game) }
            };
            filter.takes(&logged).then(|| spool.keep(logged.order, &row()))
        };
        tickets.extend(listing.offer(logged, &mut keep).and_then(keep));
    })?;
    tickets.extend(listing.finish());
    args.filter.keep_last(&mut tickets, Ticket::order);
    if tickets.is_empty() {
        return say_empty(args);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    if !json {
        let mut rows = spool.rows(&tickets).context(SPOOL_FAILURE)?;
        rows.try_for_each(|row| row.map(|row| table.fit(&row)))?;
        out.write_all(table.heading().as_bytes())?;
    }
    for row in spool.rows(&tickets).context(SPOOL_FAILURE)? {
        out.write_all(if json { row? } else { table.line(&row?) }.as_bytes())?;
    }
    Ok(out.flush()?)
}

pub(super) fn stats(args: &ListArgs) -> Result<()> {
    // To solve a puzzle is no win against the computer.
    let filter = Filter { is_without_puzzles: true, ..args.filter.filter()? };
    let (mut stats, mut listing) = (Stats::default(), Listing::new(args.all));
    let (mut waiting, mut kinds) = (Vec::new(), HashMap::new());
    // Of the games that must wait until the end, those that count alike are held as one.
    let mut share = |LoggedGame { game, order, .. }| -> (usize, Rc<PastGame>) {
        let (record, outcome) = (&game.record, game.status.outcome());
        let finish = outcome.map(|outcome| (outcome, record.moves().len(), record.names().clone()));
        let kind =
            (record.rules(), record.seats(), record.moves().first().copied(), finish, game.damaged);
        (order, Rc::clone(kinds.entry(kind).or_insert_with(|| Rc::new(game))))
    };
    each_game(args, &filter, |logged| {
        let listed = listing.offer(logged, |logged| filter.takes(&logged).then(|| share(logged)));
        match listed.filter(|logged| filter.takes(logged)) {
            Some(logged) if args.filter.last.is_some() => waiting.push(share(logged)),
            Some(logged) => stats.add(&logged.game),
            None => {}
        }
    })?;
    waiting.extend(listing.finish());
    args.filter.keep_last(&mut waiting, |(order, _)| *order);
    waiting.iter().for_each(|(_, game)| stats.add(game));

    let is_empty = stats.total().games() + stats.damaged() == 0;
    if is_empty {
        say_empty(args)?;
    }
    if args.report.json {
        print(json::line(&StatsJson::of(&stats)))?;
    } else if !is_empty {
        print(args.report.look.printer().stats(&stats))?;
    }
    Ok(())
}
