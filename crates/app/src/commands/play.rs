//! The commands that play at one keyboard.

use anyhow::{Result, bail};
use tictactoe_domain::{Engine, PastGame, Player, Record};
use tictactoe_engine::{RuleOptions, StandardEngine};
use tictactoe_tui::Opening;

use super::cli::{GameArgs, PlayArgs};
use super::command_line::{file_word, rule_options};
use super::console::{self, usage};
use super::front::Launch;
use super::log_path::LogPath;
use super::log_reader::last_game;
use super::lookup::{Found, Last, Wanted, find};
use super::position::{PositionArgs, TermsArgs};
use crate::log::read::Query;

/// `record` in a series of that length, if one is given.
pub(super) fn with_best_of(record: Record, best_of: Option<u32>) -> Result<Record> {
    let mut series = record.series().clone();
    series.best_of = best_of.or(series.best_of);
    if best_of.is_some() && series.is_over() {
        return Err(usage("--best-of: the games so far have already decided so short a series"));
    }
    Ok(record.with_series(series))
}

impl PlayArgs {
    /// `record` with the players, the series and the seed that were asked for.
    pub(super) fn seated(&self, mut record: Record) -> Result<Record> {
        for (player, seat, name) in
            [(Player::X, self.x, &self.x_name), (Player::O, self.o, &self.o_name)]
        {
            record = seat.into_iter().fold(record, |record, seat| record.reseated(player, seat));
            let mut names = record.names().clone();
            names[player] = name.clone().or(names[player].take());
            record = record.with_names(names);
        }
        let seed = self.thinking.seed.or(record.seed());
        let record = with_best_of(record, self.best_of)?.with_seed(seed);
        let mut series = record.series().clone();
        series.best_of.take_if(|_| self.games.is_some());
        Ok(record.with_series(series))
    }

    pub(super) fn wants_lines(&self) -> bool {
        self.games.is_some() || self.front.wants_lines()
    }

    pub(super) fn play(
        &self,
        opening: Opening,
        path: LogPath,
        last_game: Option<PastGame>,
    ) -> Result<()> {
        let launch =
            Launch { last_game, games: self.games, ..Launch::new(path, self.wants_lines()) };
        self.front.run(opening, &self.thinking, launch)
    }

    fn names_players(&self) -> bool {
        self.x.or(self.o).is_some()
            || self.x_name.is_some()
            || self.o_name.is_some()
            || self.best_of.is_some()
    }
}

pub(super) fn new_game(position: &PositionArgs, terms: &TermsArgs, args: &PlayArgs) -> Result<()> {
    let record = terms.applied_to(position.open_record()?)?;
    let path = args.front.log_to_write()?;
    let has_options = position.rules.options()? != RuleOptions::default()
        || position.moves.is_some()
        || terms.is_given()
        || args.names_players();
    let last_game = (!has_options && !args.wants_lines())
        .then(|| last_game(&path, Query::Newest))
        .flatten()
        .map(|logged| logged.game);
    args.play(Opening::Play(args.seated(record)?), path, last_game)
}

pub(super) fn resume(game: &GameArgs, args: &PlayArgs) -> Result<()> {
    let path = args.front.log_to_write()?;
    let (record, found) = to_go_on_with(game.wanted()?, &path)?;
    if let (Found::Logged(logged), Some(_)) = (&found, record.remote()) {
        let host = path.command(&format!("host {}", logged.game.id));
        console::say(format_args!(
            "This game goes on at one keyboard. To play it with your friend again: {host}"
        ));
    }
    args.play(Opening::Play(args.seated(record)?), path, None)
}

/// The unfinished game that is `wanted`, or the next of its best-of, and where it was found.
pub(super) fn to_go_on_with(wanted: Wanted<'_>, path: &LogPath) -> Result<(Record, Found)> {
    let found = find(wanted, path, Last::Resumable)?;
    let mut record = found.whole(path)?;
    if let Found::Logged(logged) = &found {
        record = logged.game.sequel().unwrap_or(record);
    }
    if let Some(outcome) = StandardEngine.review(&record)?.status().outcome() {
        let replay = match &found {
            Found::Logged(logged) => path.command(&format!("replay {}", logged.game.id)),
            Found::File(_) => {
                let words = ["replay".into(), file_word(wanted.name.unwrap_or(path.path()))];
                let nth = Vec::from_iter(wanted.nth.map(|nth| format!("--nth {nth}")));
                path.command(&[&words, &nth[..], &rule_options(wanted.options)].concat().join(" "))
            }
        };
        bail!("that game is over ({outcome}); `{replay}` can play on from any move");
    }
    Ok((record, found))
}
