//! What to look for next time, for each kind of fault.

use tictactoe_domain::{Mark, Shape, Tactic, Why};

use super::reason::{put_off, wrong_block};
use super::shape::{Voice, is_threat};

impl Voice {
    pub(crate) fn tip(self, mark: &Mark) -> String {
        let tip = if self.is_simple() { simple_tip(mark).into() } else { self.full_tip(mark) };
        format!("Next time: {tip}.")
    }

    fn full_tip(self, mark: &Mark) -> String {
        let [four, three, two] = [1, 2, 3].map(|missing| self.marks(missing));
        let shape = mark.shape.as_ref();
        let is_double_at = |cell| shape.is_some_and(|it| it.at == Some(cell) && is_double(it));
        let is_open_four = shape.is_some_and(|it| it.tactic == Tactic::Fork && it.lines.len() == 1);
        let does_both = mark.instead.first().is_some_and(|better| !better.blocks.is_empty());
        match mark.why {
            Why::LeavesWin(_) | Why::Allows(Tactic::Win(Some(1)), _) => {
                format!("before each move, look for {four} of their marks in a line, even with a gap, and block it")
            }
            Why::LeavesOpenThree(..) => format!(
                "before each move, look for {three} of their marks in a line with room at both ends, even with a gap, and block it"
            ),
            _ if wrong_block(mark).is_some() => "try each way to block in your head. Choose the side where they have other marks to join, or the one that adds to a line of yours".into(),
            _ if shape.is_some_and(|it| matches!(it.tactic, Tactic::Trap(_))) => {
                format!("watch the points that are forbidden to X. A {four} of O's that must be blocked on one wins")
            }
            Why::Wastes if !shape.is_some_and(is_threat) => "before you add to a line, picture its block. Build in a direction where that block does not join their other marks".into(),
            Why::Wastes => format!(
                "before you make a {three} or a {four}, picture its block. If you have no next threat after it, keep it for later"
            ),
            Why::Allows(..) if put_off(mark).is_some() => {
                format!("a {four} only gains one move. If their threat is still there after the block, answer the threat instead")
            }
            Why::Allows(_, cell) if is_double_at(cell) => "look for a free cell where two of their lines cross. Take it, or block one of those lines, before they play there".into(),
            Why::Allows(Tactic::OpenTwo | Tactic::Three, _) => "stay right beside their marks, so that their lines start out blocked and yours have marks to meet".into(),
            Why::Allows(..) => format!(
                "before a quiet move, find their open {two}s and closed {three}s. Each can become a threat that you must answer, so block one first"
            ),
            Why::Leaves if shape.is_some_and(|it| it.tactic == Tactic::Three) => format!(
                "a closed {three} can still become a {four}, which you must answer. Block it when they have other marks near its free end"
            ),
            Why::Leaves => format!(
                "look for {two} of their marks in a line with room at both ends. Block early, best where it adds to a line of yours"
            ),
            Why::Misses(Tactic::Win(Some(1))) => "before anything else, look for a cell that wins at once".into(),
            Why::Misses(_) if is_open_four && is_double_at(mark.better) => {
                format!("if you have an open {three} and they have no {four}, make it an open {four}. That wins")
            }
            Why::Misses(Tactic::FourThree | Tactic::DoubleThree | Tactic::Fork) => CROSSING.into(),
            Why::Misses(_) if is_double_at(mark.better) => CROSSING.into(),
            Why::Misses(Tactic::Win(_)) => format!(
                "play your {three}s and {four}s through in your head. Each must be blocked, so look for an order that ends in two threats at once"
            ),
            Why::Misses(_) if does_both => "look for a cell that does two jobs: it blocks a line of theirs, and adds to one of yours".into(),
            Why::Misses(Tactic::OpenThree | Tactic::Four) => format!(
                "look for a {three} whose new mark also lines up with another of yours. They must block, and you have a next threat ready"
            ),
            Why::Misses(_) => "put your mark where it lines up with your others, in two directions if you can, with free cells at both ends".into(),
            _ => "stay close to the other marks and away from the edge, where lines have room. Compare both lines of play here".into(),
        }
    }
}

const CROSSING: &str = "look for a free cell where two of your lines cross. Two threats at once cannot both be blocked";

fn simple_tip(mark: &Mark) -> &'static str {
    match mark.why {
        Why::LeavesWin(_) => "before you move, look for their two in a row, and block it",
        Why::Misses(Tactic::Win(Some(1))) => "first look for your own two in a row, and finish it",
        Why::Misses(_) => "look for a cell that gives you two ways to win: a fork",
        _ => "look for a cell that would give them two ways to win: a fork",
    }
}

fn is_double(shape: &Shape) -> bool {
    matches!(shape.tactic, Tactic::Fork | Tactic::FourThree | Tactic::DoubleThree)
}
