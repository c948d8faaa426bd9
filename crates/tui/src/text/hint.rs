//! Wording about a hint, in the review's words.

use tictactoe_domain::{Analysis, Reason, Shape, Tactic, Value};

use super::shape::{Told, Voice, attacking, is_threat, listed};

impl Voice {
    /// The move, what it does, and any threat that it leaves to be answered.
    pub(crate) fn hint(mut self, analysis: &Analysis) -> Told {
        let mut clauses = match &analysis.effect {
            Some(won) if analysis.reason == Reason::Wins => {
                won.makes.iter().map(|five| self.makes(five)).collect()
            }
            Some(effect) if analysis.value == Value::Win => self.does(&attacking(effect), None),
            // To stop one fork of two is nothing to tell a child.
            Some(effect) if self.is_simple() && !analysis.threats_left.is_empty() => {
                self.does(&attacking(effect), None)
            }
            Some(effect) => self.does(effect, None),
            None => Vec::new(),
        };
        clauses.extend(outcome(analysis, clauses.is_empty()));
        let text = format!("Hint: {} {}", self.cell(analysis.best), listed(clauses));
        let left = self.threats_left(analysis).map(|left| format!("; {left}"));
        self.tell(text + &left.unwrap_or_default())
    }

    fn threats_left(&mut self, analysis: &Analysis) -> Option<String> {
        let effect = analysis.effect.as_ref().filter(|_| analysis.reason != Reason::Wins)?;
        // What is left of an open four has been told.
        let is_new = |it: &&Shape| effect.blocks.iter().all(|blocked| blocked.lines != it.lines);
        let is_won = analysis.value == Value::Win;
        let has_lead = effect.makes.as_ref().is_some_and(is_threat);
        let left = analysis.threats_left.iter().filter(is_new);
        let left: Vec<&Shape> =
            left.filter(|it| it.at.is_none() || !(is_won || has_lead)).collect();
        let (first, names) = (left.first()?, left.iter().map(|it| self.owned(it)));
        let names = names.collect::<Vec<_>>().join(" and ");
        let gains_time = effect.makes.as_ref().is_some_and(|it| it.tactic == Tactic::Four);
        Some(match (first.at, first.tactic) {
            _ if is_won => format!("that is quicker than {names}"),
            (Some(_), _) => format!("watch out for {names}"),
            (_, Tactic::OpenThree) if gains_time => format!("{names} must still be blocked"),
            _ => format!("that leaves {names} unblocked"),
        })
    }
}

/// The move and its outcome alone.
pub(crate) fn short(analysis: &Analysis) -> String {
    format!("Hint: {} {}", analysis.best, outcome(analysis, true).unwrap_or_default())
}

/// `wins in 5`. Where a shape has been named, only what that does not tell.
fn outcome(analysis: &Analysis, is_alone: bool) -> Option<String> {
    match analysis.reason {
        Reason::Promising if analysis.value == Value::Win => Some("keeps a forced win".into()),
        Reason::Blocks if !is_alone && analysis.value == Value::Win => {
            Some("keeps a forced win".into())
        }
        Reason::Fork if !is_alone => Some("wins next move".into()),
        Reason::DelaysLoss if !is_alone => Some("holds out longest in a lost game".into()),
        Reason::Blocks | Reason::Promising if !is_alone => None,
        reason => Some(reason.to_string()),
    }
}
