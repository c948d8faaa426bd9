//! Wording about a review.

use std::fmt;

use tictactoe_domain::{Chance, Judgement, Mark, Severity, Value};

use crate::mistake::Mistake;

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ply, player, cell, better, before, after } = self;
        write!(
            f,
            "Move {ply}, {player} {cell}, turned a {before} into a {after}; {better} was better"
        )
    }
}

pub(crate) fn sign(judged: &Judgement) -> &'static str {
    sign_of(judged.mark.as_ref().map(|mark| mark.severity))
}

pub(crate) fn sign_of(severity: Option<Severity>) -> &'static str {
    severity.map_or("", |severity| if severity == Severity::Blunder { "??" } else { "?" })
}

/// `i9 was better`, which only a proof may say.
pub(crate) fn better(mark: &Mark) -> String {
    format!("{} {} better", mark.better, if mark.proved { "was" } else { "looks" })
}

/// `~62%` for an estimate, and words for a proof.
pub(crate) fn chance(chance: Chance) -> String {
    match chance.value() {
        Value::Unknown => format!("~{}%", chance.percent()),
        value => format!("proved {value}"),
    }
}
