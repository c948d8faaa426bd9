//! Whether a move deserves a mark, and what the mark says.

use tictactoe_domain::{Mark, Player, Severity, Tactic, Value, Why};

use super::explain::{decisive_shape, explain, urgency};
use super::outlook::Outlook;
use super::threat::Unanswered;
use crate::computer::board::{PatternBoard, Point};
use crate::computer::naming::{Urgency, effects};
use crate::computer::search::{LONGEST_LINE, Searcher};

/// The points of chance that a move gives up.
const MISTAKE: u8 = 10;
const BLUNDER: u8 = 30;
/// Fewer points are a mistake too, where they are half of all that the player had.
const SMALL_MISTAKE: u8 = 5;
/// A win in so many moves is there to be seen.
pub(super) const SHORT_WIN: usize = 5;

/// Two moves of `me`'s in one position.
pub(crate) struct Comparison<'a> {
    pub(crate) me: Player,
    pub(crate) played: &'a Outlook,
    pub(crate) advice: &'a Outlook,
}

impl Comparison<'_> {
    fn is_solved(&self) -> bool {
        self.advice.value() != Value::Unknown && self.played.value() != Value::Unknown
    }

    /// By the chance that was given up.
    pub(super) fn severity(&self) -> Option<Severity> {
        let left = self.played.chance.percent();
        match self.advice.chance.percent().saturating_sub(left) {
            1.. if self.is_solved() => Some(Severity::Blunder),
            // The move may well keep the draw, which no estimate can show.
            _ if self.advice.value() == Value::Draw => None,
            BLUNDER.. => Some(Severity::Blunder),
            MISTAKE.. => Some(Severity::Mistake),
            given_up @ SMALL_MISTAKE.. if given_up >= left => Some(Severity::Mistake),
            _ => None,
        }
    }

    /// A mark of `severity`. Without one, only a move that leaves a threat unanswered gets a mark.
    #[inline(never)]
    pub(crate) fn mark(
        &self,
        severity: Option<Severity>,
        board: &mut PatternBoard,
        searcher: &Searcher,
    ) -> Option<Mark> {
        let Self { me, played, advice } = *self;
        let threat = Unanswered::by(played.best()?, board, me, advice.best());
        let threat = threat.filter(|_| advice.value() != Value::Win);
        let severity = severity.or(threat.as_ref().map(|_| Severity::Mistake))?;
        // Where the block loses too, a move that is proved to hold comes first.
        let block = threat.as_ref().map(|it| it.block).filter(|_| advice.value() != Value::Draw);
        let line = match block.filter(|&block| Some(block) != advice.best()) {
            Some(block) => searcher.line(board, me, block),
            None => shown(advice, Value::Win).into(),
        };
        let (mut instead, mut after) =
            (effects(board, me, &line), effects(board, me, shown(played, Value::Loss)));
        // The line of a draw comes from a short search, which must not seem to prove a win.
        for (line, outlook) in [(&mut instead, advice), (&mut after, played)] {
            line.pop_if(|last| {
                outlook.value() == Value::Draw && urgency(last) == Some(Urgency::Five)
            });
        }
        let ((made, reply), (better, other_reply)) = (after.split_first()?, instead.split_first()?);
        (better.cell != made.cell).then_some(())?;

        let proved = self.is_solved() || threat.is_some();
        let allowed_win = decisive_shape(reply).filter(|_| played.value() == Value::Loss);
        // A long win that was missed teaches less than a shorter one that was allowed.
        let is_nearer = allowed_win.is_some()
            && played
                .moves
                .is_some_and(|moves| advice.moves.is_none_or(|own| own > moves.max(SHORT_WIN)));
        let (why, shape) = match (threat, allowed_win) {
            _ if advice.value() == Value::Win && !is_nearer => {
                (Why::Misses(Tactic::Win(advice.moves)), decisive_shape(&instead))
            }
            (Some(threat), _) => (threat.why, threat.shape),
            (_, Some(shape)) => {
                (Why::Allows(Tactic::Win(played.moves), reply[0].cell), Some(shape))
            }
            _ => explain((made, reply), (better, other_reply)),
        };
        let mut mark = Mark::new(severity, better.cell, why, proved);
        mark.line = instead.iter().map(|effect| effect.cell).collect();
        (mark.shape, mark.played, mark.instead) = (shape, after, instead);
        Some(mark)
    }
}

/// All of the line where it proves `value`, and otherwise its start.
fn shown(outlook: &Outlook, value: Value) -> &[Point] {
    let most = if outlook.value() == value { usize::MAX } else { LONGEST_LINE };
    &outlook.line[..outlook.line.len().min(most)]
}
