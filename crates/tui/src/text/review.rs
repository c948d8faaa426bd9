//! Wording about a review.

use std::fmt;

use tictactoe_domain::{Chance, Judgement, Mark, Player, Rules, Severity, Tactic, Value, Why};

use super::count;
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

/// One sentence about the move, without its subject: "leaves X's open three at h8-j8 unblocked".
pub fn reason(mark: &Mark, mover: Player, rules: Rules) -> String {
    let (you, better) = (mover.opponent(), mark.better);
    let marks = |missing: usize| {
        let number = rules.in_a_row().saturating_sub(missing);
        ["", "one", "two", "three", "four", "five"]
            .get(number)
            .map_or(format!("row of {number}"), |&word| word.into())
    };
    let (four, three) = (marks(1), marks(2));
    let made = |tactic| match tactic {
        Tactic::Fork => "two threats to win".into(),
        Tactic::FourThree => format!("{four} and {three}"),
        Tactic::DoubleThree => format!("a double {three}"),
        Tactic::Four => format!("a {four}"),
        Tactic::OpenThree => format!("an open {three}"),
        _ => "a threat".into(),
    };
    let win = |moves: Option<usize>| {
        moves.map_or("a forced win".into(), |moves| format!("a win in {moves}"))
    };
    match mark.why {
        Why::LeavesWin(cell) => format!("leaves {you}'s win at {cell} unblocked"),
        Why::LeavesOpenThree(first, last) => {
            format!("leaves {you}'s open {three} at {first}-{last} unblocked")
        }
        Why::Misses(Tactic::Win(Some(1))) => format!("misses the win at {better}"),
        Why::Misses(Tactic::Win(moves)) => format!("misses {} that starts at {better}", win(moves)),
        Why::Misses(tactic) => format!("misses making {} at {better}", made(tactic)),
        Why::Allows(Tactic::Win(Some(1)), cell) => format!("lets {you} win at {cell}"),
        Why::Allows(Tactic::Win(moves), cell) => {
            format!("gives {you} {} that starts at {cell}", win(moves))
        }
        Why::Allows(tactic, cell) => format!("lets {you} make {} at {cell}", made(tactic)),
        Why::PassesUp(own @ 1.., 0) => {
            format!("passes up {better}, which adds to {} of {mover}'s", count(own, "line"))
        }
        Why::PassesUp(0, blocked @ 1..) => {
            format!("passes up {better}, which blocks {} of {you}'s", count(blocked, "line"))
        }
        Why::PassesUp(own @ 1.., blocked) => {
            format!("passes up {better}, which adds to {} and blocks {blocked}", count(own, "line"))
        }
        _ => format!("passes up {better}"),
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

/// The reason, and the better move unless the reason is about that.
pub(crate) fn verdict(mark: &Mark, mover: Player, rules: Rules) -> String {
    match mark.why {
        Why::Misses(_) | Why::PassesUp(..) => reason(mark, mover, rules),
        _ => format!("{}; {}", reason(mark, mover, rules), better(mark)),
    }
}

/// `~62%` for an estimate, and words for a proof.
pub(crate) fn chance(chance: Chance) -> String {
    match chance.value() {
        Value::Unknown => format!("~{}%", chance.percent()),
        value => format!("proved {value}"),
    }
}
