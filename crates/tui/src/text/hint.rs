//! Wording about a hint, in the review's words.

use tictactoe_domain::{Analysis, Reason, Shape, Tactic, Value};

use super::shape::{Told, Voice, attacking, listed};

impl Voice {
    /// The move, what it does, and any threat that it leaves to be answered.
    pub(crate) fn hint(mut self, analysis: &Analysis) -> Told {
        let mut clauses = match &analysis.effect {
            Some(won) if analysis.reason == Reason::Wins => {
                won.makes.iter().map(|five| self.makes(five)).collect()
            }
            Some(effect) if analysis.value == Value::Win => self.does(&attacking(effect), None),
            Some(effect) => self.does(effect, None),
            None => Vec::new(),
        };
        clauses.extend(outcome(analysis, clauses.is_empty()));
        let mut text = format!("Hint: {} {}", self.cell(analysis.best), listed(clauses));
        let is_answered = |threat: &Shape| {
            analysis.effect.as_ref().is_none_or(|effect| effect.blocks.contains(threat))
        };
        let left = analysis.threat.as_ref().filter(|&it| !is_answered(it));
        if let Some(threat) = left.filter(|_| analysis.reason != Reason::Wins) {
            let state = match (analysis.value, threat.at, threat.tactic) {
                (Value::Win, ..) => "comes too late",
                (_, Some(_), _) => "is still threatened",
                (.., Tactic::Fork) => "cannot be stopped",
                _ => "must still be blocked",
            };
            text += &format!("; {} {state}", self.owned(threat));
        }
        self.tell(text)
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
        Reason::Fork if !is_alone => Some("wins next move".into()),
        Reason::Blocks | Reason::Promising if !is_alone => None,
        reason => Some(reason.to_string()),
    }
}
