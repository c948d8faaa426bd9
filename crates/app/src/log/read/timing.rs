//! Checking that the times in a game's entries are possible, and setting its clocks to them.

use std::time::{Duration, SystemTime};

use tictactoe_domain::{Event, Game, Outcome, PerPlayer, Player, Record};

use crate::log::times::Times;

/// How much more a clock may lose than the timestamps show, as the system's time can be adjusted.
const TOLERANCE: Duration = Duration::from_secs(2);

pub(super) struct Timing {
    /// When the turn in play began.
    began: Option<SystemTime>,
    /// How many moves the game started with. The times before them are not in its entries.
    first_ply: usize,
    /// Whose time the entries have not given since a take-back. A guest may not know what it restores.
    is_unknown: PerPlayer<bool>,
}

fn ceiling(record: &Record) -> Duration {
    record.time_control().map_or(Duration::ZERO, |it| it.most_after(record.moves().len()))
}

fn check_ceiling(record: &Record, left: PerPlayer<Duration>) -> Result<(), String> {
    match Player::BOTH.into_iter().find(|&player| left[player] > ceiling(record)) {
        Some(player) => Err(format!("wrong time: {player} has more than the clock gives")),
        None => Ok(()),
    }
}

impl Timing {
    pub(super) fn new(opening: &Record, began: Option<SystemTime>) -> Self {
        // It may start where an ending was taken back.
        let is_unknown =
            PerPlayer::from_fn(|_| opening.remote().and(opening.continues()).is_some());
        Self { began, first_ply: opening.moves().len(), is_unknown }
    }

    pub(super) fn check_start(opening: &Record) -> Result<(), String> {
        opening.time_left().map_or(Ok(()), |left| check_ceiling(opening, left))
    }

    /// Call it before `event` is applied to `game`.
    pub(super) fn before(
        &mut self,
        game: &mut impl Game,
        event: Event,
        times: Times,
        now: Option<SystemTime>,
    ) -> Result<(), String> {
        let record = game.record();
        let (player, is_running) = (record.to_act(), record.running_clock().is_some());
        if let Event::Ended(Outcome::Time { winner }) = event
            && record.running_clock() != Some(winner.opponent())
        {
            return Err(format!("wrong time: no clock of {}'s was running", winner.opponent()));
        }
        let Some((control, mut left)) = record.time_control().zip(record.time_left()) else {
            return Ok(());
        };
        let claim = match (event, times.own) {
            (Event::Ended(Outcome::Time { .. }), _) => Duration::ZERO,
            (Event::Played { .. }, Some(own)) => own
                .checked_sub(control.increment())
                .filter(|before| !before.is_zero())
                .ok_or_else(|| format!("wrong time: {player} had none left for this move"))?,
            (Event::Chose { .. } | Event::Left, Some(own)) => own,
            (Event::Played { .. } | Event::Left, None) => {
                return Err("left_ms is missing, or is not a whole number".into());
            }
            _ => return Ok(()),
        };
        let is_unknown = std::mem::take(&mut self.is_unknown[player]);
        let had = if is_unknown { ceiling(record) } else { left[player] };
        let Some(used) = had.checked_sub(claim) else {
            return Err(format!("wrong time: {player}'s clock has gained {:.3?}", claim - had));
        };
        // A guest logs the host's times, and may hear of several moves at once.
        let began = std::mem::replace(&mut self.began, now).filter(|_| record.remote().is_none());
        let passed = now.zip(began).and_then(|(now, began)| now.duration_since(began).ok());
        left[player] = claim;
        let _ = game.set_clocks(left);
        match passed.filter(|passed| !passed.is_zero()) {
            _ if !is_running && !used.is_zero() => {
                Err("wrong time: no clock runs before the first move".into())
            }
            Some(passed) if used > passed + TOLERANCE => {
                Err(format!("wrong time: {player}'s clock has lost {used:.1?} in {passed:.1?}"))
            }
            _ => Ok(()),
        }
    }

    /// Call it once a move has been taken back in `game`.
    pub(super) fn after_take_back(
        &mut self,
        game: &mut impl Game,
        times: Times,
        now: Option<SystemTime>,
    ) -> Result<(), String> {
        let (record, is_remote) = (game.record(), game.record().remote().is_some());
        (self.began, self.is_unknown) = (now, PerPlayer::new(is_remote, is_remote));
        self.first_ply = self.first_ply.min(record.moves().len());
        let Some((restored, claim)) = record.time_left().zip(times.both) else { return Ok(()) };
        if claim != restored && !is_remote && record.moves().len() > self.first_ply {
            return Err(
                "wrong time: a take-back restores the times that the turn began with".into()
            );
        }
        check_ceiling(record, claim)?;
        let _ = game.set_clocks(claim);
        Ok(())
    }
}
