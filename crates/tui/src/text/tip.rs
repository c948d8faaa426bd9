//! What to look for next time, for each kind of fault. A tip explains its own terms, and must tell the
//! better move from the one that was played.

use tictactoe_domain::{Cell, Effect, Mark, Shape, Tactic, Why};

use super::reason::put_off;
use super::remedy::strays;
use super::shape::{Voice, is_threat};

/// A player cannot be asked to see all of a longer win.
const SHORT_WIN: usize = 5;

impl Voice {
    pub(crate) fn tip(self, mark: &Mark) -> String {
        let tip = match mark.why {
            _ if self.is_simple() => simple_tip(mark).into(),
            why if mark.shape.as_ref().is_some_and(|it| matches!(it.tactic, Tactic::Trap(_))) => {
                let advice = match why {
                    Why::Misses(_) => "Look for a four of yours that X would have to block there",
                    _ => "Before you build toward one, see if O has a line through it",
                };
                format!(
                    "X may not play on a point that makes two open threes, two fours or six in a row. {advice}"
                )
            }
            Why::Misses(tactic) => self.attacking_tip(mark, tactic),
            Why::Wastes => self.saving_tip(mark),
            _ => self.defending_tip(mark),
        };
        format!("Next time: {tip}.")
    }

    fn defending_tip(self, mark: &Mark) -> String {
        let [four, three, two] = [1, 2, 3].map(|missing| self.marks(missing));
        let builds = |line: &[Effect]| line.first().is_some_and(|it| it.makes.is_some());
        match mark.why {
            Why::LeavesWin(_) | Why::Allows(Tactic::Win(Some(1)), _) => {
                format!("before each move, look for {four} of their marks in a line, even with a gap, and block it")
            }
            Why::LeavesOpenThree(..) => format!(
                "before each move, look for {three} of their marks in a line with room at both ends, even with a gap, and block it"
            ),
            _ if let Some(shape) = self.wrong_block(mark) => match shape.at {
                _ if builds(&mark.instead) && !builds(&mark.played) => "where you can block in several places, look for one that also lines up with your own marks",
                Some(_) => "there are several ways to stop two lines from crossing. Picture their strongest move after each, and choose the way that leaves them no new threat",
                None => "before you block a line, look at both its ends. Block the end that has more of their other marks nearby",
            }.into(),
            Why::Allows(..) if put_off(mark).is_some() => {
                format!("a {four} only gains one move. If their threat is still there after the block, answer the threat instead")
            }
            Why::Allows(_, cell) if double_at(mark) == Some(cell) => "look for a free cell where two of their lines cross, as one move there makes two threats. Take it, or block one of the lines".into(),
            Why::Allows(Tactic::OpenTwo | Tactic::Three, _) if strays(mark) => "stay right beside their marks, so that their lines start out blocked and yours have marks to meet".into(),
            Why::Allows(Tactic::OpenTwo | Tactic::Three, _) => "look for a free cell that lines up with their marks in two directions, and get in the way of one of them".into(),
            Why::Allows(..) => format!(
                "find each line where they have {two} or {three} marks and room to grow. Where several lie close together, block one before you build"
            ),
            Why::Leaves if mark.shape.as_ref().is_some_and(|it| it.tactic == Tactic::Three) => format!(
                "{three} marks with one end blocked can still become a {four}. Block the free end when they have other marks near it"
            ),
            Why::Leaves => format!(
                "look for {two} of their marks in a line with room at both ends. Block early, best where it adds to a line of yours"
            ),
            _ => "stay close to the other marks and away from the edge, where lines have room. Compare both lines of play here".into(),
        }
    }

    fn attacking_tip(self, mark: &Mark, tactic: Tactic) -> String {
        let [four, three] = [1, 2].map(|missing| self.marks(missing));
        let is_open_four = |it: &Shape| it.tactic == Tactic::Fork && it.lines.len() == 1;
        let is_at_hand = double_at(mark) == Some(mark.better);
        let better = mark.instead.first();
        let does_both = better.is_some_and(|better| !better.blocks.is_empty());
        match tactic {
            Tactic::Win(Some(1)) => "before anything else, look for a cell that wins at once".into(),
            _ if is_at_hand && mark.shape.as_ref().is_some_and(is_open_four) => format!(
                "before you block, look for {three} of your own in a line with room at both ends. Unless they have {four}, one more wins"
            ),
            _ if is_at_hand => "look for a free cell where two of your lines cross. One move there makes two threats, and they can block only one".into(),
            Tactic::Win(Some(..=SHORT_WIN)) | Tactic::FourThree | Tactic::DoubleThree | Tactic::Fork => {
                "find a free cell where two of your lines could cross. Add to those lines first, so that one move there then makes two threats".into()
            }
            Tactic::Win(_) if !better.and_then(|it| it.makes.as_ref()).is_some_and(is_threat) => {
                "you need not see the whole win. While they have no threat, take time for a mark that lines up with yours in two directions".into()
            }
            Tactic::Win(_) => format!(
                "you need not see the whole win. Of your {three}s and {four}s, play the one whose new mark lines up with most of your others"
            ),
            _ if does_both => "look for a cell that does two jobs: it blocks a line of theirs, and adds to one of yours".into(),
            Tactic::OpenThree | Tactic::Four => format!(
                "before a quiet move, see if you can make {three} in a line with room at both ends. They must block it, so you keep the lead"
            ),
            _ => "count only the lines of yours that have room at both ends. Put your mark where it makes the most of those".into(),
        }
    }

    fn saving_tip(self, mark: &Mark) -> String {
        let [four, three] = [1, 2].map(|missing| self.marks(missing));
        let next = mark.instead.first().and_then(|better| better.makes.as_ref());
        let answer = mark.played.get(1);
        let advice = match answer.filter(|answer| answer.makes.is_some()) {
            Some(answer) if answer.cell == mark.better => {
                "If it would build a line for them, take that cell yourself"
            }
            Some(_) => "If it would build a line for them, choose another move",
            None if next.is_some_and(is_threat) => {
                "Choose the threat after which you have another one ready"
            }
            None => "If you have no next threat after it, keep this one for later",
        };
        match mark.shape.as_ref().is_some_and(is_threat) {
            true => format!("before you make a {three} or a {four}, picture their block. {advice}"),
            false => format!("before you add to a line, picture their block. {advice}"),
        }
    }
}

fn simple_tip(mark: &Mark) -> &'static str {
    match mark.why {
        Why::LeavesWin(_) => "before you move, look for their two in a row, and block it",
        Why::Misses(Tactic::Win(Some(1))) => "first look for your own two in a row, and finish it",
        Why::Misses(_) if double_at(mark) == Some(mark.better) => {
            "look for a cell that gives you two ways to win: a fork"
        }
        Why::Misses(_) => {
            "make two in a row that they must block. Then look for two ways to win: a fork"
        }
        Why::Allows(_, cell) if double_at(mark) == Some(cell) => {
            "look for a cell that would give them two ways to win: a fork"
        }
        _ => {
            "see where they could make two in a row, and whether they get two ways to win after your block"
        }
    }
}

/// Where the reason's shape can be made, if it is two threats at once.
fn double_at(mark: &Mark) -> Option<Cell> {
    let is_double =
        |it: &&Shape| matches!(it.tactic, Tactic::Fork | Tactic::FourThree | Tactic::DoubleThree);
    mark.shape.as_ref().filter(is_double)?.at
}
