//! The words and the chart of a review, which the full screen and the report share.

use std::ops::Range;

use tictactoe_domain::{
    Chance, Judgement, Mark, Player, Review, Rules, Severity, Tactic, Value, Why,
};

use super::count;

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
    judged
        .mark
        .as_ref()
        .map_or("", |mark| if mark.severity == Severity::Blunder { "??" } else { "?" })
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

/// X's chance after so many moves.
pub(crate) fn chance_at(review: &Review, ply: usize) -> Chance {
    ply.checked_sub(1)
        .and_then(|index| review.moves.get(index))
        .map_or(review.start, |judged| judged.chance)
}

/// X's chance over a game, as bars that go up from the middle for X, and down for O.
pub(crate) struct Chart<'a> {
    review: &'a Review,
    pub(crate) width: usize,
}

impl<'a> Chart<'a> {
    /// Each position gets as many whole columns of `room` as it can, up to three.
    pub(crate) fn new(review: &'a Review, room: usize) -> Self {
        let positions = review.moves.len() + 1;
        Self { review, width: (positions * (room / positions).clamp(1, 3)).min(room) }
    }

    /// The positions that `column` stands for, by their number of moves.
    pub(crate) fn plies(&self, column: usize) -> Range<usize> {
        let first = |column| column * (self.review.moves.len() + 1) / self.width;
        first(column)..first(column + 1).max(first(column) + 1)
    }

    /// The marked move in `column`, or the last if there are several.
    pub(crate) fn marked(&self, column: usize) -> Option<&'a Judgement> {
        let moves = self.plies(column).filter_map(|ply| self.review.moves.get(ply.checked_sub(1)?));
        moves.rev().find(|judged| judged.mark.is_some())
    }

    /// Whether `column` is the first of those that stand for the same position.
    pub(crate) fn is_first(&self, column: usize) -> bool {
        column == 0 || self.plies(column - 1) != self.plies(column)
    }

    /// `?` under each marked move.
    pub(crate) fn sign(&self, column: usize) -> char {
        if self.is_first(column) && self.marked(column).is_some() { '?' } else { ' ' }
    }

    /// The character in `row` of `column`, counted from the top, where each side has `half` rows.
    /// A side's bar is drawn in half rows.
    pub(crate) fn bar(&self, column: usize, row: usize, half: usize) -> Option<(Player, char)> {
        let percent = chance_at(self.review, self.plies(column).end - 1).percent();
        let (side, distance) =
            if row < half { (Player::X, half - 1 - row) } else { (Player::O, row - half) };
        let lead =
            usize::from(if side == Player::X { percent } else { 100 - percent }.saturating_sub(50));
        match ((lead * 2 * half + 25) / 50).saturating_sub(2 * distance) {
            0 => None,
            1 => Some((side, if side == Player::X { '▄' } else { '▀' })),
            _ => Some((side, '█')),
        }
    }
}
